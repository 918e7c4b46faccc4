/** Who is on a level when the hero arrives. */
import { rolled } from "../../../content/vault/rolls.ts";
import type { Dice } from "../../../core/dice.ts";
import { branchOf, creatureKind } from "../../pack/kinds.ts";
import { makeCreature, pickCreature } from "../creatures.ts";
import { randomItem } from "../items.ts";
import type { Creature } from "../types.ts";
import { type Area, takeSpot } from "./spots.ts";
import type { Stocking } from "./stocking.ts";

/** As many as the branch asks for; or else at most one to an area, and likelier beside gold. */
export function settleCreatures(stocking: Stocking, gilded: Area[]): void {
  const { pack, place, areas } = stocking;
  const dice = stocking.diceFor("creatures");
  const { creatureCount } = branchOf(pack, place.branch);
  if (creatureCount) {
    let left = rolled(dice, creatureCount);
    while (left > 0 && settle(stocking, areas, place.depth, dice)) left--;
    return;
  }
  const { guardChance, creatureChance } = pack.figures;
  for (const area of areas) {
    const chance = gilded.includes(area) ? guardChance : creatureChance;
    if (dice.chance(chance)) settle(stocking, [area], place.depth, dice);
  }
}

/** Adds one creature, drawn as for `depth`, if there is one to draw and room for it. */
export function settle(
  { pack, place, level }: Stocking,
  areas: Area[],
  depth: number,
  dice: Dice,
): Creature | undefined {
  const kind = pickCreature(pack, { ...place, depth }, dice, false);
  const spot = kind && takeSpot(areas, dice);
  if (!kind || !spot) return undefined;
  const creature = makeCreature(pack, kind, depth, spot, dice);
  level.creatures.push(creature);
  return creature;
}

export function handOutLoot({ pack, level, diceFor }: Stocking): void {
  const dice = diceFor("carried");
  for (const creature of level.creatures) {
    if (!dice.chance(creatureKind(pack, creature.kind).carries)) continue;
    const item = randomItem(pack, dice);
    if (item) creature.carried.push(item);
  }
}
