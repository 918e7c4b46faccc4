/** The lists that the inventory can show, and how things pass between them. */
import type { Holdings } from "../../../game/items/commands.ts";
import { LOCKER_LIMIT_GRAMS } from "../../../game/items/gear.ts";
import type { Stack } from "../../../world/gear/item.ts";

export type Listed = Stack & { isEquipped?: boolean };

export interface Pane {
  title: string;
  /** In the order that commands count them. */
  stacks: readonly Listed[];
  limitGrams?: number;
  /** Shown when it holds nothing. */
  whenEmpty: string;
  /** The command that moves one of its things to the other pane, and what the player calls that. */
  move: { type: "drop" | "take" | "stow" | "fetch"; verb: string };
  isPack: boolean;
}

/** What can sit beside the pack: a pane, and the way into it. */
interface Side extends Omit<Pane, "isPack"> {
  moveIn: Pane["move"];
}

function sideOf({ floor, lockers }: Holdings): Side {
  if (lockers) {
    return {
      title: "Lockers",
      stacks: lockers,
      limitGrams: LOCKER_LIMIT_GRAMS,
      whenEmpty: "Empty. What you stow here is safe, whatever befalls you in a wreck.",
      move: { type: "fetch", verb: "take" },
      moveIn: { type: "stow", verb: "stow" },
    };
  }
  return {
    title: "Floor",
    stacks: floor ?? [],
    whenEmpty: "Nothing lies here.",
    move: { type: "take", verb: "take" },
    moveIn: { type: "drop", verb: "drop" },
  };
}

export function panesOf(holdings: Holdings): { pack: Pane; beside: Pane } {
  const { moveIn, ...side } = sideOf(holdings);
  const { stacks, limitGrams } = holdings.gear;
  return {
    pack: { title: "Pack", stacks, limitGrams, whenEmpty: "", move: moveIn, isPack: true },
    beside: { ...side, isPack: false },
  };
}
