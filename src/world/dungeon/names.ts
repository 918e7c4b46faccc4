import {
  LANDS,
  LEGENDS,
  LOCAL_WORDS,
  NAME_SHAPES,
  OWNERS,
  PREFIXES,
  SUFFIXES,
  SYLLABLES,
} from "../../content/dungeons/names.ts";
import type { Environment, Structure } from "../../content/dungeons.ts";
import { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { capitalised } from "../../core/words.ts";

/** Each run of this many ids holds one name that is one of a kind. */
const LEGEND_RUN = 500;

/** How often a word is one of its environment's own. */
const LOCAL_LAND = 0.3;
const LOCAL_EPITHET = 0.5;

const lists = new Map<string, string[]>();

function entriesOf(list: string): string[] {
  const entries = lists.get(list) ?? list.split(/,\s+/);
  lists.set(list, entries);
  return entries;
}

export function rollDungeonName(
  dice: Dice,
  environment: Environment,
  structure: Structure,
): string {
  const local = LOCAL_WORDS[environment];
  const word = (common: string, own: string, share: number) =>
    dice.pick(entriesOf(dice.chance(share) ? own : common));
  const land = word(LANDS[structure], local.lands, LOCAL_LAND);
  const prefix = word(PREFIXES, local.prefixes, LOCAL_EPITHET);
  const suffix = word(SUFFIXES, local.suffixes, LOCAL_EPITHET);
  switch (dice.weighted(NAME_SHAPES)) {
    case "land":
      return land;
    case "prefixed":
      return `${prefix} ${land}`;
    case "suffixed":
      return `${land} of ${suffix}`;
    case "both":
      return `${prefix} ${land} of ${suffix}`;
    case "owned":
      return `${dice.pick(entriesOf(OWNERS))}'s ${land}`;
  }
}

/**
 * The name of a dungeon that is one of a kind. No two ids of a seed share one: the legends are dealt
 * from a shuffled pack, and each later deal sets them in a country of its own.
 */
export function legendaryNameOf(seed: Seed, id: number): string | undefined {
  const run = Math.floor((id - 1) / LEGEND_RUN);
  const chosen = Dice.at(seed, `dungeon/legend/${run}`).int(0, LEGEND_RUN - 1);
  if ((id - 1) % LEGEND_RUN !== chosen) return undefined;
  const pack = Dice.at(seed, "dungeon/legends").shuffled(entriesOf(LEGENDS));
  const legend = pack[run % pack.length];
  const deal = Math.floor(run / pack.length);
  return deal === 0 ? legend : `${legend}, in ${countryOf(deal)}`;
}

function countryOf(deal: number): string {
  const syllables = entriesOf(SYLLABLES);
  const digits = [...(deal + syllables.length).toString(syllables.length)];
  const spelt = digits.map((digit) => syllables[Number.parseInt(digit, syllables.length)]);
  return capitalised(`${spelt.join("")}th`);
}
