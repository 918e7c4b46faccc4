import { expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { tradersHere } from "../../../src/game/fair/play.ts";
import { indoorFixtures } from "../../../src/game/town/fixtures.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { destinationsInTown, goInTown } from "../../../src/game/town/trips.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { marketOf } from "../../../src/world/fair/market.ts";
import { interiorOf } from "../../../src/world/town/interior.ts";
import { quarterAt } from "../../../src/world/town/streets.ts";
import { skyTalk } from "../../../src/world/town/talk/sky.ts";
import { playOut } from "../turns/trips.ts";
import { ashore, enter, keeping, trusted } from "./visits.ts";

const fixtureGoals = (voyage) =>
  destinationsInTown(visitOf(voyage)).filter(({ kind }) => kind === "fixture");
const go = (voyage, goal) =>
  playOut(goInTown(voyage, goal), (command) => playTown(visitOf(voyage), command)).events.at(-1);

test("every landing field, temple and palace has its board", () => {
  for (let n = 0; n < 12; n++) {
    const { town, outdoors } = visitOf(ashore(String(n), ALL_PEOPLES[n % 4]));
    expect(outdoors.fixtures[0].board).toBe("dock");
    expect(quarterAt(town, marketOf(town)).kind).toBe("market");
    for (const building of town.buildings.filter(({ kind }) => /temple|palace/.test(kind)))
      expect(indoorFixtures(interiorOf(town, building))).toMatchObject([{ board: building.kind }]);
  }
});

test("the palace turns a stranger away, and shows the trusted to its board", () => {
  const voyage = ashore();
  expect(enter(voyage, "palace").events).toEqual([
    { type: "turnedAway", people: "drift", standing: 0 },
  ]);
  expect(visitOf(voyage).interior).toBeUndefined();
  enter(trusted(voyage), "palace");
  expect(go(voyage, fixtureGoals(voyage)[0])).toMatchObject({ fixture: { board: "palace" } });
});

test("you can go to each visiting trader", () => {
  const voyage = keeping("festival");
  const met = fixtureGoals(voyage).flatMap((goal) => go(voyage, goal).fixture.trader ?? []);
  expect(met).toHaveLength(3);
  expect(met).toEqual(tradersHere(voyage));
});

test("a festival fills the square, and a fast empties it", () => {
  const inSquare = (voyage) => {
    const visit = visitOf(voyage);
    for (let turn = 0; turn < 40; turn++) playTown(visit, { type: "wait" });
    const market = marketOf(visit.town);
    const people = [...visit.stay.crowd, ...visit.outdoors.residents];
    return people.filter((person) => distanceBetween(person, market) < 20).length;
  };
  const usual = inSquare(ashore());
  expect(inSquare(keeping("festival"))).toBeGreaterThan(usual + 30);
  expect(inSquare(keeping("fast"))).toBeLessThan(usual / 2);
});

test.each(ALL_PEOPLES)("the %s talk of what they are keeping, and of what is coming", (people) => {
  const visit = visitOf(keeping("fast", "1312", people));
  const said = Array.from({ length: 15 }, (_, nth) => skyTalk(visit, nth)).filter(Boolean);
  expect(new Set(said).size).toBeGreaterThanOrEqual(11);
  expect(said.join(" ").toLowerCase()).toContain(visit.observance.name.toLowerCase());
  expect(said.join(" ")).toMatch(/tomorrow|in \w+ days/);
  expect(said.join(" ")).not.toMatch(/[{}]|undefined/);
});
