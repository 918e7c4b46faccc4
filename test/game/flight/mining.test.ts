import { expect, test } from "bun:test";
import { arrive, unrecovered } from "../../../src/game/flight/arrival.ts";
import { rockInSights } from "../../../src/game/flight/laser.ts";
import { oreTons } from "../../../src/game/voyage/ship.ts";
import { Pilot } from "../../bots/pilot.ts";
import { typesOf } from "../events.ts";
import { inTheOpen, localeOfType, sortieAt } from "./fixture.ts";

const FIRE = { isFiring: true };

test.each([
  ["dead ahead", { x: 30, y: 0 }, true],
  ["a little to one side", { x: 30, y: 5 }, true],
  ["well to one side", { x: 30, y: 9 }, false],
  ["out of range", { x: 50, y: 0 }, false],
  ["behind", { x: -10, y: 0 }, false],
])("the laser and a rock %s", (_, rock, isCut) => {
  const { flight, fly } = inTheOpen(rock);
  fly(1, FIRE);
  expect(flight.rocks[0].wear > 0).toBe(isCut);
});

test("the laser takes the first rock in its line before a nearer one that it would miss", () => {
  const { flight } = inTheOpen({ x: 12, y: 4 }, { x: 35, y: 0 }, { x: 25, y: 0 });
  expect(rockInSights(flight).x).toBe(25);
});

test("a large rock splits in two and spills a ton, sooner with lenses", () => {
  const bare = inTheOpen({ x: 30, y: 0, size: "large" });
  const fitted = inTheOpen({ x: 30, y: 0, size: "large" });
  fitted.ship.lenses = 2;
  expect(bare.fly(2.1, FIRE)).toEqual([]);
  expect(typesOf(fitted.fly(2.1, FIRE))).toEqual(["split"]);
  expect(typesOf(bare.fly(2, FIRE))).toEqual(["split"]);
  expect(bare.flight.rocks.map(({ size }) => size)).toEqual(["middling", "middling"]);
  expect(bare.flight.nuggets.map(({ ore }) => ore)).toEqual(["iron"]);
});

test("a large rock yields seven tons in all", () => {
  const { sortie, locale, ship, workings } = inTheOpen({ x: 30, y: 0, size: "large" });
  expect(typesOf(new Pilot(sortie, locale).mine())).toContain("workedOut");
  expect(ship.ore).toEqual({ iron: 7 });
  expect(workings).toHaveLength(1);
});

test("the last ton fills the hold, and the rest stay where they are", () => {
  const { flight, ship, fly } = inTheOpen();
  ship.ore.cobalt = 39;
  flight.nuggets = [20, 50].map((x) => ({ x, y: 0, velocity: { x: 0, y: 0 }, ore: "iron" }));
  expect(typesOf(fly(2.5, { thrust: 1 }))).toEqual(["scooped", "holdFilled", "noRoom"]);
  expect(ship.ore).toEqual({ cobalt: 39, iron: 1 });
  expect(flight.nuggets).toMatchObject([{ x: 50, y: 0 }]);
});

test("filling the hold in a belt takes a few minutes", () => {
  const locale = localeOfType("belt");
  const sortie = sortieAt(locale);
  const pilot = new Pilot(sortie, locale);
  pilot.mine();
  expect(oreTons(sortie.ship)).toBe(40);
  expect(pilot.seconds).toBeWithin(100, 300);
});

test("a reload halfway changes nothing that follows", () => {
  const locale = localeOfType("belt");
  const sortie = sortieAt(locale);
  new Pilot(sortie, locale).mine(3);
  const reloaded = JSON.parse(JSON.stringify(sortie));
  for (const each of [sortie, reloaded]) new Pilot(each, locale).mine(12);
  expect(JSON.stringify(reloaded)).toBe(JSON.stringify(sortie));
});

test("a rock that gave any ore is gone when you come back, for three to six weeks", () => {
  const locale = localeOfType("belt");
  const sortie = sortieAt(locale);
  new Pilot(sortie, locale).mine();
  const { workings } = sortie;
  const missingOn = (day) => locale.lodes.length - arrive(locale, workings, day).rocks.length;
  const untouched = sortie.flight.rocks.filter(({ lode }) => lode !== null).length;
  expect(missingOn(0)).toBe(locale.lodes.length - untouched);
  expect(missingOn(20)).toBe(workings.length);
  expect(missingOn(32)).toBeWithin(1, workings.length);
  expect(missingOn(42)).toBe(0);
  expect(unrecovered(workings, 42)).toEqual([]);

  const elsewhere = localeOfType("planet");
  expect(arrive(elsewhere, workings, 0).rocks).toHaveLength(elsewhere.lodes.length);
});
