import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES, PEOPLES } from "../../../src/content/peoples.ts";
import { SHOPS } from "../../../src/content/town/buildings.ts";
import { ROLES } from "../../../src/content/town/roles.ts";
import { TALK } from "../../../src/content/town/talk.ts";
import { Dice } from "../../../src/core/dice.ts";
import { definite, degrees, duration, headcount, spelt } from "../../../src/world/phrases.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { routeBetween } from "../../../src/world/space/routes.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { temperatureOn } from "../../../src/world/space/temperature.ts";
import { circumstancesOf } from "../../../src/world/town/talk/circumstances.ts";
import { factsOf } from "../../../src/world/town/talk/facts.ts";
import { directions, greeting, smallTalk } from "../../../src/world/town/talk.ts";
import { townOf } from "../../../src/world/town/town.ts";

const galaxy = galaxyOf("1312");
const everyPlace = galaxy.systems
  .map(({ n }) => systemOf("1312", n))
  .flatMap((system) => system.places.map((place) => ({ system, place, day: system.n * 7.5 })))
  .filter(({ place }) => place.city);
const sampleOf = (people) =>
  Dice.at("1", people)
    .shuffled(everyPlace.filter(({ place }) => place.people === people))
    .slice(0, 8);
/** Eight cities of each people, and some that are near a border. */
const settings = [
  ...ALL_PEOPLES.flatMap(sampleOf),
  ...everyPlace.filter(({ system }) => system.rival).slice(0, 12),
].map((setting) => ({ ...setting, town: townOf(setting.system, setting.place) }));

const FIFTY = Array.from({ length: 50 }, (_, nth) => nth);
const linesIn = (part) =>
  typeof part === "string" ? [part] : Object.values(part).flatMap(linesIn);
const repeatsIn = (lines) => lines.length - new Set(lines).size;
const factsIn = (setting, roll = 0) => factsOf(setting, Dice.at("1", `facts/${roll}`));
const passerBy = (town) => ({ role: "passer-by", quarter: town.quarters[0] });

/** Half are passers-by, and the rest stand in the street or indoors. */
function anyone(dice, { quarters, buildings, residents }) {
  const quarter = dice.pick(quarters);
  if (dice.chance(0.5)) return { role: "passer-by", quarter };
  if (dice.chance(0.5)) return { role: dice.pick(residents).role, quarter };
  return { role: dice.pick(Object.keys(ROLES)), quarter, building: dice.pick(buildings) };
}

const strolls = settings.map((setting) => {
  const dice = Dice.at("1", setting.town.name);
  return FIFTY.map((nth) => smallTalk(setting, anyone(dice, setting.town), nth));
});

describe("small talk", () => {
  test("no line is written twice", () => {
    expect(repeatsIn(linesIn(TALK))).toBe(0);
  });

  test("fifty passers-by in one quarter say fifty things", () => {
    for (const setting of settings) {
      expect(repeatsIn(FIFTY.map((nth) => smallTalk(setting, passerBy(setting.town), nth)))).toBe(
        0,
      );
    }
  });

  test("forty calls from house to house hear forty things", () => {
    for (const setting of settings) {
      const building = setting.town.buildings.find(({ kind }) => kind === "house");
      const call = (nth) => smallTalk(setting, { role: "householder", building }, nth);
      expect(repeatsIn(FIFTY.slice(0, 40).map(call))).toBe(0);
    }
  });

  test("fifty conversations with anyone repeat less than once, on average", () => {
    expect(strolls.map(repeatsIn).reduce((a, b) => a + b)).toBeLessThan(strolls.length);
  });

  test("is short, in whole sentences, with every gap filled", () => {
    const isFit = (line) =>
      /^[A-Z\d][^{}]{5,150}[.?!]$/.test(line) && !/undefined|NaN|null|the the/i.test(line);
    expect(strolls.flat().filter((line) => !isFit(line))).toEqual([]);
  });

  test("every gap that is written can be filled somewhere", () => {
    const known = settings.flatMap((setting) => Object.entries(factsIn(setting)));
    const fillable = new Set(["here", ...known.filter(([, words]) => words).map(([gap]) => gap)]);
    const lines = Object.values(TALK).flatMap((voice) => linesIn({ ...voice, directions: [] }));
    const gaps = lines.join().match(/(?<=\{)[^}]*/g);
    expect(gaps.filter((gap) => !fillable.has(gap))).toEqual([]);
  });

  test("speaks of the speaker's work, then of their quarter", () => {
    const [setting] = settings;
    const voice = TALK[setting.town.people];
    const guard = { role: "guard", quarter: { name: "{here}", kind: "poor" } };
    expect(voice.roles.guard).toContain(smallTalk(setting, guard, 0));
    expect(voice.quarters.poor).toContain(smallTalk(setting, guard, 1));
  });

  test("makes no remark that belongs to another world or another day", () => {
    for (const [at, setting] of settings.entries()) {
      const apt = circumstancesOf(setting);
      const untrue = Object.entries(TALK[setting.town.people].circumstances)
        .filter(([name]) => !apt.includes(name))
        .flatMap(([, lines]) => lines);
      expect(strolls[at].filter((line) => untrue.includes(line))).toEqual([]);
    }
  });
});

