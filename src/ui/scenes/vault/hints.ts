/** Which keys are worth a place on the line of hints just now. */
import { type Point, samePoint, stepsBetween } from "../../../core/geometry.ts";
import { threatIn } from "../../../game/vault/trips/walking.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import type { VaultAction } from "./downfall-keys.ts";
import { doorsBeside, leads } from "./footwork.ts";
import { hasUseFor, isUseAction } from "./uses.ts";

export function isWorthHinting(action: VaultAction, view: VaultView): boolean {
  const { hero, stairs, things, creatures } = view;
  const isCalm = threatIn(view) === undefined;
  const isHere = (cell: Point) => samePoint(cell, hero);
  if (isUseAction(action) && !hasUseFor(view, action)) return false;
  switch (action) {
    case "descend":
      return (
        !hero.hasPrize && stairs.some((stair) => leads(stair, action) && (isCalm || isHere(stair)))
      );
    case "ascend":
      return stairs.some((stair) =>
        hero.hasPrize ? isCalm || isHere(stair) : isHere(stair) && !stair.leadsDown,
      );
    case "cast":
      return view.spells.length > 0;
    case "open":
      return doorsBeside(view, "open").length > 0;
    case "shut":
      return doorsBeside(view, "close").length > 0;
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
    case "roam":
    case "goTo":
      return isCalm;
    default:
      return true;
  }
}
