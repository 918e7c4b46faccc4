/** The events of the sky, told apart as finely as those who watch them do. */
import { tableOf } from "../../core/tables.ts";

export type Mood = "stirred" | "quiet";

interface AspectEntry {
  /** Gaps are filled from `world/sky/names.ts`. */
  title: string;
  /** Of the events that a city might keep, it keeps the greatest. */
  greatness: number;
  /** What it does to wrecks. */
  mood: Mood;
}

export const ASPECTS = tableOf<AspectEntry>()({
  alignment: { title: "{all} line up in {sign}", greatness: 3, mood: "stirred" },
  /** A conjunction of two worlds. */
  meeting: { title: "{a} meets {b} in {sign}", greatness: 2, mood: "stirred" },
  /** A conjunction of a world with the sun, on either side of it. */
  hiding: { title: "{a} meets the sun in {sign}", greatness: 1, mood: "quiet" },
  opposition: { title: "{a} opposes the sun from {sign}", greatness: 2, mood: "quiet" },
  perihelion: { title: "{a} is nearest the sun, in {sign}", greatness: 1, mood: "stirred" },
  /** A world passes into the next sign. */
  entering: { title: "{a} enters {sign}", greatness: 1, mood: "quiet" },
  /** A world in retrograde passes into the sign before. */
  backing: { title: "{a} backs into {sign}", greatness: 2, mood: "stirred" },
  /** The sun passes into the next sign. */
  turning: { title: "the sun enters {sign}", greatness: 1, mood: "quiet" },
});

export type Aspect = keyof typeof ASPECTS;