describe("what is said is true", () => {
  const siteCalled = (name) => galaxy.systems.find((site) => site.name === name);
  const laneTo = ({ n }, name) => {
    const ends = [n, siteCalled(name).n];
    return galaxy.lanes.find(
      ({ from, to }) => from !== to && ends.includes(from) && ends.includes(to),
    );
  };
  const each = settings.flatMap((setting) =>
    [0, 1].map((roll) => ({ ...setting, facts: factsIn(setting, roll) })),
  );

  test("of lanes, borders and seats", () => {
    for (const { system, town, facts } of each) {
      expect(facts.laneDays).toBe(duration(laneTo(system, facts.neighbour).days));
      expect(siteCalled(facts.seat)).toMatchObject({ kind: "seat", people: town.people });
      expect(siteCalled(facts.farSeat).kind).toBe("seat");
      expect(PEOPLES[siteCalled(facts.farSeat).people].name).toBe(facts.farPeople);
      const jumpsTo = (name) => routeBetween(galaxy, system.n, siteCalled(name).n).systems.length;
      expect(facts.foreignJumps).toBe(spelt(jumpsTo(facts.foreign), "jump"));
      if (facts.seatJumps) expect(facts.seatJumps).toBe(spelt(jumpsTo(facts.seat), "jump"));
      expect(PEOPLES[siteCalled(facts.foreign).people].name).toBe(facts.holders);
      expect(facts.holders).not.toBe(PEOPLES[town.people].name);
    }
  });

  test("of the system and its wrecks", () => {
    for (const { system, place, day, facts } of each) {
      const called = (name) => system.places.find((other) => other.name === name);
      if (facts.moon) expect(called(facts.moon).parent).toBe(place.id);
      expect(called(facts.planet)?.id ?? null).toBe(place.parent);
      if (facts.station)
        expect(called(facts.station).lagrange.of).toBe(called(facts.stationHost).id);
      if (facts.otherCity) expect(called(facts.otherWorld).city).toBe(facts.otherCity);
      const wreck = beaconsOn(system, day).find(({ name }) => facts.wreck.endsWith(name));
      expect(wreck?.place).toBe(called(facts.wreckPlace)?.id);
    }
  });

  test("of the city", () => {
    for (const { town, facts } of each) {
      const doctor = town.buildings.find(
        ({ name, kind }) => kind === "doctor" && definite(name) === facts.doctor,
      );
      expect(facts.doctorQuarter.toLowerCase()).toBe(doctor.quarter.toLowerCase());
      const share = town.buildings.filter(({ x }) => x < doctor.x).length / town.buildings.length;
      if (facts.doctorSide.includes("the west")) expect(share).toBeLessThan(0.5);
      if (facts.doctorSide.includes("the east")) expect(share).toBeGreaterThan(0.5);
    }
  });

  test("of the weather", () => {
    for (const setting of each) {
      const celsius = temperatureOn(setting.system, setting.place, setting.day);
      const apt = circumstancesOf(setting);
      expect(setting.facts.temperature).toBe(degrees(celsius));
      if (apt.includes("frozen")) expect(celsius).toBeLessThan(-4);
      if (apt.includes("drought")) expect(celsius).toBeGreaterThan(30);
      expect(apt.includes("sealed")).toBe(!/\bbreathable/.test(setting.place.survey.air));
    }
  });
});

test("amounts are put as someone would say them", () => {
  expect([1.2, -0.3, -12.4, 31].map(degrees)).toEqual([
    "one degree",
    "zero",
    "twelve degrees below",
    "31 degrees",
  ]);
  expect([1038, 7305].map(duration)).toEqual(["1,038 days", "20 standard years"]);
  expect([7400, 2_300_000, 1.1e9].map(headcount)).toEqual(["7,400", "2.3 million", "1.1 billion"]);
  expect(["The Dry Ladle", "Korr Minster", "Pip's Bangs"].map(definite)).toEqual([
    "the Dry Ladle",
    "the Korr Minster",
    "Pip's Bangs",
  ]);
});

test.each([
  [40, 0, "east", "about 40 metres"],
  [0, -40, "north", "about 80 metres"],
  [-40, 20, "south-west", "about 60 metres"],
  [40, -10, "north-east", "about 40 metres"],
  [30, 40, "south", "about 90 metres"],
  [-220, 5, "west", "about 200 metres"],
  [0, 3, "south", "a few steps"],
])("a door %d across and %d down is %s, %s", (x, y, way, distance) => {
  const shop = { name: "Pip's Bangs", kind: "armourer", quarter: "The Sump", door: { x, y } };
  for (const people of ALL_PEOPLES) {
    for (const nth of TALK[people].directions.keys()) {
      const words = directions({ ...settings[0].town, people }, { x: 0, y: 0 }, shop, nth);
      expect(words.match(/\b(?:north|south|east|west)[\w-]*/g)).toEqual([way]);
      expect(words).toContain(distance);
      expect(words).toContain("armourer");
    }
  }
});

test("a keeper has three greetings, each of one short line", () => {
  for (const { town } of settings) {
    for (const shop of town.buildings.filter(({ kind }) => kind in SHOPS)) {
      const greetings = [0, 1, 2].map((nth) => greeting(town, shop, nth));
      expect(repeatsIn(greetings)).toBe(0);
      for (const words of greetings) expect(words).toMatch(/^[^{}]{5,60}$/);
    }
  }
});
