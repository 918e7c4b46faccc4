/** What the hero sees, and remembers of it. */
import { TERRAIN, UNCHARTED } from "../../content/vault/terrain.ts";
import { Dice } from "../../core/dice.ts";
import {
  type Box,
  boxAround,
  byReadingOrder,
  cellsOf,
  isAmong,
  type Point,
  pointOf,
  samePoint,
  stepsBetween,
} from "../../core/geometry.ts";
import { branchOf, creatureKind } from "../../world/pack/kinds.ts";
import type { Creature, Item, Secret } from "../../world/vault/types.ts";
import { setCode } from "../turns/rows.ts";
import type { Who } from "./events.ts";
import { codeAt, roomAt } from "./ground.ts";
import { has } from "./hero/conditions.ts";
import { hasPower } from "./inventory/powers.ts";
import { hasMark } from "./roster.ts";
import { linesFrom } from "./sight-lines.ts";
import type { Floor, Game, Noted } from "./state.ts";
import { IN_PATCH, isInView, type Patch, type Sight } from "./view.ts";

export function sightOf(game: Game): Sight {
  if (has(game, "blind")) return { room: null, reach: 0, lines: null };
  const { floor, hero } = game.state;
  const { rules, figures } = game.pack;
  if (rules.sight === "lines") {
    return { room: null, reach: 1, lines: linesFrom(floor, hero, figures.sightRange) };
  }
  const room = roomAt(floor, hero);
  return { room: room?.isLit ? boxOf(room) : null, reach: 1, lines: null };
}

function boxOf({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

/** As much of a path as the hero can see. */
export function seenOf(game: Game, cells: readonly Point[]): Point[] {
  return cells.filter((cell) => isInSight(game, cell));
}

export function isInSight(game: Game, cell: Point): boolean {
  return isInView({ sight: sightOf(game), hero: game.state.hero }, cell);
}

/** With your own eyes, and for what it is. */
export function canSee(game: Game, creature: Creature): boolean {
  if (creature.disguise || !isInSight(game, creature)) return false;
  if (!hasMark(creature, "invisible")) return true;
  return has(game, "seeingInvisible") || hasPower(game, "seeInvisible");
}

/** A creature as the hero takes it to be. */
export function who(game: Game, creature: Creature): Who {
  if (!canSee(game, creature) && !has(game, "sensingCreatures")) return null;
  const { name, glyph, colour } = has(game, "hallucinating")
    ? visions(game, `creature/${creature.id}`).pick(game.pack.creatures)
    : creatureKind(game.pack, creature.kind);
  return { id: creature.id, ...pointOf(creature), name, glyph, colour };
}

/** Dice for what a hallucinating hero sees: the same all through a turn, and apart from play's. */
export function visions({ state }: Game, subject: string): Dice {
  return Dice.at(state.seed, `vault/visions/${state.turn}/${subject}`);
}

/** Charts what is in sight and notes what lies there. The blind still feel the ground round them. */
export function look(game: Game): void {
  const { floor, hero } = game.state;
  const sight = sightOf(game);
  const within = boxAround(hero, 1);
  for (const box of sight.room ? [within, sight.room] : [within]) {
    for (const cell of cellsOf(box)) chartCell(floor, cell);
  }
  if (sight.lines) chartPatch(floor, sight.lines);
  const isSeen = (cell: Point) => isInView({ sight, hero }, cell);
  floor.noted = floor.noted.filter((noted) => !isSeen(noted));
  for (const thing of floor.things.filter(isSeen)) note(floor, thing, thing.item, false);
  for (const creature of floor.creatures.filter(isSeen)) {
    if (creature.disguise) note(floor, creature, creature.disguise, false);
  }
  if (branchOf(game.pack, floor.place.branch).isMapped) return;
  const { memoryRange } = game.pack.figures;
  forgetAllBut(floor, (cell) => stepsBetween(hero, cell) <= memoryRange || isSeen(cell));
}

/** Most of what is in sight is charted already, so only the cells that differ are touched. */
function chartPatch(floor: Floor, patch: Patch): void {
  for (const [down, marks] of patch.rows.entries()) {
    const y = patch.y + down;
    const [ground = "", charted = ""] = [floor.rows[y], floor.chart[y]];
    for (let x = patch.x; x < patch.x + marks.length; x++) {
      const isStale = ground.charCodeAt(x) !== charted.charCodeAt(x);
      if (isStale && marks[x - patch.x] === IN_PATCH) chartCell(floor, { x, y });
    }
  }
}

function forgetAllBut(floor: Floor, isKept: (cell: Point) => boolean): void {
  floor.noted = floor.noted.filter(isKept);
  const blank = UNCHARTED.repeat(floor.width);
  floor.chart = floor.chart.map((row, y) => {
    if (row === blank) return row;
    const codes = [...row].map((code, x) => (isKept({ x, y }) ? code : UNCHARTED));
    return codes.join("");
  });
}

export function chartCell(floor: Floor, cell: Point): void {
  setCode(floor.chart, cell, codeAt(floor.rows, cell));
}

/** Marks an item by its class alone, unless one has been seen there. */
export function sense(floor: Floor, at: Point, item: Item): void {
  if (!isAmong(at, floor.noted)) note(floor, at, item, true);
}

/** Notes are kept in reading order, so that a view changes only where they do. */
function note(floor: Floor, at: Point, item: Item, isSensed: boolean): void {
  const noted: Noted = { ...pointOf(at), item: { ...item }, isSensed };
  const others = floor.noted.filter((other) => !samePoint(other, at));
  floor.noted = [...others, noted].sort(byReadingOrder);
}

export function revealSecret(floor: Floor, secret: Secret): void {
  floor.secrets = floor.secrets.filter((other) => other !== secret);
  setCode(floor.rows, secret, TERRAIN[secret.terrain]);
  chartCell(floor, secret);
}
