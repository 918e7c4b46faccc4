/** Making the view. It shares nothing with the state or the pack, so it can be kept. */
import { ITEM_CLASSES, type ItemClass } from "../../content/vault/rules.ts";
import { TERRAINS, type Terrain, UNCHARTED } from "../../content/vault/terrain.ts";
import { pointOf } from "../../core/geometry.ts";
import { withArticle } from "../../core/words.ts";
import { branchOf, creatureKind, trapKind } from "../../world/pack/kinds.ts";
import type { Branch, Pack } from "../../world/pack/types.ts";
import type { Creature, Stair, Trap } from "../../world/vault/types.ts";
import { handAttack } from "./combat/attacks.ts";
import { creatureDefence, heroDefence, knownOdds, plainAttack } from "./combat/blows.ts";
import { codeAt } from "./ground.ts";
import { has } from "./hero/conditions.ts";
import { reckoningOf, scoreOf, withHindsight } from "./hero/score.ts";
import { heroView, inventoryView } from "./hero/sheet.ts";
import { classOf, slotsUsed } from "./inventory/carrying.ts";
import { discoveriesOf, shown } from "./knowledge/names.ts";
import { canSee, sightOf, visions, who } from "./sight.ts";
import type { Game, Noted } from "./state.ts";
import { deepestIn } from "./travel.ts";
import type {
  CreatureFacts,
  CreatureView,
  Named,
  Shown,
  StairView,
  TrapView,
  VaultView,
} from "./view.ts";

/** These take no article. */
const UNCOUNTED: readonly ItemClass[] = ["food", "armour", "gold"];

export function viewOf(game: Game): VaultView {
  const { state, pack } = game;
  const { floor, question, ending } = state;
  const branch = branchOf(pack, floor.place.branch);
  return {
    pack: pack.name,
    title: pack.title,
    diagonals: pack.rules.diagonals,
    width: floor.width,
    height: floor.height,
    branch: branch.name,
    depth: floor.place.depth,
    deepest: deepestIn(game),
    turn: state.turn,
    kills: state.kills,
    hero: heroView(game),
    rows: [...floor.chart],
    terrain: terrainOf(pack, branch),
    sight: sightOf(game),
    stairs: floor.stairs
      .filter((stair) => codeAt(floor.chart, stair) !== UNCHARTED)
      .map((stair) => stairView(pack, stair)),
    traps: floor.traps.filter(({ isFound }) => isFound).map((trap) => trapView(pack, trap)),
    things: floor.noted.map((noted) => ({ ...pointOf(noted), ...thingView(game, noted) })),
    creatures: floor.creatures.flatMap((creature) => creatureView(game, creature) ?? []),
    inventory: inventoryView(ending ? withHindsight(game) : game),
    slotsUsed: slotsUsed(game),
    slots: pack.figures.slots,
    discoveries: discoveriesOf(game),
    question: question && { effect: question.call.name, letters: [...question.letters] },
    ending: ending && { ...ending, score: scoreOf(game), reckoning: reckoningOf(game) },
  };
}

function terrainOf(pack: Pack, { floor, wall }: Branch): Record<Terrain, Named> {
  const tints: Partial<Record<Terrain, number | null>> = {
    floor,
    wallAcross: wall,
    wallDown: wall,
  };
  const looks = TERRAINS.map((terrain) => {
    const { name, glyph, colour } = pack.terrain[terrain];
    return [terrain, { name, glyph, colour: tints[terrain] ?? colour }];
  });
  return Object.fromEntries(looks);
}

function stairView(pack: Pack, { x, y, up, down }: Stair): StairView {
  const { name, glyph, colour } = pack.terrain.stairs;
  const place = down ?? up;
  const tint = place && branchOf(pack, place.branch).colour;
  return { x, y, name, glyph, colour: tint ?? colour, leadsUp: !!up, leadsDown: !!down };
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

function creatureView(game: Game, creature: Creature): CreatureView | null {
  const seen = who(game, creature);
  if (!seen) return null;
  const facts = has(game, "hallucinating") ? null : factsOf(game, creature);
  return { ...seen, isSensed: !canSee(game, creature), facts };
}

function factsOf(game: Game, creature: Creature): CreatureFacts {
  const { level, health, fullHealth, armour, isAwake } = creature;
  const { description, attacks, traits } = creatureKind(game.pack, creature.kind);
  const [first] = attacks;
  return {
    description,
    level,
    health,
    fullHealth,
    armour,
    attacks: attacks.map((attack) => ({ ...attack })),
    traits: traits.map(({ name }) => name),
    marks: [...creature.marks],
    isAwake,
    yourOdds: knownOdds(handAttack(game), creatureDefence(game, creature)),
    itsOdds: first ? knownOdds(plainAttack(level, creature.accuracy, first), heroDefence(game)) : 0,
  };
}
