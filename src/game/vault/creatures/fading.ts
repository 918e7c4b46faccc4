/** Marks that wear off. */
import { MARKS, type Mark } from "../../../content/vault/conditions.ts";
import type { Creature } from "../../../world/vault/types.ts";
import type { Change } from "../effects/events.ts";
import { witness } from "../effects/witness.ts";
import { addMark, hasMark, removeMark } from "../roster.ts";
import type { Turn } from "../turn.ts";

const SIGNS: Partial<Record<Mark, { began: Change; ended: Change }>> = {
  hasted: { began: "hasted", ended: "slowed" },
  shielded: { began: "shielded", ended: "unshielded" },
};

/** It lasts for so many turns after this one. A mark that it has already stays as it is. */
export function markFor(turn: Turn, creature: Creature, mark: Mark, turns: number): void {
  if (turns <= 0 || hasMark(creature, mark)) return;
  addMark(creature, mark);
  creature.fading[mark] = turns;
  const sign = SIGNS[mark];
  if (sign) witness(turn, creature, sign.began);
}

export function fadeMarks(turn: Turn, creature: Creature): void {
  for (const mark of MARKS) {
    const left = creature.fading[mark];
    if (left === undefined) continue;
    if (left > 0 && hasMark(creature, mark)) creature.fading[mark] = left - 1;
    else endMark(turn, creature, mark);
  }
}

function endMark(turn: Turn, creature: Creature, mark: Mark): void {
  const sign = SIGNS[mark];
  if (sign && hasMark(creature, mark)) witness(turn, creature, sign.ended);
  removeMark(creature, mark);
  delete creature.fading[mark];
}
