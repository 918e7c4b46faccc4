import type { Point } from "../../../core/geometry.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Refusal } from "../events.ts";
import { takeOut } from "../inventory/carrying.ts";
import { isStuck, unequip } from "../inventory/equipment.ts";
import { dropNear } from "../inventory/floor.ts";
import { shown } from "../knowledge/names.ts";
import { lineOfFire } from "../line-of-fire.ts";
import { seenOf } from "../sight.ts";
import type { Carried, Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { launcherFor, missileAttack } from "./attacks.ts";
import { assail } from "./melee.ts";

export function throwRefusal(game: Game, item: Carried): Refusal | undefined {
  if (isStuck(item)) return "cursed";
  const { flags } = itemKind(game.pack, item.kind);
  return flags.includes("needsLauncher") && !launcherFor(game, item) ? "noLauncher" : undefined;
}

/** Throws or fires one of a stack. A hit may use up anything but a prize. */
export function throwItem(turn: Turn, carried: Carried, aim: Point): void {
  if (carried.count === 1) unequip(turn, carried);
  const missile = takeOut(turn, carried, 1);
  const item = shown(turn, missile);
  const { path, target } = lineOfFire(turn, turn.hero, aim);
  turn.tell({
    type: "threw",
    item,
    path: seenOf(turn, path),
    isFired: launcherFor(turn, missile) !== undefined,
  });
  const hasHit = target && assail(turn, target, missileAttack(turn, missile), item);
  if (!hasHit || !isBroken(turn, missile)) dropNear(turn, path.at(-1) ?? turn.hero, missile);
}

function isBroken({ pack, dice }: Turn, missile: Item): boolean {
  const { breaks, class: itemClass } = itemKind(pack, missile.kind);
  return itemClass !== "prize" && (breaks === 1 || dice.chance(breaks));
}
