import { rolledAmount } from "../../../content/vault/rolls.ts";
import type { Point } from "../../../core/geometry.ts";
import { branchOf, dangerOf } from "../../../world/pack/kinds.ts";
import { makeCreature, pickCreature } from "../../../world/vault/creatures.ts";
import { randomSpot } from "../ground.ts";
import { addCreature, rouse } from "../roster.ts";
import { isInSight } from "../sight.ts";
import type { Turn } from "../turn.ts";
import { seekLoot } from "./looting.ts";
import { isInOneSpace } from "./senses.ts";

const TURNS_BETWEEN_CHANCES = 4;

/** Counts off one turn of the wait. Once that is over, a wanderer may come, and it begins again. */
export function awaitWanderer(turn: Turn): void {
  const { state, dice } = turn;
  const { wandererChance, wandererWait } = turn.pack.figures;
  if (state.wandererIn > 0) {
    state.wandererIn--;
    return;
  }
  if (state.turn % TURNS_BETWEEN_CHANCES !== 0 || !dice.chance(wandererChance)) return;
  state.wandererIn = rolledAmount(dice, wandererWait);
  if (!isPeaceful(turn)) sendWanderer(turn);
}

function sendWanderer(turn: Turn): void {
  const { pack, floor, dice } = turn;
  const isElsewhere = (cell: Point) => !isInSight(turn, cell) && !isInOneSpace(turn, cell);
  const kind = pickCreature(pack, floor.place, dice, true);
  const spot = kind && randomSpot(turn, isElsewhere);
  if (!kind || !spot) return;
  const creature = makeCreature(pack, kind, dangerOf(pack, floor.place), spot, dice);
  addCreature(turn, creature);
  rouse(creature);
  seekLoot(turn, creature);
}

/** A branch that asks for no creatures gets no wanderers either. */
function isPeaceful({ pack, floor }: Turn): boolean {
  const wanted = branchOf(pack, floor.place.branch).creatureCount;
  return wanted !== null && wanted.count * wanted.sides + wanted.plus <= 0;
}
