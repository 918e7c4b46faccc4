/** Creatures that drink potions and read scrolls. They know what each one is. */
import { itemKind } from "../../../../world/pack/kinds.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { learnKind } from "../../knowledge/learning.ts";
import { shown } from "../../knowledge/names.ts";
import type { Turn } from "../../turn.ts";
import { watched } from "../senses.ts";
import { mostWanted, work } from "./choosing.ts";
import { takeOne } from "./gear.ts";

/** The hero who sees both the use and what comes of it learns what the item was. */
export function useSupplies(turn: Turn, creature: Creature): boolean {
  const choices = creature.carried.flatMap((stack) => {
    const kind = itemKind(turn.pack, stack.kind);
    if (kind.class !== "potion" && kind.class !== "scroll") return [];
    const use = kind.class === "potion" ? ("quaff" as const) : ("read" as const);
    return { stack, use, effects: kind.effects[use] };
  });
  const choice = mostWanted(turn, creature, choices);
  if (!choice) return false;
  const item = takeOne(creature, choice.stack);
  const seen = watched(turn, creature);
  if (seen)
    turn.tell({ type: "creatureUsed", who: seen, use: choice.use, item: shown(turn, item) });
  const told = turn.events.length;
  work(turn, creature, choice.effects);
  if (seen && turn.events.length > told) learnKind(turn, item);
  return true;
}
