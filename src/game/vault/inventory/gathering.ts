/** Picking things up and putting them down. */
import { pointOf } from "../../../core/geometry.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Lying } from "../../../world/vault/types.ts";
import type { Refusal } from "../events.ts";
import { thingAt } from "../ground.ts";
import { has } from "../hero/conditions.ts";
import { shown } from "../knowledge/names.ts";
import type { Carried, Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { hasRoomFor, stow, takeOut } from "./carrying.ts";
import { isStuck, unequip } from "./equipment.ts";
import { canHoldThing, removeThing } from "./floor.ts";

export function pickUpRefusal(game: Game): Refusal | undefined {
  const thing = thingAt(game.state.floor, game.state.hero);
  if (!thing) return "nothingHere";
  if (has(game, "levitating")) return "levitating";
  return hasRoomFor(game, thing.item) ? undefined : "packFull";
}

/** Picks up what is underfoot, unless the hero `leaves` it or has no room. */
export function comeUpon(turn: Turn, leaves: boolean): void {
  const thing = thingAt(turn.floor, turn.hero);
  if (!thing) return;
  if (!leaves && hasRoomFor(turn, thing.item)) pickUp(turn, thing);
  else turn.tell({ type: "passedOver", item: shown(turn, thing.item), isPackFull: !leaves });
}

function pickUp(turn: Turn, thing: Lying): void {
  const { item } = thing;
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
