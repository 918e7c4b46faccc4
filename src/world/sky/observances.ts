/**
 * Festivals and fasts. A system's calendar runs in rounds, and its cities take turns: in each round,
 * one keeps the greatest event that it heeds in its own sky. If it sees none, the turn passes on.
 * Every other turn it feasts if it can, or a sky whose great events are all grim would bring only
 * fasts. An observance stays within its round, so no two overlap, and one round answers for any day.
 */
import type { People } from "../../content/peoples.ts";
import { ASPECTS } from "../../content/sky/aspects.ts";
import type { ObservanceKind } from "../../content/sky/heeding.ts";
import { SKY_VOICES } from "../../content/sky/voices.ts";
import type { Steps } from "../../core/gradual.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { Recent } from "../../core/recent.ts";
import { canFill, filled, spoken } from "../phrases.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { customFor, heeds } from "./heeding.ts";
import { factsOf } from "./names.ts";
import { aspectOf } from "./portent.ts";
import { covers, type Days, Rounds } from "./rounds.ts";
import type { SkyEvent } from "./types.ts";

export interface Observance extends Days {
  /** Unique in the universe. */
  id: string;
  event: SkyEvent;
  people: People;
  kind: ObservanceKind;
  /** As it stands in the middle of a sentence: "the Wedding of Vael". */
  name: string;
  /** The id of the city's world. */
  place: string;
}

const ROUND_DAYS = 20;
const LASTS_DAYS: Readonly<Record<ObservanceKind, number>> = { festival: 5, fast: 4 };

const recent = new Recent<Observance[]>(512);

/** Those with any of their days from `fromDay` through `toDay`, in order. */
export function observancesIn(system: StarSystem, fromDay: number, toDay: number): Observance[] {
  const rounds = roundsOf(system);
  const inRound = (round: number) =>
    recent.get(`${system.seed}/${system.n}/${round}`, () => keptIn(system, rounds, round));
  return rounds
    .spanning(fromDay, toDay)
    .flatMap(inRound)
    .filter((observance) => covers(observance, fromDay, toDay));
}

/** What the city at a place is keeping on a day, if anything. */
export function observanceAt(
  system: StarSystem,
  place: Place | string,
  day: number,
): Observance | undefined {
  const id = typeof place === "string" ? place : place.id;
  return observancesIn(system, day, day).find((observance) => observance.place === id);
}

export function* prepareObservance(
  system: StarSystem,
  place: Place,
  day: number,
): Steps<Observance | undefined> {
  yield* roundsOf(system).prepareEvents(day);
  return observanceAt(system, place, day);
}

function roundsOf(system: StarSystem): Rounds {
  return new Rounds(system, "observances", ROUND_DAYS);
}

function keptIn(system: StarSystem, rounds: Rounds, round: number): Observance[] {
  const cities = system.places.filter(({ city }) => city !== null);
  const turn = cities.length > 0 ? wrapIndex(round, cities.length) : 0;
  const wantsFeast = wrapIndex(Math.floor(round / Math.max(1, cities.length)), 2) === 0;
  for (const { id, people } of [...cities.slice(turn), ...cities.slice(0, turn)]) {
    if (!people) continue;
    const seen = rounds.eventsOf(round).filter(({ seenFrom }) => seenFrom === id);
    const event = greatestHeeded(system, people, seen, wantsFeast);
    const custom = event && customFor(people, system, event);
    if (!event || !custom) continue;
    const kind = custom.brings;
    const name = nameFor(system, event, people, custom.name, round);
    const days = rounds.around(event.day, LASTS_DAYS[kind]);
    return [{ id: `${event.id}/${kind}`, event, people, kind, name, place: id, ...days }];
  }
  return [];
}

/** Where a feast is wanted, any event that brings one outranks those that bring fasts. */
function greatestHeeded(
  system: StarSystem,
  people: People,
  events: readonly SkyEvent[],
  wantsFeast: boolean,
): SkyEvent | undefined {
  const greatness = (event: SkyEvent) => ASPECTS[aspectOf(event)].greatness;
  const isFeast = (event: SkyEvent) => customFor(people, system, event)?.brings === "festival";
  const heeded = events
    .filter((event) => heeds(people, system, event))
    .sort((a, b) => greatness(b) - greatness(a));
  return (wantsFeast ? heeded.find(isFeast) : undefined) ?? heeded[0];
}

/** A custom's names go by the round, so that one kept twice running has two. */
function nameFor(
  system: StarSystem,
  event: SkyEvent,
  people: People,
  custom: string,
  round: number,
): string {
  const facts = factsOf(system, event, people);
  const names = SKY_VOICES[people].customs[custom]?.names ?? [];
  const fitting = names.filter((name) => canFill(name, facts));
  return spoken(filled(fitting[wrapIndex(system.n + round, fitting.length)] as string, facts));
}
