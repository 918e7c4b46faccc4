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
    while (left > 0 && settle(stocking, areas, 0, dice)) left--;
    return;
  }
  const { guardChance, creatureChance } = pack.figures;
  for (const area of areas) {
    const chance = gilded.includes(area) ? guardChance : creatureChance;
    if (dice.chance(chance)) settle(stocking, [area], 0, dice);
  }
}

/** Adds one creature, drawn as for so many levels `deeper`, if there is one to draw and room for it. */
export function settle(
  { pack, place, danger, level }: Stocking,
  areas: Area[],
  deeper: number,
  dice: Dice,
): Creature | undefined {
  const kind = pickCreature(pack, { ...place, depth: place.depth + deeper }, dice, false);
  const spot = kind && takeSpot(areas, dice);
  if (!kind || !spot) return undefined;
  const creature = makeCreature(pack, kind, danger + deeper, spot, dice);
  level.creatures.push(creature);
  return creature;
}

export function handOutLoot({ pack, danger, level, diceFor }: Stocking): void {
  const dice = diceFor("carried");
  for (const creature of level.creatures) {
    if (!dice.chance(creatureKind(pack, creature.kind).carries)) continue;
    const item = randomItem(pack, dice, danger);
    if (item) creature.carried.push(item);
  }
}
