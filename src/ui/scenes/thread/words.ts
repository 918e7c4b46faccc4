/** The thread in words: where things stand, and what to do about it. */
import { BRASS_COLOUR } from "../../../art/thread/instrument.ts";
import { PRIVILEGES, RANKS } from "../../../content/contracts/ranks.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import type { Venue } from "../../../content/thread/keepers.ts";
import { type Line, span } from "../../../core/spans.ts";
import { grouped, listed } from "../../../core/words.ts";
import { standingWith } from "../../../game/contracts/standing.ts";
import { hulkOf } from "../../../game/thread/hulks.ts";
import { finaleFor } from "../../../game/thread/progress.ts";
import { type Appointment, soughtPiece } from "../../../game/thread/state.ts";
import { holyDayFor, isAsking, type KeptPiece, questionFor } from "../../../game/thread/terms.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { definite } from "../../../world/phrases.ts";
import { ruinAt } from "../../../world/ruin/sites.ts";
import { placeIn, systemOf } from "../../../world/space/system.ts";
import type { Piece } from "../../../world/thread/types.ts";
import { standingText } from "../../words/contracts/names.ts";
import { dayNumber } from "../../words/days.ts";

export const ORRERY_SIGN = span("☼", BRASS_COLOUR);

export function engraved(text: string): Line {
  return [span(`“${text}”`, BRASS_COLOUR)];
}

/** What to do next, in a sentence or two. */
export function advice(voyage: Voyage): string {
  const { search, appointment } = voyage.thread;
  const piece = soughtPiece(voyage);
  if (!piece) return appointment ? summons(voyage, appointment) : "";
  if (search.insight === "riddle")
    return "The maps and the almanac will answer this. So will any scholar, for a fee.";
  const system = systemOf(voyage.seed, piece.system);
  if (search.insight === "system")
    return `It is somewhere in the ${system.name} system. Count the worlds outward from the star.`;
  if (piece.type === "graveyard") return hulkAdvice(voyage, piece, piece.title);
  if (piece.type === "seat")
    return search.hasMetKeeper ? termsOf(voyage, piece) : introduction(voyage, piece);
  const place = placeIn(system, piece.place);
  const ruin = place && ruinAt(system, place);
  const where = ruin?.hasSecretRoom
    ? "Search the walls for a secret room."
    : "It lies far from the way in.";
  return `Land on ${place?.name}, in the ${system.name} system, and go down into ${definite(ruin?.name ?? "ruin")}. ${where}`;
}

export function bodiesOf(voyage: Voyage): string {
  const { system: n, bodies } = finaleFor(voyage);
  const system = systemOf(voyage.seed, n);
  return listed(bodies.map((id) => placeIn(system, id)?.name ?? "the sun"));
}

export function vantageOf(voyage: Voyage): string {
  const { system, seenFrom } = finaleFor(voyage);
  return placeName(voyage, system, seenFrom);
}

/** What a keeper wants, and how far you are from it. */
export function termsOf(voyage: Voyage, piece: KeptPiece): string {
  const { search } = voyage.thread;
  const { name, way, people, price, token, venue } = piece.keeper;
  const where = `at the ${doorOf(venue)} in ${cityName(voyage, piece.system, piece.place)}`;
  switch (way) {
    case "price":
      return `${name} wants ${grouped(price)} credits, ${where}. You have ${grouped(voyage.credits)}.`;
    case "standing":
      return `${name}, ${where}, gives it only to the trusted. ${standingNote(voyage, piece)}`;
    case "salvage":
      return search.hasToken
        ? `Take ${token} to ${name}, ${where}.`
        : hulkAdvice(voyage, piece, token);
    case "festival": {
      const { name: day, place, firstDay, lastDay } = holyDayFor(voyage, piece);
      return `The next ${PEOPLES[people].name} holy day here is ${day}, from day ${dayNumber(firstDay)} to day ${dayNumber(lastDay)}. Keep it at the temple in ${cityName(voyage, piece.system, place)}.`;
    }
    case "question":
      if (!isAsking(voyage, piece))
        return `${name} will ask again on day ${dayNumber(search.barredUntil)}.`;
      return `${name} asks on what day this is next seen: ${questionFor(voyage, piece).title}. This system's almanac has it.`;
  }
}

function summons(voyage: Voyage, { day, sign, toleranceDeg }: Appointment): string {
  const system = systemOf(voyage.seed, finaleFor(voyage).system);
  return `Be at ${vantageOf(voyage)}, in the ${system.name} system, on day ${dayNumber(day)}, landed or in orbit. In its sky ${bodiesOf(voyage)} will stand within ${toleranceDeg}°, in ${sign}.`;
}

function introduction(voyage: Voyage, piece: KeptPiece): string {
  const { name, role, venue, way } = piece.keeper;
  const system = systemOf(voyage.seed, piece.system);
  const where = `${cityName(voyage, piece.system, piece.place)}, in the ${system.name} system`;
  const bar =
    way === "standing" ? ` The palace is for the trusted. ${standingNote(voyage, piece)}` : "";
  return `Ask for ${name}, the ${role}, at the ${doorOf(venue)} in ${where}.${bar}`;
}

function standingNote(voyage: Voyage, { keeper: { people } }: KeptPiece): string {
  const [standing, needed] = [standingWith(voyage, people), RANKS[PRIVILEGES.palace].from];
  if (standing >= needed) return "You are one of them.";
  return `Your standing with the ${PEOPLES[people].name} is ${standingText(standing)} of ${needed}, and their contracts raise it.`;
}

function hulkAdvice(voyage: Voyage, { system }: Piece, thing: string): string {
  const hulk = hulkOf(voyage);
  if (!hulk)
    return `Go to the ${systemOf(voyage.seed, system).name} system, and listen for the wreck that has ${thing} aboard.`;
  const from = hulk.firstDay > voyage.day ? ` from day ${dayNumber(hulk.firstDay)}` : "";
  return `Fetch ${thing} from ${definite(hulk.name)}, at ${placeName(voyage, system, hulk.place)}. Its beacon calls${from} until day ${dayNumber(hulk.lastDay)}; after that, scavengers will move it to another wreck.`;
}

function doorOf(venue: Venue): string {
  return venue === "scholar" ? "scholar's" : venue;
}

function placeName({ seed }: Voyage, system: number, id: string): string {
  return placeIn(systemOf(seed, system), id)?.name ?? id;
}

function cityName({ seed }: Voyage, system: number, id: string): string {
  const place = placeIn(systemOf(seed, system), id);
  return place?.city === place?.name ? `${place?.city}` : `${place?.city}, on ${place?.name}`;
}
