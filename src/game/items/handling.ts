/** Readying, wearing and moving things: the same rules wherever you stand. */

import { itemGrams } from "../../world/gear/describe.ts";
import { type Item, type Stack, stacksWith } from "../../world/gear/item.ts";
import {
  type Holdings,
  type ItemCommand,
  type ItemEvent,
  type ItemRefusal,
  refuseItem,
} from "./commands.ts";
import {
  acquire,
  equippedAt,
  type Gear,
  gramsOf,
  LOCKER_LIMIT_GRAMS,
  type Possession,
  placeOf,
  shelve,
  split,
} from "./gear.ts";
import { isUse, refusalToUse } from "./uses.ts";

/**
 * Carries out a command, or refuses it and changes nothing. Eating and patching need a wound, and so
 * are refused here: the places where you can be hurt deal with them first.
 */
export function handleItems(holdings: Holdings, command: ItemCommand): ItemEvent[] {
  if (command.type === "patch") return refuseItem("unhurt");
  if (command.type === "take") return take(holdings, command.index, command.count);
  if (command.type === "fetch") return fetch(holdings, command.index, command.count);
  const stack = holdings.gear.stacks[command.index];
  if (!stack) return refuseItem("nothingThere");
  const unfit = isUse(command.type) ? refusalToUse(command.type, stack) : undefined;
  if (unfit) return refuseItem(unfit);
  switch (command.type) {
    case "ready":
    case "wear":
      return equip(holdings.gear, stack);
    case "takeOff":
      return takeOff(stack);
    case "eat":
      return refuseItem("unhurt");
    case "drop":
      return drop(holdings, stack, command.count);
    case "stow":
      return stow(holdings, stack, command.count);
  }
}

function equip(gear: Gear, stack: Possession): ItemEvent[] {
  const place = placeOf(stack.item);
  const replaced = place && equippedAt(gear, place);
  if (replaced) replaced.isEquipped = false;
  stack.isEquipped = true;
  return [{ type: "equipped", item: stack.item, replaced: replaced?.item }];
}

function takeOff(stack: Possession): ItemEvent[] {
  stack.isEquipped = false;
  return [{ type: "tookOff", item: stack.item }];
}

/** Dropping is free, so it mustn't be a way round the turn that taking something off costs. */
export function isDroppable({ item, isEquipped }: Stack & { isEquipped?: boolean }): boolean {
  return !isEquipped && item.category !== "keepsake";
}

/** Armour can go straight from your back to the lockers, but a weapon can't from your hand. */
export function isStowable({ item, isEquipped }: Stack & { isEquipped?: boolean }): boolean {
  return !isEquipped || item.category !== "weapon";
}

function drop({ gear, floor }: Holdings, stack: Possession, wanted: number): ItemEvent[] {
  if (!floor) return refuseItem("noFloor");
  if (!isDroppable(stack))
    return refuseItem(stack.isEquipped ? whyKept(gear, stack) : "entrusted", stack.item);
  const { item, count } = split(gear.stacks, stack, amountOf(stack, wanted));
  const same = floor.find((lying) => lying.wasYours && stacksWith(lying.item, item));
  if (same) same.count += count;
  else floor.push({ item, count, wasYours: true });
  return [{ type: "dropped", stack: { item, count } }];
}

function take({ gear, floor }: Holdings, index: number, wanted: number): ItemEvent[] {
  const lying = floor?.[index];
  if (!floor || !lying) return refuseItem("nothingThere");
  return moveWhatFits(lying, wanted, roomFor(gear, lying.item), "packFull", (count) => {
    acquire(gear, split(floor, lying, count));
    return "took";
  });
}

function stow({ gear, lockers }: Holdings, stack: Possession, wanted: number): ItemEvent[] {
  if (!lockers) return refuseItem("noLockers");
  if (!isStowable(stack)) return refuseItem(whyKept(gear, stack), stack.item);
  const room = LOCKER_LIMIT_GRAMS - gramsOf(lockers);
  return moveWhatFits(stack, wanted, room, "lockersFull", (count) => {
    shelve(lockers, { ...split(gear.stacks, stack, count), isEquipped: false });
    return "stowed";
  });
}

function fetch({ gear, lockers }: Holdings, index: number, wanted: number): ItemEvent[] {
  const stack = lockers?.[index];
  if (!lockers || !stack) return refuseItem("nothingThere");
  return moveWhatFits(stack, wanted, spareGrams(gear), "packFull", (count) => {
    shelve(gear.stacks, split(lockers, stack, count));
    return "fetched";
  });
}

/** Moves as many as there is room for, and refuses the rest. */
function moveWhatFits(
  stack: Stack,
  wanted: number,
  roomGrams: number,
  whenFull: ItemRefusal,
  move: (count: number) => "took" | "stowed" | "fetched",
): ItemEvent[] {
  const { item } = stack;
  const asked = amountOf(stack, wanted);
  const count = Math.min(asked, Math.floor(roomGrams / itemGrams(item)));
  const moved: ItemEvent[] = count > 0 ? [{ type: move(count), stack: { item, count } }] : [];
  return count < asked ? [...moved, ...refuseItem(whenFull, item)] : moved;
}

function amountOf(stack: Stack, wanted: number): number {
  return Math.max(1, Math.min(stack.count, Math.floor(wanted)));
}

/** What you came for is never too heavy to pick up, though it leaves less room for the rest. */
export function roomFor(gear: Gear, item: Item): number {
  return item.category === "keepsake" ? Infinity : spareGrams(gear);
}

export function spareGrams(gear: Gear): number {
  return gear.limitGrams - gramsOf(gear.stacks);
}

function whyKept(gear: Gear, equipped: Possession): ItemRefusal {
  if (equipped.item.category === "armour") return "stillWorn";
  const alike = gear.stacks.filter((stack) => placeOf(stack.item) === placeOf(equipped.item));
  return alike.length > 1 ? "stillReady" : "lastWeapon";
}
