/** The passing states of the hero and of creatures. */
import { tableOf } from "../../core/tables.ts";

interface ConditionKind {
  label: string;
  /** What it is counted in. `lostTurns` pass without the hero acting. */
  lasts: "turns" | "lostTurns" | "steps" | "hits";
  isGood: boolean;
}

export const CONDITIONS = tableOf<ConditionKind>()({
  confused: { label: "confused", lasts: "turns", isGood: false },
  hallucinating: { label: "hallucinating", lasts: "turns", isGood: false },
  blind: { label: "blind", lasts: "turns", isGood: false },
  hasted: { label: "hasted", lasts: "turns", isGood: true },
  shielded: { label: "protected", lasts: "turns", isGood: true },
  levitating: { label: "levitating", lasts: "turns", isGood: true },
  seeingInvisible: { label: "keen-eyed", lasts: "turns", isGood: true },
  sensingCreatures: { label: "sensing", lasts: "turns", isGood: true },
  confusingTouch: { label: "glowing hands", lasts: "hits", isGood: true },
  snared: { label: "snared", lasts: "steps", isGood: false },
  asleep: { label: "asleep", lasts: "lostTurns", isGood: false },
  frozen: { label: "frozen", lasts: "lostTurns", isGood: false },
  fainted: { label: "fainted", lasts: "lostTurns", isGood: false },
});
export type Condition = keyof typeof CONDITIONS;

/**
 * A creature keeps these until they fade or something takes them off. `spent`: it has used its one
 * trick. `shielded`: nothing hurts it. `provoked`: the hero has attacked one who kept the peace.
 */
export const MARKS = [
  "confused",
  "hasted",
  "slowed",
  "held",
  "invisible",
  "cancelled",
  "mean",
  "spent",
  "shielded",
  "provoked",
] as const;
export type Mark = (typeof MARKS)[number];
