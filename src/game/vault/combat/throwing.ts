import type { Point } from "../../../core/geometry.ts";
import { lineOfFire } from "../ground.ts";
import { classOf, takeOut } from "../inventory/carrying.ts";
import { unequip } from "../inventory/equipment.ts";
import { dropNear } from "../inventory/floor.ts";
import { shown } from "../knowledge/names.ts";
import { isInSight } from "../sight.ts";
import type { Carried } from "../state.ts";
import type { Turn } from "../turn.ts";
import { launcherFor, missileAttack } from "./attacks.ts";
import { assail } from "./melee.ts";

/** Throws or fires one of a stack. A hit uses up anything but a prize. */
export function throwItem(turn: Turn, carried: Carried, aim: Point): void {
  if (carried.count === 1) unequip(turn, carried);
  const missile = takeOut(turn, carried, 1);
  const item = shown(turn, missile);
  const { path, target } = lineOfFire(turn, turn.hero, aim);
  turn.tell({
    type: "threw",
    item,
    path: path.filter((cell) => isInSight(turn, cell)),
    isFired: launcherFor(turn, missile) !== undefined,
  });
  const hasHit = target && assail(turn, target, missileAttack(turn, missile), item);
  if (!hasHit || classOf(turn, missile) === "prize") {
    dropNear(turn, path.at(-1) ?? turn.hero, missile);
  }
}
