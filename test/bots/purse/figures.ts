/** What the careers of one seed come to, and whether those of many meet the targets. */
import { sumOf } from "../../../src/core/numbers.ts";
import { Career, UPGRADES } from "./career.ts";
import { LIVINGS } from "./livings.ts";

const FIRST_WITHIN = 3;
const ALL_TAKE = 40;
const MOST_SPREAD = 2;
/** A death on a first trip can cost any salvager the third, so this is the share that must manage it. */
const LEAST_PERCENT = 90;
const ALL_LIVINGS = Object.keys(LIVINGS);
const BEGINNERS_LIVINGS = ["mining", "prospecting", "salvage", "contracts"];
const PRICE_OF_ALL = sumOf(UPGRADES, ({ value }) => value);

/** With starting gear until the first upgrade, and with good gear for two trips, or one long one. */
export function livingFigures(seed) {
  const figures = {};
  for (const living of BEGINNERS_LIVINGS) {
    const career = new Career(seed, living, "starting");
    while (career.upgrades === 0 && career.trips < FIRST_WITHIN) {
      career.makeTrip();
      career.refit();
    }
    Object.assign(figures, accountOf(career, `starting ${living}`));
  }
  for (const living of ALL_LIVINGS) {
    const career = new Career(seed, living, "good");
    while (career.trips < (living === "scouring" ? 1 : 2)) career.makeTrip();
    Object.assign(figures, accountOf(career, `good ${living}`));
  }
  return figures;
}

function accountOf({ earned, captain, voyage, trips, upgrades }, name) {
  const account = { credits: earned, seconds: captain.seconds, days: voyage.day, trips, upgrades };
  return Object.fromEntries(Object.entries(account).map(([what, n]) => [`${name} ${what}`, n]));
}

export function judgeLivings(all) {
  const total = (name, what) => sumOf(all, (figures) => figures[`${name} ${what}`]);
  const per = (name, what) => total(name, "credits") / total(name, what);
  const rates = (gear, livings) => {
    const names = livings.map((living) => `${gear} ${living}`);
    const minutely = names.map((name) => 60 * per(name, "seconds"));
    return [
      ...names.flatMap((name, index) => [
        { what: `${name}, credits a minute`, value: minutely[index] },
        { what: `${name}, credits a day`, value: per(name, "days") },
        { what: `${name}, credits a trip`, value: per(name, "trips") },
      ]),
      spreadOf(`${gear} gear`, minutely),
    ];
  };
  const firstUpgrade = (living) => ({
    what: `${living}, % with an upgrade within ${FIRST_WITHIN} trips`,
    value:
      (100 * all.filter((each) => each[`starting ${living} upgrades`] > 0).length) / all.length,
    atLeast: LEAST_PERCENT,
  });
  const everyUpgrade = (living) => ({
    what: `${living}, trips in good gear to pay for every upgrade`,
    value: PRICE_OF_ALL / per(`good ${living}`, "trips"),
    atLeast: ALL_TAKE,
  });
  return [
    ...rates("starting", BEGINNERS_LIVINGS),
    ...rates("good", ALL_LIVINGS),
    ...BEGINNERS_LIVINGS.map(firstUpgrade),
    ...ALL_LIVINGS.map(everyUpgrade),
  ];
}

/** One trip short of the target, in relics from the first day. Seeds take the livings in turn. */
export function careerFigures(seed) {
  const living = Number(seed) % ALL_LIVINGS.length;
  const career = new Career(seed, ALL_LIVINGS[living], "relics");
  while (career.trips < ALL_TAKE - 1) {
    career.makeTrip();
    career.refit();
  }
  const { earned, upgrades, captain, voyage } = career;
  return { living, credits: earned, upgrades, minutes: captain.seconds / 60, days: voyage.day };
}

/** A bot that stays far from a shipyard buys little, so its earnings are judged too. */
export function judgeCareers(all) {
  const byLiving = [...Map.groupBy(all, ({ living }) => ALL_LIVINGS[living])];
  const per = (careers, what) =>
    sumOf(careers, ({ credits }) => credits) / sumOf(careers, (figures) => figures[what]);
  const most = (careers, what) => Math.max(...careers.map((figures) => figures[what]));
  return [
    ...byLiving.flatMap(([name, careers]) => [
      { what: `${name}, credits a minute`, value: per(careers, "minutes") },
      { what: `${name}, credits a day`, value: per(careers, "days") },
      { what: `${name}, most credits`, value: most(careers, "credits"), atMost: PRICE_OF_ALL },
      {
        what: `${name}, most upgrades`,
        value: most(careers, "upgrades"),
        atMost: UPGRADES.length - 1,
      },
    ]),
    spreadOf(
      "whole careers",
      byLiving.map(([, careers]) => per(careers, "minutes")),
    ),
  ];
}

function spreadOf(name, minutely) {
  const value = Math.max(...minutely) / Math.min(...minutely);
  return { what: `${name}, best minute over worst`, value, atMost: MOST_SPREAD };
}
