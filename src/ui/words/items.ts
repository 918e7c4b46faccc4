/** What the game says about handling things. */
import { THEME } from "../../art/theme.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { kilograms } from "../../core/words.ts";
import type { ItemEvent, ItemRefusal } from "../../game/items/commands.ts";
import { itemColour, itemGrams, stackPhrase } from "../../world/gear/describe.ts";
import type { Item, Stack } from "../../world/gear/item.ts";
import { handOf } from "../../world/gear/weapon.ts";
import { say } from "./say.ts";

export function stackSpan(stack: Stack): Span {
  return span(stackPhrase(stack), itemColour(stack.item));
}

export function itemSpan(item: Item): Span {
  return stackSpan({ item, count: 1 });
}

export function describeItemEvent(event: ItemEvent): Line {
  switch (event.type) {
    case "equipped": {
      const verb = event.item.category === "weapon" ? "ready" : "put on";
      if (!event.replaced) return say`You ${verb} ${itemSpan(event.item)}.`;
      return say`You ${verb} ${itemSpan(event.item)} in place of ${itemSpan(event.replaced)}.`;
    }
    case "tookOff":
      return say`You take off ${itemSpan(event.item)}.`;
    case "dropped":
      return say`You put down ${stackSpan(event.stack)}.`;
    case "took":
      return say`You pick up ${stackSpan(event.stack)}.`;
    case "stowed":
      return say`You stow ${stackSpan(event.stack)}.`;
    case "fetched":
      return say`You take ${stackSpan(event.stack)} from the lockers.`;
    case "itemRefused":
      return [span(refusalText(event.reason, event.item), THEME.warning)];
  }
}

const REFUSALS: Readonly<Record<ItemRefusal, string>> = {
  nothingThere: "There is nothing here to take.",
  notAWeapon: "That isn't a weapon.",
  notArmour: "That isn't something to wear.",
  notFood: "That isn't food.",
  alreadyEquipped: "You are using that already.",
  notWorn: "You aren't wearing that.",
  notCarried: "You aren't carrying that.",
  stillWorn: "Take it off first.",
  stillReady: "Ready something else in its place first.",
  lastWeapon: "You would have nothing left to",
  entrusted: "That was trusted to you. Keep it on you, or in the lockers.",
  packFull: "No room in your pack for",
  lockersFull: "No room in the lockers for",
  noFloor: "There is nowhere to put it down. Stow it in the lockers.",
  noLockers: "Your lockers are aboard your ship.",
  noMedpatch: "You have no medpatches.",
  unhurt: "You aren't hurt. It will keep.",
};

function refusalText(reason: ItemRefusal, item: Item | undefined): string {
  const text = REFUSALS[reason];
  if (reason === "lastWeapon" && item?.category === "weapon") {
    return `${text} ${handOf(item.kind) === "gun" ? "shoot" : "hit"} with.`;
  }
  if ((reason === "packFull" || reason === "lockersFull") && item) {
    return `${text} ${stackPhrase({ item, count: 1 })} (${kilograms(itemGrams(item))}).`;
  }
  return text;
}

/** "hull plates" for "stack of hull plates", where room is short. */
export function withoutMeasure(name: string): string {
  return name.replace(/^\w+ of /, "");
}
