/** What a city's quarters and buildings are called, in the manner of those who live there. */
import { TONGUES } from "../../content/names/tongues.ts";
import type { People } from "../../content/peoples.ts";
import type { BuildingKind } from "../../content/town/buildings.ts";
import { SIGNWRITING } from "../../content/town/names.ts";
import type { QuarterKind } from "../../content/town/quarters.ts";
import type { Dice } from "../../core/dice.ts";
import { isDecent } from "../names/decency.ts";
import { Grammar } from "../names/grammar.ts";
import { LONGEST_NAME } from "../names/name.ts";

/** A syllable said twice, or a word that comes back ("The Tongs and Tongs"). */
const ECHO = /(\w{2,5})\1|\b(\w{3,}).*\b\2/i;

const grammars = new Map<string, Grammar>();

export function nameQuarter(dice: Dice, people: People, kind: QuarterKind): string {
  return rollSign(dice, people, SIGNWRITING[people].quarters[kind]);
}

export function nameBuilding(dice: Dice, people: People, kind: BuildingKind): string {
  return rollSign(dice, people, SIGNWRITING[people].buildings[kind]);
}

function rollSign(dice: Dice, people: People, shapes: string): string {
  const key = `${people}/${shapes}`;
  const grammar = grammars.get(key) ?? grammarOf(people, shapes);
  grammars.set(key, grammar);
  for (;;) {
    const name = grammar.roll(dice, "place");
    if (name.length <= LONGEST_NAME.place && !ECHO.test(name) && isDecent(name)) return name;
  }
}

/** The people's tongue, with signs of these shapes as its only names for places. */
function grammarOf(people: People, shapes: string): Grammar {
  const parts = { ...SIGNWRITING[people].parts, signboard: shapes };
  return Grammar.ofPlaces(TONGUES[people], { "{signboard}": 1 }, parts);
}
