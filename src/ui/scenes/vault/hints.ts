/** Which keys are worth a place on the line of hints just now. */
import { type Point, samePoint, stepsBetween } from "../../../core/geometry.ts";
import { threatIn } from "../../../game/vault/trips/walking.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import { hasUseFor, isUseAction } from "./handling.ts";
import type { VaultAction } from "./keys.ts";

export function isWorthHinting(action: VaultAction, view: VaultView): boolean {
  const { hero, stairs, things, creatures } = view;
  const isCalm = threatIn(view) === undefined;
  const isHere = (cell: Point) => samePoint(cell, hero);
  if (isUseAction(action) && !hasUseFor(view, action)) return false;
  switch (action) {
    case "descend":
      return !hero.hasPrize && stairs.some((stair) => isCalm || isHere(stair));
    case "ascend":
      return hero.hasPrize && stairs.some((stair) => isCalm || isHere(stair));
    case "take":
      return things.some(isHere);
    case "fight":
      return creatures.some((creature) => stepsBetween(creature, hero) === 1);
    case "throw":
    case "zap":
      return creatures.length > 0;
    case "eat":
      return hero.hunger !== "fed";
    case "search":
    case "explore":
    case "goTo":
      return isCalm;
    default:
      return true;
  }
}
