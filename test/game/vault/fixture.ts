import { DOOM } from "../../../src/content/packs/packs.ts";
import { exactly } from "../../../src/content/vault/rolls.ts";
import { Dice } from "../../../src/core/dice.ts";
import { cellsOf, contains, DIRECTIONS, inset } from "../../../src/core/geometry.ts";
import { stow } from "../../../src/game/vault/inventory/carrying.ts";
import { look } from "../../../src/game/vault/sight.ts";
import { changeLevel } from "../../../src/game/vault/transport.ts";
import { Turn } from "../../../src/game/vault/turn.ts";
import { packOf, vaultWiredBy, WIRING } from "../../../src/game/vault/vault.ts";
import { itemKind } from "../../../src/world/pack/kinds.ts";
import { makeCreature } from "../../../src/world/vault/creatures.ts";
import { plainItem } from "../../../src/world/vault/items.ts";

const NEVER = 1_000_000;

/**
 * Options: `seed`, `depth`, `dark`, `awake`, `bare` (no kit), `wanderers`, `trap` (its kind),
 * `things` (by character: an id, or an item's fields), `rules` and `figures` (in place of the
 * pack's), and `tweak`, which may change a copy of the pack.
 */
export function vault(drawing, options = {}) {
  const pack = packFor(options);
  const wiring = {
    ...WIRING,
    packOf: () => pack,
    levelOf: (order) => levelFrom(drawing, order, options),
  };
  const game = vaultWiredBy(wiring);
  const state = game.begin({ pack: DOOM, seed: String(options.seed ?? 1), name: "Rodney" });

  /** Calls a rule directly, and returns what it told. */
  const act = (rule) => {
    const turn = new Turn(state, wiring);
    rule(turn);
    look(turn);
    return turn.finish();
  };
  const play = (command) => game.play(state, command);
  if (options.depth > 1) {
    act((turn) => changeLevel(turn, { ...state.floor.place, depth: options.depth }, "down"));
  }

  return {
    game,
    pack,
    state,
    hero: state.hero,
    act,
    play,
    step: (direction, more = {}) => play({ type: "step", step: DIRECTIONS[direction], ...more }),
    rest: (times = 1) => play({ type: "rest", times }),
    /** Puts an item in the inventory, with any fields changed, and returns its entry. */
    give(kind, { slot = null, ...fields } = {}) {
      const turn = new Turn(state, wiring);
      const carried = stow(turn, itemOf(pack, { kind, ...fields }, turn.dice));
      for (const item of state.hero.inventory) if (slot && item.slot === slot) item.slot = null;
      if (slot) carried.slot = slot;
      return carried;
    },
    /** The first entry of a kind in the inventory. */
    carried: (kind) => state.hero.inventory.find((item) => item.kind === kind),
    /** The first creature on the level with that glyph. */
    creature: (glyph) =>
      state.floor.creatures.find(({ kind }) => kind === kindOf(pack, glyph).name),
    get floor() {
      return state.floor;
    },
    get view() {
      return game.viewOf(state);
    },
    get result() {
      return game.resultOf(state);
    },
  };
}

/** All that a refused command tells. */
export function refusal(reason) {
  return [{ type: "refused", reason }];
}

/** How often something comes out true, in so many tries. */
export function shareOf(tries, attempt) {
  return Array.from({ length: tries }, attempt).filter(Boolean).length / tries;
}

function packFor({ tweak, bare, wanderers, rules, figures }) {
  const doom = packOf(DOOM);
  const pack = tweak ? structuredClone(doom) : { ...doom };
  pack.rules = { ...doom.rules, ...rules };
  pack.figures = { ...pack.figures, ...figures };
  if (bare) pack.kit = [];
  if (!wanderers) pack.figures.wandererWait = exactly(NEVER);
  tweak?.(pack);
  return pack;
}

function kindOf(pack, glyph) {
  return pack.creatures.find((kind) => kind.glyph === glyph);
}

function itemOf(pack, thing, dice) {
  const fields = typeof thing === "string" ? { kind: thing } : thing;
  return { ...plainItem(itemKind(pack, fields.kind), dice), ...fields };
}

function levelFrom(drawing, { pack, seed, place }, options) {
  const { things = {}, trap = "bear trap", dark = false, awake = false } = options;
  const dice = Dice.at(seed, "fixture");
  const size = { width: Math.max(...drawing.map((row) => row.length)), height: drawing.length };
  const cells = cellsOf({ x: 0, y: 0, ...size });
  const at = ({ x, y }) => drawing[y]?.[x] ?? " ";
  const where = (test) => cells.filter((cell) => test(at(cell)));
  const isCave = drawing[0].startsWith("*");
  const rooms = roomBoxes(cells, at).map((box) => ({
    ...box,
    isLit: !dark,
    isMaze: false,
    isTreasury: false,
    exits: cellsOf(box).filter(
      (cell) => !contains(inset(box, 1), cell) && !"-|".includes(at(cell)),
    ),
  }));
  const depth = (by) => ({ ...place, depth: place.depth + by });
  const groundAt = (cell) => {
    if ("*='~w<>".includes(at(cell)) && !(at(cell) in things)) return at(cell);
    return isCave ? "." : under(cell, at, rooms);
  };
  const rowAt = (y) => cells.filter((cell) => cell.y === y).map(groundAt);
  return {
    ...size,
    place,
    rows: drawing.map((_, y) => rowAt(y).join("")),
    rooms,
    secrets: where((mark) => "$&".includes(mark)).map((cell) => ({
      ...cell,
      terrain: at(cell) === "$" ? "doorway" : "passage",
    })),
    traps: where((mark) => mark === "^").map((cell) => ({ ...cell, kind: trap, isFound: false })),
    stairs: where((mark) => "%<>".includes(mark) && !(mark in things)).map((cell) => ({
      ...cell,
      up: at(cell) === ">" ? null : depth(-1),
      down: at(cell) === "<" ? null : depth(1),
    })),
    things: where((mark) => mark in things).map((cell) => ({
      ...cell,
      item: itemOf(pack, things[at(cell)], dice),
    })),
    creatures: where((mark) => !(mark in things) && kindOf(pack, mark)).map((cell) => ({
      ...makeCreature(pack, kindOf(pack, at(cell)), place.depth, cell, dice),
      isAwake: awake,
    })),
    start: where((mark) => mark === "@")[0],
  };
}

/** The terrain under whatever is drawn on a cell. */
function under(cell, at, rooms) {
  const mark = at(cell);
  if (" .#+-|%".includes(mark)) return mark;
  if (mark === "&") return " ";
  const room = rooms.find((box) => contains(box, cell));
  if (mark === "$") return [room.y, room.y + room.height - 1].includes(cell.y) ? "-" : "|";
  if (!room) return "#";
  return contains(inset(room, 1), cell) ? "." : "+";
}

/** A room runs from a top left corner to the next corner along, and the next one down. */
function roomBoxes(cells, at) {
  const isWall = (x, y) => !" .#&".includes(at({ x, y }));
  const isCorner = (x, y) => at({ x, y }) === "-" && isWall(x, y + 1);
  const boxes = [];
  for (const { x, y } of cells) {
    if (!isCorner(x, y) || boxes.some((box) => contains(box, { x, y }))) continue;
    let [right, bottom] = [x, y + 1];
    while (isWall(right + 1, y)) right++;
    while (isWall(x, bottom + 1) && at({ x, y: bottom }) !== "-") bottom++;
    boxes.push({ x, y, width: right - x + 1, height: bottom - y + 1 });
  }
  return boxes;
}
