/** What the system map says of wrecks. */

import { FAILING_WRECK, WRECK } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { dangerOf } from "../../../content/dangers.ts";
import { type Line, lineWidth, type Span, span, wrapLine } from "../../../core/spans.ts";
import { counted, listed } from "../../../core/words.ts";
import { indented } from "../../widgets/indent.ts";
import { dayName } from "../../words/days.ts";
import { aboardPhrase } from "../../words/rumours.ts";
import type { Signal, Stop } from "./itinerary.ts";

/** More wrecks than this at one place are counted rather than marked one by one. */
const MOST_MARKS = 2;
const MOST_NAMED = 3;
const GAP = span("  ", 0);

/** A `!` for each wreck, dimmed and bracketed if its beacon is failing. */
export function wreckMarks({ signals }: Stop): Line {
  if (signals.length <= MOST_MARKS) return signals.map(markOf);
  const mark = signals.some(({ strength }) => strength === "calling") ? WRECK : FAILING_WRECK;
  return [span(String(signals.length), mark.colour), mark];
}

/** Each wreck at a stop, and a warning if any won't last. */
export function signalLines({ signals, isHere }: Stop, width: number): Line[] {
  const lines = signals.flatMap((signal) => describe(signal, width));
  if (signals.every(({ strength }) => strength === "calling")) return lines;
  const warning = warningOf(signals, isHere);
  return [...lines, ...wrapLine([span(warning, THEME.warning)], width)];
}

/** The same, to be read aloud. */
export function signalSentences({ signals, isHere }: Stop): string[] {
  const sentences = signals.map((signal) => {
    const { name, danger } = signal.beacon;
    const facts = factsOf(signal).map(({ text }) => text);
    return `Wreck: ${[name, dangerOf(danger).name, ...facts].join(", ")}.`;
  });
  const isSteady = signals.every(({ strength }) => strength === "calling");
  return isSteady ? sentences : [...sentences, warningOf(signals, isHere)];
}

function warningOf(signals: readonly Signal[], isHere: boolean): string {
  if (!isHere) return "Failing: it waits only if you go there now.";
  return signals.some(({ strength }) => strength === "silent")
    ? "Leave, and a wreck with no beacon is lost."
    : "Leave, and a failing beacon may be gone.";
}

/** For a stop with no wreck: where there are some. */
export function elsewhere(stops: readonly Stop[]): Line {
  const names = stops.filter(({ signals }) => signals.length > 0).map(({ place }) => place.name);
  if (names.length === 0) return [span("No beacon is calling in this system.", THEME.label)];
  const where =
    names.length > MOST_NAMED ? counted(names.length, "other place") : listed(names, "or");
  return [span(`No wreck here. Try ${where}.`, THEME.label)];
}

function markOf({ strength }: Signal): Span {
  return strength === "calling" ? WRECK : FAILING_WRECK;
}

function describe(signal: Signal, width: number): Line[] {
  const { beacon } = signal;
  const danger = dangerOf(beacon.danger);
  const name = [markOf(signal), span(` ${beacon.name}`, THEME.bright)];
  const feel = span(`${"◆".repeat(beacon.danger)} ${danger.name}`, danger.colour);
  const facts = [feel, ...factsOf(signal)];
  const told = facts.flatMap((fact, index) => (index ? [span(", ", THEME.label), fact] : [fact]));
  const whole = [...name, GAP, ...told];
  if (lineWidth(whole) <= width) return [whole];
  return [name, ...indented(told, width)];
}

function factsOf(signal: Signal): Span[] {
  const { strength, visit, leftWorth } = signal;
  const facts = [ageOf(signal)];
  if (strength === "failing") facts.push(span("failing", THEME.warning));
  if (visit !== "new") facts.push(span(visit, THEME.good));
  if (leftWorth > 0) facts.push(span(`${counted(leftWorth, "credit")}' worth left`, THEME.money));
  return [...facts, ...hearsayOf(signal)];
}

function hearsayOf({ rumour, strength, visit }: Signal): Span[] {
  if (!rumour) return [];
  const until = strength === "silent" ? [] : [`fails on ${dayName(rumour.lastDay).toLowerCase()}`];
  const aboard = visit === "new" ? [`said to hold ${aboardPhrase(rumour.aboard)}`] : [];
  return [...until, ...aboard].map((text) => span(text, THEME.key));
}

function ageOf({ age, strength }: Signal): Span {
  if (strength === "silent") return span("beacon dead", THEME.warning);
  return span(age === 0 ? "beacon new today" : `beacon ${counted(age, "day")} old`, THEME.label);
}
