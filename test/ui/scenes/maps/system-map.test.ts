import { describe, expect, test } from "bun:test";
import { dangerOf } from "../../../../src/content/dangers.ts";
import { playVoyage } from "../../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { beaconsInSystem } from "../../../../src/game/voyage/wrecks.ts";
import { openSystemMap } from "../../../../src/ui/scenes/maps/open.ts";
import { thermometer } from "../../../../src/ui/scenes/maps/thermometer.ts";
import { duration } from "../../../../src/ui/words/time.ts";
import { beaconsOn } from "../../../../src/world/space/beacons.ts";
import { galaxyOf } from "../../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../../src/world/space/system.ts";
import { tripDays } from "../../../../src/world/space/trips.ts";
import { open, pilot } from "./rig.ts";

const SEED = "1312";
const systems = galaxyOf(SEED).systems.map(({ n }) => systemOf(SEED, n));
const most = (amountOf) => systems.toSorted((a, b) => amountOf(b) - amountOf(a))[0];

function choose(map, voyage, id) {
  const { places } = surroundingsOf(voyage).system;
  const rowOf = (wanted) => places.findIndex((place) => place.id === wanted);
  const rows = rowOf(id) - rowOf(voyage.whereabouts.place);
  map.press(...Array(Math.abs(rows)).fill(rows < 0 ? "up" : "down"));
}

test("every place is listed with its mark", () => {
  const voyage = pilot(SEED);
  const screen = open(openSystemMap, voyage).screen();
  for (const { name, city, type } of surroundingsOf(voyage).system.places) {
    const uninhabited = type === "station" ? "¤" : "·";
    expect(screen).toContain(`${city ? "⌂" : uninhabited} ${name}`);
  }
});

test("enter travels, in the time shown, but not to where you are", () => {
  const voyage = pilot(SEED);
  const { system, place } = surroundingsOf(voyage);
  const to = system.places.findLast(({ id }) => id !== place.id);
  const days = tripDays(system, place, to, voyage.day);
  const arrival = voyage.day + days;
  const map = open(openSystemMap, voyage);
  map.press("enter");
  expect(map.commands).toEqual([]);
  choose(map, voyage, to.id);
  expect(map.prose(90)).toContain(`Takes ${duration(days)}`);
  map.press("enter");
  expect([voyage.whereabouts.place, voyage.day]).toEqual([to.id, arrival]);
});

test("g and m swap the maps, which are still, and one esc closes either", () => {
  const map = open(openSystemMap, pilot(SEED));
  expect(map.stage.isMoving()).toBe(false);
  map.press("g");
  expect(map.screen()).toContain("ROUTE");
  expect(map.stage.isMoving()).toBe(false);
  map.press("m");
  expect(map.screen()).toContain("SURVEY");
  map.press("esc");
  expect(map.isOpen()).toBe(false);
});

describe.each([
  { width: 80, height: 24 },
  { width: 120, height: 24 },
  { width: 120, height: 40 },
])("at %j", (size) => {
  const hardest = {
    places: most(({ places }) => places.length),
    wrecks: most((system) => beaconsOn(system, 200).length),
    letters: most(({ places }) => Math.max(...places.map(({ name }) => name.length))),
  };

  test.each(Object.keys(hardest))("the system with most %s is told in full", (which) => {
    const system = hardest[which];
    const voyage = pilot(SEED, { system: system.n, day: 200 });
    const beacons = beaconsInSystem(voyage);
    for (const place of system.places) {
      const map = open(openSystemMap, voyage, size);
      choose(map, voyage, place.id);
      const screen = map.screen();
      expect(screen).not.toContain("…");
      expect(screen).toMatch(new RegExp(`▌ *. ${place.name}`));
      expect(screen).toContain(place.city ? "Capital" : "People");
      for (const { name } of beacons.filter((beacon) => beacon.place === place.id)) {
        expect(screen.replaceAll("(!)", "!")).toContain(`! ${name}`);
      }
    }
  });
});

describe("a beacon", () => {
  const system = systems[0];
  const beacon = beaconsOn(system, 200).find(({ place }) => place !== system.edge);

  function toldOn(day, prepare = () => {}) {
    const voyage = pilot(SEED, { system: system.n, day });
    prepare(voyage);
    const map = open(openSystemMap, voyage, { width: 200, height: 50 });
    choose(map, voyage, beacon.place);
    return { row: map.rows().find((row) => row.includes(beacon.name)), all: map.screen() };
  }

  test("gives its danger and its age", () => {
    const { row } = toldOn(beacon.firstDay + 5.5);
    expect(row).toContain(`${dangerOf(beacon.danger).name}, beacon 5 days old`);
    expect(row).not.toMatch(/failing|boarded/);
  });

  test("warns in words when it is failing, and then is gone", () => {
    const { row, all } = toldOn(beacon.lastDay);
    expect(row).toContain("failing");
    expect(row).toContain(`(!) ${beacon.name}`);
    expect(all).toMatch(/▌.*\(!\)/);
    expect(all).toContain("only if you go there now");
    expect(toldOn(beacon.lastDay + 1).row).toBeUndefined();
  });

  test("that failed on the way is still listed where you arrive", () => {
    const travel = (voyage) => playVoyage(voyage, { type: "travel", place: beacon.place });
    const { row, all } = toldOn(beacon.lastDay, travel);
    expect(row).toContain("beacon dead");
    expect(all).toContain("a wreck with no beacon is lost");
  });

  test("says when you have boarded its wreck", () => {
    const remains = { piles: [{ x: 1, y: 1, stacks: [{ count: 1 }] }] };
    const board = (voyage) => voyage.wrecks.push({ id: beacon.id, system: system.n, remains });
    expect(toldOn(beacon.firstDay, board).row).toContain("boarded");
  });
});

test("a planet whose sun never moves is given no length of day", () => {
  const isSunFixed = ({ type, survey }) => type === "planet" && survey.sky.includes("fixed sun");
  const system = systems.find(({ places }) => places.some(isSunFixed));
  const voyage = pilot(SEED, { system: system.n });
  const map = open(openSystemMap, voyage);
  choose(map, voyage, system.places.find(isSunFixed).id);
  expect(map.prose(90)).toContain("Day endless");
});

test("the thermometer shows the year's range, today within it, and freezing", () => {
  const tube = (reading) =>
    thermometer(15, reading)
      .map(({ text }) => text)
      .join("");
  expect(tube({ low: 20, high: 160, today: 50 })).toBe("──────┼─━━●━━──");
  expect(tube({ low: -273, high: -110, today: -273 })).toBe("●━━───┼────────");
  expect(tube({ low: 900, high: 990, today: 950 })).toBe("──────┼───────●");
});
