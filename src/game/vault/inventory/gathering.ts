/** Picking things up and putting them down. */
import type { ItemClass } from "../../../content/vault/rules.ts";
import { pointOf } from "../../../core/geometry.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item, Lying } from "../../../world/vault/types.ts";
import type { Refusal } from "../events.ts";
import { thingAt } from "../ground.ts";
import { has } from "../hero/conditions.ts";
import { shown } from "../knowledge/names.ts";
import type { Carried, Game } from "../state.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { hasRoomFor, isTooHeavy, stow, takeOut } from "./carrying.ts";
import { isStuck, unequip } from "./equipment.ts";
import { canHoldThing, removeThing } from "./floor.ts";

const GEAR: readonly ItemClass[] = ["weapon", "projectile", "armour"];

export function pickUpRefusal(game: Game): Refusal | undefined {
  const thing = thingAt(game.state.floor, game.state.hero);
  if (!thing) return "nothingHere";
  if (has(game, "levitating")) return "levitating";
  if (isTooHeavy(game, thing.item)) return "tooHeavy";
  return hasRoomFor(game, inHand(game, thing.item)) ? undefined : "packFull";
}

/** Whether walking onto what is underfoot is enough to pick it up. */
export function isTakenUnasked(game: Game): boolean {
  if (game.pack.rules.pickup === "walking") return true;
  const thing = thingAt(game.state.floor, game.state.hero);
  return thing !== undefined && classOf(game, thing.item) === "gold";
}

/** Picks up what is underfoot, unless the hero `leaves` it or has no room. */
export function comeUpon(turn: Turn, leaves: boolean): void {
  const thing = thingAt(turn.floor, turn.hero);
  if (!thing) return;
  if (!leaves && hasRoomFor(turn, inHand(turn, thing.item))) pickUp(turn, thing);
  else turn.tell({ type: "passedOver", item: shown(turn, thing.item), isPackFull: !leaves });
}

/** An item as it would be once picked up, which decides what it stacks with. */
function inHand(game: Game, item: Item): Item {
  const isAppraised =
    game.pack.rules.appraisal === "handling" && GEAR.includes(classOf(game, item));
  return isAppraised ? { ...item, isKnown: true } : item;
}

function pickUp(turn: Turn, thing: Lying): void {
  const item = inHand(turn, thing.item);
  removeThing(turn.floor, thing);
  if (item.wasCarried && itemKind(turn.pack, item.kind).flags.includes("scary")) {
    turn.tell({ type: "crumbled", item: shown(turn, item) });
    return;
  }
  const letter = stow(turn, item)?.letter ?? null;
  turn.tell({ type: "pickedUp", item: shown(turn, item), count: item.count, letter });
}

export function dropRefusal({ state }: Game, item: Carried): Refusal | undefined {
  if (isStuck(item)) return "cursed";
  return canHoldThing(state.floor, state.hero) ? undefined : "noRoom";
}

/** A bundle goes whole, and any other stack one at a time. */
export function drop(turn: Turn, carried: Carried): void {
  unequip(turn, carried);
  const item = takeOut(turn, carried, itemKind(turn.pack, carried.kind).bundle ? carried.count : 1);
  turn.floor.things.push({ ...pointOf(turn.hero), item });
  turn.tell({ type: "dropped", item: shown(turn, item) });
}
