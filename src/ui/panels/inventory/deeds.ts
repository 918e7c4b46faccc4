/** What can be done with a thing, and the commands that do it. The rules have the last word. */

import type { Line } from "../../../core/spans.ts";
import type { ItemCommand, ItemRefusal } from "../../../game/items/commands.ts";
import { isDroppable, isStowable } from "../../../game/items/handling.ts";
import { isUse, refusalToUse, type Use, usesOf } from "../../../game/items/uses.ts";
import { type Item, stacksWith } from "../../../world/gear/item.ts";
import { NOT_BOUGHT } from "../../words/armourer.ts";
import { describeItemEvent } from "../../words/items.ts";
import { indexOf, type Target } from "./panes.ts";
import type { InventoryPlace } from "./place.ts";

const MOVES = ["move", "moveAll", "drop", "dropAll"] as const;

export type Deed = Use | (typeof MOVES)[number];

export function isDeed(action: string): action is Deed {
  return isUse(action) || MOVES.some((move) => move === action);
}

/** The deeds worth offering for a thing. */
export function deedsFor({ stack, pane }: Target, place: InventoryPlace): Deed[] {
  if (!pane.move) return [];
  const deeds: Deed[] = usesOf(stack, place.takesTurns);

  if (pane.move.type !== "drop" && isStowable(stack)) deeds.push("move");
  if (deeds.includes("move") && stack.count > 1) deeds.push("moveAll");

  if (pane.kind === "pack" && place.holdings().floor && isDroppable(stack)) deeds.push("drop");
  if (deeds.includes("drop") && stack.count > 1) deeds.push("dropAll");
  return deeds;
}

/** Issues the commands for deeds, and gathers what is said of them. */
export class Doer {
  constructor(
    private readonly place: InventoryPlace,
    private readonly close: () => void,
  ) {}

  carryOut(deed: Deed, target: Target | undefined, count: number): Line[] {
    const isOnPatch = target?.stack.item.category === "medical";
    if (deed === "patch" && !isOnPatch) return this.perform({ type: "patch" });
    if (!target) return [];
    if (isUse(deed)) return this.use(deed, target);
    const amount = deed === "moveAll" || deed === "dropAll" ? target.stack.count : count;
    if (deed === "move" || deed === "moveAll") return this.move(target, amount);
    if (target.pane.kind !== "pack") return refusal("notCarried");
    return this.perform({ type: "drop", index: indexOf(target), count: amount });
  }

  /** Something beside the pack is taken first, if it is fit for the use. */
  private use(use: Use, target: Target): Line[] {
    if (target.pane.kind === "pack") return this.perform(commandFor(use, indexOf(target)));
    const { item } = target.stack;
    const unfit = refusalToUse(use, { item, count: 1 });
    if (unfit) return refusal(unfit);
    const before = this.carried(item).count;
    const taking = this.move(target, 1);
    const { index, count } = this.carried(item);
    return count > before ? [...taking, ...this.perform(commandFor(use, index))] : taking;
  }

  private move(target: Target, count: number): Line[] {
    const { move } = target.pane;
    return move ? this.perform({ type: move.type, index: indexOf(target), count }) : [NOT_BOUGHT];
  }

  private carried(item: Item): { index: number; count: number } {
    const { stacks } = this.place.holdings().gear;
    const index = stacks.findIndex((stack) => stack.item === item || stacksWith(stack.item, item));
    return { index, count: stacks[index]?.count ?? 0 };
  }

  private perform(command: ItemCommand): Line[] {
    return this.place.perform(command, this.close);
  }
}

function commandFor(use: Use, index: number): ItemCommand {
  return use === "patch" ? { type: use } : { type: use, index };
}

function refusal(reason: ItemRefusal): Line[] {
  return [describeItemEvent({ type: "itemRefused", reason })];
}
