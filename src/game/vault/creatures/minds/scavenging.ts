/** An itemuser goes out of its way for what it can use, so long as that is nearer than the hero. */
import { pointOf, samePoint, stepsBetween } from "../../../../core/geometry.ts";
import type { Creature, Lying } from "../../../../world/vault/types.ts";
import { isVacant } from "../../ground.ts";
import { traitOf } from "../../roster.ts";
import { classOf } from "../../state.ts";
import type { Turn } from "../../turn.ts";
import { stepAfter, walkFrom } from "../chasing.ts";
import { advance } from "../hunting.ts";
import { isLoot, take } from "../looting.ts";
import { isUpgrade } from "./gear.ts";

const FARTHEST_DETOUR = 6;
const MOST_CARRIED = 10;

export function scavenge(turn: Turn, creature: Creature): boolean {
  const reach = Math.min(FARTHEST_DETOUR, stepsBetween(creature, turn.hero) - 1);
  if (reach === 0 || creature.carried.length >= MOST_CARRIED) return false;
  const near = turn.floor.things.filter(
    (lying) => stepsBetween(creature, lying) <= reach && isWanted(turn, creature, lying),
  );
  const underfoot = near.find((lying) => samePoint(lying, creature));
  if (underfoot) take(turn, creature, underfoot);
  return underfoot !== undefined || goFor(turn, creature, near, reach);
}

function goFor(turn: Turn, creature: Creature, things: Lying[], reach: number): boolean {
  if (things.length === 0 || traitOf(turn, creature, "rooted")) return false;
  const walk = walkFrom(turn, creature, pointOf(creature), reach);
  const [nearest] = things
    .filter((lying) => walk.at(lying) <= reach && isVacant(turn, lying))
    .sort((a, b) => walk.at(a) - walk.at(b));
  const step = nearest && stepAfter(turn, creature, nearest);
  if (step) advance(turn, creature, step);
  return step !== undefined;
}

function isWanted(turn: Turn, creature: Creature, lying: Lying): boolean {
  if (!isLoot(turn, lying)) return false;
  const isSupply = ["potion", "scroll", "projectile"].includes(classOf(turn, lying.item));
  return isSupply || isUpgrade(turn, creature, lying.item);
}
