/** The balance of wrecks, ruins and weapons. docs/balance.md gives the method and the figures. */
import { MAX_DANGER } from "../../../src/content/dangers.ts";
import { KIT } from "../../../src/content/weapons.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { startingGear } from "../../../src/game/items/gear.ts";
import { careful, newcomer, reckless, veteran } from "../salvager.ts";
import { duelAll, MATCHES, standings } from "../wrecks/duels.ts";
import { goodGear } from "../wrecks/outfits.ts";
import { FIRST_WRECKS, SITES, salvage, visit, wearDown } from "../wrecks/visits.ts";

const DANGERS = Array.from({ length: MAX_DANGER }, (_, index) => index + 1);
const HARD_DANGERS = [3, MAX_DANGER];
const FIRST_TIMERS = { careful, newcomer, reckless };
const FIRST_TARGETS = {
  careful: { out: { atLeast: 85 }, seen: { atLeast: 90 }, haul: { atLeast: 200 } },
  newcomer: { out: { atLeast: 75 } },
  reckless: { out: { atMost: 60 } },
};
/** Under a symbol, a seed's details reach `judge` without being printed. */
const DETAILS = Symbol("details");

export const WRECK_RUNS = {
  "first-wrecks": {
    about: "Plays both first wrecks carefully, as a newcomer, and recklessly",
    count: 200,
    play: playFirstWrecks,
    judge: (all) => firstWreckCases().flatMap((each) => judgeFirstWreck(all, each)),
  },
  dangers: {
    about: "Plays a wreck and a ruin of each danger in starting gear, and the worst in good gear",
    count: 200,
    play: playDangers,
    judge: (all) => Object.keys(SITES).flatMap((site) => judgeDangers(all, site)),
  },
  patience: {
    about: "Wears a hard wreck down in starting gear, going out to sleep after each fight",
    count: 200,
    play: playPatiently,
    judge: (all) => HARD_DANGERS.flatMap((danger) => judgePatience(all, danger)),
  },
  duels: {
    about: "Sets every kind of weapon against every monster",
    count: 200,
    play: (seed) => ({ matches: MATCHES.length, [DETAILS]: duelAll(seed) }),
    judge: (all) => judgeDuels(standings(all.map((figures) => figures[DETAILS]))),
  },
};

function firstWreckCases() {
  return Object.keys(FIRST_WRECKS).flatMap((way) =>
    Object.keys(FIRST_TIMERS).map((bot) => ({ way, bot, name: `${way} ${bot}` })),
  );
}

function playFirstWrecks(seed) {
  const results = firstWreckCases().map(({ way, bot, name }) => [
    name,
    salvage(FIRST_WRECKS[way](seed), FIRST_TIMERS[bot]),
  ]);
  return figuresOf(results, "haul");
}

function judgeFirstWreck(all, { bot, name }) {
  const { out, seen, haul } = FIRST_TARGETS[bot];
  const results = resultsOf(all, name);
  const escapes = results.filter(({ isOut }) => isOut);
  return [
    { what: `${name}, % out`, value: percent(results, "isOut"), ...out },
    { what: `${name}, % seen by those`, value: percent(escapes, "explored"), ...seen },
    { what: `${name}, their haul`, value: mean(escapes, "haul"), ...haul },
  ];
}

function playDangers(seed) {
  const results = Object.entries(SITES).flatMap(([site, build]) => {
    const found = DANGERS.map((danger) => build(seed, danger));
    return [
      ...found.map((each) => [
        `${site} ${each.danger}`,
        visit(seed, each, startingGear(), veteran),
      ]),
      [`${site} good`, visit(seed, found.at(-1), goodGear(seed), veteran)],
    ];
  });
  return figuresOf(results, "damage");
}

function judgeDangers(all, site) {
  const ladder = DANGERS.map((danger) => resultsOf(all, `${site} ${danger}`));
  const rises = ladder
    .slice(1)
    .map((results, below) => percent(ladder[below], "explored") - percent(results, "explored"));
  const describe = (name, results, out, seen) => [
    { what: `${name}, % out`, value: percent(results, "isOut"), ...out },
    { what: `${name}, % seen`, value: percent(results, "explored"), ...seen },
    { what: `${name}, damage`, value: mean(results, "damage") },
  ];
  const good = resultsOf(all, `${site} good`);
  return [
    ...ladder.flatMap((results, below) =>
      describe(`${site} ${below + 1}`, results, results === ladder.at(-1) && { atMost: 49.9 }),
    ),
    { what: `${site}, least fall in % seen per danger`, value: Math.min(...rises), atLeast: 1 },
    ...describe(`${site} ${MAX_DANGER} in good gear`, good, { atLeast: 70 }, { atLeast: 70 }),
  ];
}

function playPatiently(seed) {
  const results = HARD_DANGERS.map((danger) => [`days at ${danger}`, wearDown(seed, danger)]);
  return figuresOf(results, "days");
}

function judgePatience(all, danger) {
  const results = resultsOf(all, `days at ${danger}`);
  const cleared = results.filter(({ isCleared }) => isCleared);
  const target = danger === MAX_DANGER && { atMost: 25 };
  return [
    { what: `danger ${danger}, % cleared`, value: percent(results, "isCleared"), ...target },
    { what: `danger ${danger}, % dead`, value: percent(results, "isDead") },
    { what: `danger ${danger}, visits to clear`, value: mean(cleared, "visits") },
    { what: `danger ${danger}, days to clear`, value: mean(cleared, "days") },
  ];
}

/** The kit is free and never lost, so it alone may be outclassed. */
function judgeDuels(table) {
  const isIdle = ({ kind, bestIn, outclassedBy }) =>
    bestIn.length === 0 && outclassedBy && !Object.values(KIT).includes(kind);
  const mostWins = Math.max(...table.map(({ bestIn }) => bestIn.length));
  return [
    ...table.map((standing) => ({ what: inWords(standing), value: standing.bestIn.length })),
    {
      what: "% of matches that one kind is best in",
      value: (100 * mostWins) / MATCHES.length,
      atMost: 33,
    },
    { what: "kinds with no niche, the kit apart", value: table.filter(isIdle).length, atMost: 0 },
  ];
}

function inWords({ kind, cost, bestIn, outclassedBy }) {
  const monsters = [...new Set(bestIn.map(({ monster }) => monster))].join(", ") || "nothing";
  const slight = outclassedBy ? `, never better than ${outclassedBy}` : "";
  return `${kind} (costs ${cost.toFixed(1)}${slight}) is best against ${monsters}`;
}

/** One figure from each named result is printed. */
function figuresOf(results, figure) {
  const printed = results.map(([name, result]) => [name, result[figure]]);
  return { ...Object.fromEntries(printed), [DETAILS]: Object.fromEntries(results) };
}

function resultsOf(all, name) {
  return all.map((figures) => figures[DETAILS][name]);
}

function mean(results, figure) {
  return sumOf(results, (result) => Number(result[figure])) / Math.max(1, results.length);
}

function percent(results, figure) {
  return 100 * mean(results, figure);
}
