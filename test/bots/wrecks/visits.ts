/** Single visits to wrecks and ruins, and what came of them. */
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { finished } from "../../../src/core/gradual.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { beginCrawl } from "../../../src/game/crawl/begin.ts";
import { exploredShare } from "../../../src/game/crawl/explored.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { leadInFlight } from "../../../src/game/guide/lead-in-flight.ts";
import { situationOf } from "../../../src/game/guide/situation.ts";
import { creditsOf, typicalPrice } from "../../../src/game/items/prices.ts";
import { boardWreck, followTipOff } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { makingRuin } from "../../../src/world/ruin/generate.ts";
import { ruinAt } from "../../../src/world/ruin/sites.ts";
import { derelictOf } from "../../../src/world/space/beacon-wreck.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { patient, playOut } from "../salvager.ts";

const MOST_COMMANDS = 6000;
const MOST_VISITS = 20;
const CLEARED_SHARE = 0.95;

/** The two ways that a new game comes to its first wreck. Each returns the voyage, aboard. */
export const FIRST_WRECKS = {
  "tip-off": (seed) => {
    const voyage = newGame(seed);
    followTipOff(voyage);
    return voyage;
  },
  "first steps": (seed) => {
    const voyage = newGame(seed);
    playVoyage(voyage, { type: "sit" });
    playVoyage(voyage, { type: "takeOff" });
    const lead = () => leadInFlight(situationOf(voyage));
    if (lead().type === "travel") playVoyage(voyage, { type: "travel", place: lead().place.id });
    const { destination } = lead();
    if (destination?.type !== "wreck") throw new Error("the first steps lead to no wreck");
    boardWreck(voyage, destination.at.beacon);
    return voyage;
  },
};

function newGame(seed) {
  return newVoyage(seed, { name: "Tester", people: peopleOf(seed), ship: "Tin Heron" });
}

function peopleOf(seed) {
  return Dice.at(seed, "bot/people").pick(ALL_PEOPLES);
}

/** Plays the wreck that a voyage is aboard. The haul counts nothing for an artifact yet to be appraised. */
export function salvage(voyage, bot) {
  const { boarding, gained } = playOut(voyage, bot);
  const haul = sumOf(gained, (stack) => creditsOf(typicalPrice(stack)) ?? 0);
  return { isOut: boarding.ending !== "died", explored: boarding.explored, haul };
}

/** A beacon like any other, but of a danger that you choose. */
function beaconOf(seed, danger) {
  return { id: "w1-5a", people: peopleOf(seed), danger };
}

/** Goes back to one wreck in starting gear, sleeping between visits, until nearly all of it is seen. */
export function wearDown(seed, danger) {
  const voyage = newGame(seed);
  const beacon = { ...beaconOf(seed, danger), place: voyage.whereabouts.place, lastDay: 0 };
  for (let visits = 1; ; visits++) {
    boardWreck(voyage, beacon);
    const { ending, explored } = playOut(voyage, patient).boarding;
    const isDead = ending === "died";
    const isCleared = !isDead && explored >= CLEARED_SHARE;
    if (isDead || isCleared || visits === MOST_VISITS)
      return { isCleared, isDead, visits, days: voyage.day };
  }
}

/** What there is to go into at any danger. */
export const SITES = {
  wreck: (seed, danger) => derelictOf(seed, beaconOf(seed, danger)),
  ruin: (seed, danger) => finished(makingRuin(seed, { ...anyRuinOf(seed), danger })),
};

function anyRuinOf(seed) {
  const dice = Dice.at(seed, "bot/ruin");
  for (;;) {
    const system = systemOf(seed, dice.int(1, galaxyOf(seed).systems.length));
    const site = ruinAt(system, dice.pick(system.places));
    if (site) return site;
  }
}

/** One visit, with no birth sign and no omen, by someone who has never met a monster. */
export function visit(seed, found, gear, bot) {
  const crawl = beginCrawl(found, { gear, lore: {} }, Dice.at(seed, "bot/visit"));
  let damage = 0;
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const events = play(crawl, bot(crawl));
    damage += sumOf(events, (event) => (event.type === "hurt" ? event.dealt : 0));
    const end = events.find(({ type }) => type === "ended");
    if (end) return { isOut: end.ending === "left", explored: exploredShare(crawl), damage };
  }
  throw new Error(`the bot is stuck on turn ${crawl.turn} in ${found.name}`);
}
