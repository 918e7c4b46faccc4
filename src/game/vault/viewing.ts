/** Making the view. It shares nothing with the state or the pack, so it can be kept. */
import { ITEM_CLASSES, type ItemClass } from "../../content/vault/rules.ts";
import { TERRAINS, type Terrain, terrainOfCode, UNCHARTED } from "../../content/vault/terrain.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import { withArticle } from "../../core/words.ts";
import { branchOf, trapKind } from "../../world/pack/kinds.ts";
import type { Branch, Pack } from "../../world/pack/types.ts";
import type { Stair, Trap } from "../../world/vault/types.ts";
import { creatureView } from "./creatures/sheet.ts";
import { codeAt } from "./ground.ts";
import { soundsView } from "./hearing.ts";
import { has } from "./hero/conditions.ts";
import { spellsKnown } from "./hero/magic.ts";
import { reckoningOf, scoreOf, withHindsight } from "./hero/score.ts";
import { heroView, inventoryView } from "./hero/sheet.ts";
import { loadOf, slotsUsed } from "./inventory/carrying.ts";
import { discoveriesOf, shown } from "./knowledge/names.ts";
import { sightOf, visions } from "./sight.ts";
import type { Game, Noted } from "./state.ts";
import { classOf } from "./state.ts";
import { deepestIn } from "./transport.ts";
import type { Named, Shown, StairView, TrapView, VaultView } from "./view.ts";

/** These take no article. */
const UNCOUNTED: readonly ItemClass[] = ["food", "armour", "gold"];

export function viewOf(game: Game): VaultView {
  const { state, pack } = game;
  const { floor, question, ending } = state;
  const branch = branchOf(pack, floor.place.branch);
  const isCharted = (cell: Point) => codeAt(floor.chart, cell) !== UNCHARTED;
  return {
    pack: pack.name,
    title: pack.title,
    diagonals: pack.rules.diagonals,
    keys: pack.rules.keys,
    screen: pack.rules.screen,
    pickup: pack.rules.pickup,
    victory: pack.rules.victory,
    width: floor.width,
    height: floor.height,
    branch: branch.name,
    isMapped: branch.isMapped,
    depth: floor.place.depth,
    deepest: deepestIn(game),
    turn: state.turn,
    kills: state.kills,
    hero: heroView(game),
    rows: [...floor.chart],
    terrain: terrainOf(pack, branch),
    sight: structuredClone(sightOf(game)),
    stairs: floor.stairs.filter(isCharted).map((stair) => stairView(game, stair)),
    traps: floor.traps
      .filter((trap) => trap.isFound && (branch.isMapped || isCharted(trap)))
      .map((trap) => trapView(pack, trap)),
    things: floor.noted.map((noted) => ({ ...pointOf(noted), ...thingView(game, noted) })),
    creatures: floor.creatures.flatMap((creature) => creatureView(game, creature) ?? []),
    sounds: soundsView(game),
    spells: spellsKnown(game).map(({ effects: _effects, level: _level, ...spell }) => spell),
    inventory: inventoryView(ending ? withHindsight(game) : game),
    slotsUsed: slotsUsed(game),
    slots: pack.figures.slots,
    load: loadOf(game),
    discoveries: discoveriesOf(game),
    question: question && { effect: question.call.name, letters: [...question.letters] },
    ending: ending && { ...ending, score: scoreOf(game), reckoning: reckoningOf(game) },
  };
}

function terrainOf(pack: Pack, { floor, wall }: Branch): Record<Terrain, Named> {
  const tints: Partial<Record<Terrain, number | null>> = {
    floor,
    wall,
    wallAcross: wall,
    wallDown: wall,
  };
  const looks = TERRAINS.map((terrain) => {
    const { name, glyph, colour } = pack.terrain[terrain];
    return [terrain, { name, glyph, colour: tints[terrain] ?? colour }];
  });
  return Object.fromEntries(looks);
}

/** Stairs take the colour of the branch that they lead into. */
function stairView({ state: { floor }, pack }: Game, { x, y, up, down }: Stair): StairView {
  const terrain = terrainOfCode(codeAt(floor.rows, { x, y })) ?? "stairs";
  const { name, glyph, colour } = pack.terrain[terrain];
  const into = branchOf(pack, (down ?? up ?? floor.place).branch);
  return {
    x,
    y,
    name,
    glyph,
    colour: into.colour ?? colour,
    leadsUp: up !== null,
    leadsDown: down !== null,
    isPortal: terrain === "portal",
    branch: into.id === floor.place.branch ? null : into.name,
  };
}

function trapView(pack: Pack, { x, y, kind }: Trap): TrapView {
  const { name, glyph, colour, description } = trapKind(pack, kind);
  return { x, y, name, glyph, colour, description };
}

function thingView(game: Game, { x, y, item, isSensed }: Noted): Shown {
  const { pack } = game;
  if (has(game, "hallucinating")) {
    const classes = ITEM_CLASSES.filter((each) => pack.items.some((kind) => kind.class === each));
    return vaguely(pack, visions(game, `thing/${x}/${y}`).pick(classes));
  }
  return isSensed ? vaguely(pack, classOf(game, item)) : shown(game, item);
}

function vaguely(pack: Pack, itemClass: ItemClass): Shown {
  const { glyph, colour } = pack.classes[itemClass];
  const name = UNCOUNTED.includes(itemClass) ? itemClass : withArticle(itemClass);
  return { name, glyph, colour, class: itemClass };
}
