import { rolled } from "../../../../content/vault/rolls.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { heroSaves } from "../../combat/saves.ts";
import { addCondition, has } from "../../hero/conditions.ts";
import { addMark, hasMark, specialOf } from "../../roster.ts";
import { isInSight, who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";

/** Once in its life, when the hero first sees it awake and for what it is. */
export function gazeAtHero(turn: Turn, creature: Creature): void {
  if (!creature.isAwake || hasMark(creature, "spent")) return;
  const call = specialOf(turn, creature, "gazes");
  if (!call || has(turn, "blind") || has(turn, "hallucinating")) return;
  const seen = isInSight(turn, creature) ? who(turn, creature) : null;
  if (!seen) return;
  addMark(creature, "spent");
  turn.tell({ type: "gazed", who: seen });
  if (!heroSaves(turn, "magic")) addCondition(turn, "confused", rolled(turn.dice, call.amount));
}
