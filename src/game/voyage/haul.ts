import type { ItemEvent } from "../items/commands.ts";
import type { Possession } from "../items/gear.ts";
import { handleItems } from "../items/handling.ts";
import type { Voyage } from "./voyage.ts";

/** What is in your pack only to be sold: salvage and artifacts. */
export function haulOf({ gear }: Voyage): Possession[] {
  return gear.stacks.filter(
    ({ item }) => item.category === "salvage" || item.category === "artifact",
  );
}

/** Moves as much of the haul as will fit into the lockers. */
export function stowHaul(voyage: Voyage): ItemEvent[] {
  return haulOf(voyage).flatMap((stack) => {
    const index = voyage.gear.stacks.indexOf(stack);
    return handleItems(voyage, { type: "stow", index, count: stack.count });
  });
}
