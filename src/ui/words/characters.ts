/** What the game says about a character. */
import { counted } from "../../core/words.ts";
import type { PlaceNames } from "../../game/voyage/place-names.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SPANS = [
  { unit: "year", length: 365 * DAY },
  { unit: "month", length: 30 * DAY },
  { unit: "day", length: DAY },
  { unit: "hour", length: HOUR },
  { unit: "minute", length: MINUTE },
];

/** "landed on Halcyon", "in the wreck of the Patient Ember". */
export function whereabouts({ wreck, city, place, placeType, isLanded }: PlaceNames): string {
  if (wreck !== undefined) return `in the wreck of ${theShip(wreck)}`;
  if (city !== undefined) return `in ${city}`;
  if (placeType === "station") return isLanded ? `docked at ${place}` : `off ${place}`;
  if (placeType === "belt") return `among the rocks of ${place}`;
  return isLanded ? `landed on ${place}` : `in orbit round ${place}`;
}

/** Not "the The Auk", nor "the Feed the Furnace". */
export function theShip(name: string): string {
  return /^(\w+ )?the /i.test(name) ? name : `the ${name}`;
}

/** "just now", "3 hours ago". */
export function timeSince(then: Date, now: Date): string {
  const elapsed = now.getTime() - then.getTime();
  const span = SPANS.find(({ length }) => elapsed >= length);
  return span ? `${counted(Math.floor(elapsed / span.length), span.unit)} ago` : "just now";
}
