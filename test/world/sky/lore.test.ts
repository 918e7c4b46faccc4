import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { ALL_BOONS } from "../../../src/content/sky/boons.ts";
import { HEEDING } from "../../../src/content/sky/heeding.ts";
import { SKY_VOICES } from "../../../src/content/sky/voices.ts";
import { birthSignOf } from "../../../src/world/sky/birth.ts";
import { skyEvents } from "../../../src/world/sky/events.ts";
import { customFor, heeds } from "../../../src/world/sky/heeding.ts";
import { longitudeOf } from "../../../src/world/sky/longitudes.ts";
import { eventClause, eventTitle, factsOf } from "../../../src/world/sky/names.ts";
import { observanceAt, observancesIn } from "../../../src/world/sky/observances.ts";
import { omenOver, omensIn } from "../../../src/world/sky/omens.ts";
import { readingOf } from "../../../src/world/sky/readings.ts";
import { signAt } from "../../../src/world/sky/signs.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";

/** `LORE_SEEDS=100 bun test lore` is the long run. */
const SEEDS = Array.from({ length: Number(process.env.LORE_SEEDS ?? 3) }, (_, at) => `${at + 1}`);
const DAYS = 720;
const SYSTEMS = SEEDS.flatMap((seed) =>
  galaxyOf(seed)
    .systems.filter(({ n, kind }) => kind === "seat" || n % 5 === 1)
    .map(({ n }) => systemOf(seed, n)),
);
const PEOPLED = SYSTEMS.filter(({ places }) => places.some(({ city }) => city));
const SEATS = SYSTEMS.filter(({ kind }) => kind === "seat");

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

describe("heeding", () => {
  const system = {
    places: ["ocean", "desert", "barren", "gas-giant", "ice-giant"].map((terrain) => ({
      id: terrain,
      world: { terrain },
    })),
  };

  // The columns are the Qaari, the Cant, the High House and the Drift.
  test.each([
    ["passage", "ocean", "festival - - -"],
    ["passage", "barren", "fast - - fast"],
    ["backward", "ocean", "fast - - -"],
    ["passage", "star", "festival festival - -"],
    ["perihelion", "desert", "- festival - -"],
    ["perihelion", "gas-giant", "- festival - festival"],
    ["conjunction", "ocean desert", "festival - festival -"],
    ["conjunction", "desert gas-giant", "- - fast festival"],
    ["conjunction", "gas-giant ice-giant", "festival - festival festival"],
    ["conjunction", "desert star", "- fast fast -"],
    ["conjunction", "ice-giant star", "fast fast fast fast"],
    ["opposition", "barren star", "- fast festival festival"],
    ["alignment", "ocean desert star", "festival festival festival festival"],
  ])("%s of %s brings: %s", (type, bodies, expected) => {
    const isRetrograde = type === "backward";
    const event = {
      type: isRetrograde ? "passage" : type,
      bodies: bodies.split(" "),
      isRetrograde,
    };
    const brought = ALL_PEOPLES.map((people) => customFor(people, system, event)?.brings ?? "-");
    expect(brought.join(" ")).toBe(expected);
  });
});

describe("readings", () => {
  test("are whole, short sentences, for every event and people", () => {
    const texts = SYSTEMS.slice(0, 40).flatMap((system) =>
      skyEvents(system, 0, 360).flatMap((event) => [
        `${eventTitle(system, event)}.`,
        ...ALL_PEOPLES.map((people) => readingOf(system, event, people)),
      ]),
    );
    expect(texts.length).toBeGreaterThan(5000);
    const flaw = /^[a-z]|[^.?]$|[{}]|undefined|\bthe the\b|\ba [aeio]| {2}|.{170}/;
    expect(texts.filter((text) => flaw.test(text))).toEqual([]);
  });

  test("the sun has a capital only at the start of a sentence", () => {
    const [system] = SEATS;
    const event = skyEvents(system, 0, 360).find((each) =>
      /^the sun/i.test(eventTitle(system, each)),
    );
    expect(eventTitle(system, event)).toStartWith("The sun enters ");
    expect(eventClause(system, event)).toStartWith("the sun enters ");
  });

  test("don't repeat in fifty", () => {
    for (const system of SEATS.slice(0, 12)) {
      const events = skyEvents(system, 0, 360).slice(0, 50);
      for (const people of ALL_PEOPLES) {
        const readings = events.map((event) => readingOf(system, event, people));
        expect(readings.filter((text, at) => readings.indexOf(text) < at)).toEqual([]);
      }
    }
  });

  test("are the same when asked for afresh, in another order", () => {
    const [system] = SEATS;
    const events = skyEvents(system, 300, 420);
    const first = events.map((event) => readingOf(system, event, "cant"));
    for (const other of SYSTEMS.slice(1, 12)) {
      for (const event of skyEvents(other, 0, 360).slice(0, 1))
        for (const people of ALL_PEOPLES) readingOf(other, event, people);
    }
    const again = events.toReversed().map((event) => readingOf(system, event, "cant"));
    expect(again.toReversed()).toEqual(first);
  });

  test("have no gap that nothing fills", () => {
    const known = new Set(
      SEATS.slice(0, 12).flatMap((system) =>
        skyEvents(system, 0, 360).flatMap((event) =>
          Object.entries(factsOf(system, event, "drift")).flatMap(([gap, it]) => (it ? [gap] : [])),
        ),
      ),
    );
    const gaps = [...JSON.stringify(SKY_VOICES).matchAll(/\{(\w+)\}/g)].map(([, gap]) => gap);
    expect(gaps.filter((gap) => !known.has(gap))).toEqual([]);
  });

  test("every people has a shrug for an event of the sun alone, or else heeds it", () => {
    for (const people of ALL_PEOPLES) {
      const isHeeded = Object.values(HEEDING[people].customs).some((c) => c.aspect === "turning");
      expect(SKY_VOICES[people].shrugs.turning === undefined).toBe(isHeeded);
    }
  });
});

