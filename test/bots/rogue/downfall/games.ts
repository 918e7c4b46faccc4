/** Whole games of the downfall pack. */
import { DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { edited, playGame } from "../games.ts";
import { Adventurer } from "./adventurer.ts";

/** One seed in so many is played in each style, and the rest recklessly: long games are costly. */
const STYLE_EVERY = { thorough: 100, careful: 50, diver: 5 };

/** The downfall pack with a hero who can't well lose. Nothing else about it is changed. */
export const PALADIN = edited(DOWNFALL, [
  [
    "cre.cfg",
    /(human adventurer\s+dsp .*\s+stats) .*\s+mp \d+/,
    "$1 2000 1d3 60 30 12 10\n    mp 80",
  ],
  ["init.cfg", /^kit weapon +knife.*/m, "kit weapon knife damage_plus 40 equipped"],
]);

export function playDownfall(seed, { pack = DOWNFALL, style = styleOf(seed), watch } = {}) {
  return playGame(seed, { pack, watch, bot: (...senses) => new Adventurer(...senses, style) });
}

function styleOf(seed) {
  return Object.keys(STYLE_EVERY).find((style) => seed % STYLE_EVERY[style] === 0) ?? "reckless";
}
