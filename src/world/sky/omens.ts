/**
 * Omens over wrecks. A planet shares its omens with its moons and stations, and has at most one in
 * each round: from an event that it takes part in or sees, or else one in the sign where it stands.
 */
import { ASPECTS, type Mood } from "../../content/sky/aspects.ts";
import { OMEN_NAMES, OMEN_SIGNS } from "../../content/sky/omens.ts";
import { Dice } from "../../core/dice.ts";
import { Recent } from "../../core/recent.ts";
import { placeIn } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { longitudeOf } from "./longitudes.ts";
import { eventTitle } from "./names.ts";
import { aspectOf } from "./portent.ts";
import { covers, type Days, Rounds } from "./rounds.ts";
import { signAt } from "./signs.ts";
import type { SkyEvent } from "./types.ts";

export interface Omen extends Days {
  event: SkyEvent;
  mood: Mood;
  /** As it stands in the middle of a sentence: "the Knocking". */
  name: string;
  /** "Vael meets Oss in the Ladle, and the wrecks are knocking." */
  statement: string;
  /** The ids of the places that it lies over. */
  places: string[];
}

const ROUND_DAYS = 24;
const LASTS_DAYS = 9;
/** A little over half, since fewer events stir than quieten. */
const STIRRED_CHANCE = 0.55;

const recent = new Recent<Omen[]>(1024);

export function omenOver(system: StarSystem, placeId: string, day: number): Omen | undefined {
  const place = placeIn(system, placeId);
  return place && omensOf(system, headOf(place), day, day)[0];
}

/** Those with any of their days from `fromDay` through `toDay`, in order. */
export function omensIn(system: StarSystem, fromDay: number, toDay: number): Omen[] {
  return [...new Set(system.places.map(headOf))]
    .flatMap((head) => omensOf(system, head, fromDay, toDay))
    .sort((a, b) => a.firstDay - b.firstDay);
}

/** The planet or belt whose omens a place shares. */
function headOf(place: Place): string {
  return place.parent ?? place.lagrange?.of ?? place.id;
}

function omensOf(system: StarSystem, head: string, fromDay: number, toDay: number): Omen[] {
  const rounds = new Rounds(system, `omens/${head}`, ROUND_DAYS);
  const inRound = (round: number) =>
    recent.get(`${system.seed}/${system.n}/${head}/${round}`, () =>
      castIn(system, head, rounds, round),
    );
  return rounds
    .spanning(fromDay, toDay)
    .flatMap(inRound)
    .filter((omen) => covers(omen, fromDay, toDay));
}

function castIn(system: StarSystem, head: string, rounds: Rounds, round: number): Omen[] {
  const dice = Dice.at(system.seed, `system/${system.n}/omens/${head}/${round}`);
  const places = system.places.filter((place) => headOf(place) === head).map(({ id }) => id);
  // The sky has more of one mood than the other, so each round listens for only one.
  const mood: Mood = dice.chance(STIRRED_CHANCE) ? "stirred" : "quiet";
  const events = rounds.eventsOf(round).filter((each) => ASPECTS[aspectOf(each)].mood === mood);
  const event =
    events.find(({ bodies }) => bodies.some((id) => places.includes(id))) ??
    events.find(({ seenFrom }) => places.includes(seenFrom)) ??
    events.find((each) => standsIn(system, head, each));
  if (!event) return [];
  // One event goes by one name, wherever it is felt.
  const name = Dice.at(system.seed, `sky/${event.id}/omen`).pick(OMEN_NAMES[aspectOf(event)]);
  const statement = `${eventTitle(system, event)}, ${dice.pick(OMEN_SIGNS[mood])}.`;
  return [{ event, mood, name, statement, places, ...rounds.around(event.day, LASTS_DAYS) }];
}

/** Whether a place is seen in the same sign as an event. A belt runs through them all. */
function standsIn(system: StarSystem, place: string, { seenFrom, day, sign }: SkyEvent): boolean {
  if (placeIn(system, place)?.type === "belt") return true;
  return signAt(system, longitudeOf(system, seenFrom, place, day)).name === sign;
}