describe("observances", () => {
  const gapsIn = (kind) =>
    PEOPLED.filter((system) => system.kind === kind).flatMap((system) => {
      const starts = observancesIn(system, 0, DAYS).map(({ firstDay }) => firstDay);
      return [...starts, DAYS].map((day, at) => day - (starts[at - 1] ?? 0));
    });

  test("each is for an event that its city sees and heeds, and none overlap", () => {
    for (const system of PEOPLED) {
      let free = 0;
      for (const observance of observancesIn(system, 0, DAYS)) {
        const { event, place, people, name, firstDay, lastDay } = observance;
        expect([event.seenFrom, people]).toEqual([place, placeIn(system, place).people]);
        expect(heeds(people, system, event)).toBe(true);
        expect(name).toMatch(/^the [A-Z][^{}]+$/);
        expect(firstDay).toBeGreaterThanOrEqual(free);
        expect(observanceAt(system, place, event.day)).toEqual(observance);
        expect(observanceAt(system, place, lastDay + 0.99)).toEqual(observance);
        expect(observanceAt(system, place, lastDay + 1)?.id).not.toBe(observance.id);
        expect(observanceAt(system, place, firstDay - 0.01)?.id).not.toBe(observance.id);
        free = lastDay + 1;
      }
    }
  });

  test.each(["seat", "settled"])("a %s system has one every two to four weeks", (kind) => {
    const gaps = gapsIn(kind);
    expect(quantile(gaps, 0.5)).toBeWithin(14, 29);
    expect(quantile(gaps, 0.95)).toBeLessThanOrEqual(40);
    expect(quantile(gaps, 0.99)).toBeLessThanOrEqual(56);
  });

  test("a frontier town has them too", () => {
    const gaps = gapsIn("frontier");
    expect(quantile(gaps, 0.5)).toBeWithin(14, 29);
    expect(quantile(gaps, 0.95)).toBeLessThanOrEqual(90);
  });

  test("any one city is mostly ordinary", () => {
    for (const system of PEOPLED) {
      const kept = Map.groupBy(observancesIn(system, 0, DAYS), ({ place }) => place);
      for (const observances of kept.values()) {
        const days = observances.reduce((sum, each) => sum + each.lastDay - each.firstDay + 1, 0);
        expect(days / DAYS).toBeLessThan(0.27);
      }
    }
  });
});

describe("omens", () => {
  test("lie over about one wreck in four, half each way", () => {
    const moods = SYSTEMS.flatMap((system) =>
      [30, 130, 230, 330, 430, 530].flatMap((day) =>
        beaconsOn(system, day).map(({ place }) => omenOver(system, place, day)?.mood),
      ),
    );
    for (const mood of ["stirred", "quiet"])
      expect(moods.filter((each) => each === mood).length / moods.length).toBeWithin(0.1, 0.16);
  });

  test("come of real events, and those listed are those found at each place", () => {
    for (const system of SYSTEMS.slice(0, 20)) {
      for (const omen of omensIn(system, 0, 100)) {
        expect(skyEvents(system, omen.firstDay, omen.lastDay + 1)).toContainEqual(omen.event);
        expect(omen.statement).toStartWith(eventTitle(system, omen.event));
        for (const place of omen.places)
          expect(omenOver(system, place, omen.lastDay + 0.5)).toEqual(omen);
      }
    }
  });
});

describe("birth signs", () => {
  const births = ALL_PEOPLES.flatMap((people) =>
    Array.from({ length: 60 }, (_, at) => birthSignOf("1", { name: `Captain ${at}`, people })),
  );

  test("are where the sun stood on the birthday, seen from the homeworld", () => {
    for (const { system, sign, birthday } of births) {
      const home = systemOf("1", system);
      expect(home.kind).toBe("seat");
      expect(signAt(home, longitudeOf(home, home.capital, "star", birthday))).toEqual(sign);
    }
  });

  test("each gives one boon, always the same, and every boon is to be had", () => {
    const boonOf = ({ boons }) => ALL_BOONS.filter((boon) => boons[boon] !== 0).join();
    const bySign = Map.groupBy(births, ({ system, sign }) => `${system} ${sign.name}`);
    for (const born of bySign.values()) expect(new Set(born.map(boonOf)).size).toBe(1);
    expect(new Set(births.map(boonOf))).toEqual(new Set(ALL_BOONS));
  });
});
