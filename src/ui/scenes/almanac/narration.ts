/** The almanac in words. */
import { lineText } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import type { Prospect } from "../../../game/sky/forecast.ts";
import { longitudeOf } from "../../../world/sky/longitudes.ts";
import { signAt } from "../../../world/sky/signs.ts";
import { STAR } from "../../../world/sky/types.ts";
import { wanderersOf } from "../../../world/sky/vantages.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import type { Narration } from "../../reader/narration.ts";
import { dayName } from "../../words/days.ts";
import { SIEVES } from "./listing.ts";
import type { Spread } from "./spread.ts";
import { bringsOf, factsOn, loreOn, MARKS, REACHES, titleOf } from "./words.ts";

const MARK = new RegExp(`^[${lineText(Object.values(MARKS))}] `);

export function narrateAlmanac({ voyage, listing, clock, shelf }: Spread): Narration {
  const { system, prospects, chosen, picked, voice } = listing;
  const filters = SIEVES.map((sieve) => listing.filterName(sieve)).join("; ");
  const isOnEvent = !chosen || clock.wanted === chosen.event.day;
  const inFull = (prospect: Prospect) =>
    [...factsOn(voyage, system, prospect).slice(1), ...loreOn(system, prospect, voice)].map(
      (line) => lineText(line).replace(MARK, "").trim(),
    );
  return {
    status: [
      `The sky of ${system.name}, almanac ${shelf.index + 1} of ${shelf.count}. Today is ${dayName(voyage.day).toLowerCase()}.`,
      `${counted(prospects.length, "event")}, listing ${filters}.`,
      ...(isOnEvent ? [] : [skyInWords(system, chosen.vantage, clock.wanted)]),
    ],
    items: prospects.map((each) => inBrief(system, each)),
    detail: chosen && inFull(chosen),
    focus: chosen && picked,
  };
}

function inBrief(system: StarSystem, prospect: Prospect): string {
  const { event, vantage, reach } = prospect;
  const notes = [`from ${vantage.name}`, ...bringsOf(prospect), REACHES[reach].text];
  return `${dayName(event.day)}: ${titleOf(system, event)}, ${notes.join(", ")}.`;
}

/** What the orrery shows: the sign that each light stands in. */
function skyInWords(system: StarSystem, from: Place, day: number): string {
  const lights = [{ id: STAR, name: "the sun" }, ...wanderersOf(system, from)].map(
    ({ id, name }) => `${name} in ${signAt(system, longitudeOf(system, from.id, id, day)).name}`,
  );
  return `${dayName(day)}, from ${from.name}: ${lights.join(", ")}.`;
}
