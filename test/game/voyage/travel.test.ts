import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { chartedSystems, planJump, towOffer } from "../../../src/game/voyage/chart.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { neighboursOf, routeBetween } from "../../../src/world/space/routes.ts";
import { tripDays } from "../../../src/world/space/trips.ts";
import { typesOf } from "../events.ts";
import { CAPTAIN, flying, goTo, landOn, placeCraft, refusalOf } from "./voyages.ts";

const neighbours = (voyage) => neighboursOf(galaxyOf(voyage.seed), voyage.whereabouts.system);

/** Jumps lane by lane to the nearest system without fuel, and arrives dry. */
function stranded(seed) {
  const voyage = flying(seed);
  const galaxy = galaxyOf(seed);
  const dry = galaxy.systems.filter((site) => !site.sellsFuel);
  const routes = dry.map((site) => routeBetween(galaxy, voyage.whereabouts.system, site.n).systems);
  for (const system of routes.sort((a, b) => a.length - b.length)[0]) {
    voyage.ship.fuel = 1;
    expect(planJump(voyage, system).wouldStrand).toBe(!galaxy.systems[system - 1].sellsFuel);
    playVoyage(voyage, { type: "jump", system });
  }
  return voyage;
}

test.each(ALL_PEOPLES)("a new %s character is landed at their seat's capital, aboard", (people) => {
  const voyage = newVoyage("7", { ...CAPTAIN, people });
  const { system, place } = surroundingsOf(voyage);
  expect(system).toMatchObject({ kind: "seat", people, capital: place.id });
  expect(voyage).toMatchObject({
    whereabouts: { isLanded: true, post: { at: "aboard" } },
    ship: { fuel: 4 },
  });
});

describe("landing", () => {
  test("outside a city, you walk out through the ship and take off from its seat", () => {
    const voyage = flying();
    placeCraft(voyage, { x: 0, y: 0 });
    const posts = ["land", "disembark", "goAboard", "sit"].map((type) => {
      playVoyage(voyage, { type });
      return voyage.whereabouts.post.at;
    });
    expect(posts).toEqual(["aboard", "town", "aboard", "helm"]);
    expect(voyage.whereabouts.isLanded).toBe(false);
  });

  test.each([
    ["a station", (place) => place.type === "station"],
    ["an empty world", (place) => place.world && !place.city],
  ])("at %s, you are straight there", (_, fits) => {
    const voyage = flying();
    expect(typesOf(landOn(voyage, fits))).toEqual(["landed"]);
    expect(voyage.whereabouts.post).toEqual({ at: "dock" });
    expect(typesOf(playVoyage(voyage, { type: "takeOff" }))).toEqual(["tookOff"]);
  });

  test("needs you slow, and near, and somewhere to land", () => {
    const voyage = flying();
    placeCraft(voyage, { x: 0, y: 0 }, 30);
    expect(refusalOf(voyage, { type: "land" })).toBe("tooFast");
    expect(refusalOf(voyage, { type: "getUp" })).toBe("tooFast");
    placeCraft(voyage, { x: 90, y: 0 });
    expect(refusalOf(voyage, { type: "land" })).toBe("tooFar");
    goTo(voyage, (place) => place.type === "belt");
    expect(refusalOf(voyage, { type: "land" })).toBe("noGround");
  });
});

test("in space you can get up and sit down again, but there is only vacuum outside", () => {
  const voyage = flying();
  placeCraft(voyage, { x: 0, y: 0 });
  playVoyage(voyage, { type: "getUp" });
  expect(refusalOf(voyage, { type: "disembark" })).toBe("vacuum");
  expect(refusalOf(voyage, { type: "land" })).toBe("notHere");
  expect(typesOf(playVoyage(voyage, { type: "sit" }))).toEqual(["sat"]);
});

test("a trip moves the calendar by its length, and burns no fuel", () => {
  const voyage = flying();
  const { system, place: home } = surroundingsOf(voyage);
  expect(refusalOf(voyage, { type: "travel", place: home.id })).toBe("alreadyHere");
  const place = goTo(voyage, ({ id }) => id === system.edge);
  expect(voyage).toMatchObject({ day: tripDays(system, home, place, 0), ship: { fuel: 4 } });
});

describe("jumping", () => {
  test("burns one jump for each lane, takes its days, and comes out at the edge", () => {
    const voyage = flying();
    const [next] = neighbours(voyage);
    const { route } = planJump(voyage, next);
    playVoyage(voyage, { type: "jump", system: next });
    const { system, place } = surroundingsOf(voyage);
    expect([system.n, place.id, voyage.day, voyage.ship.fuel]).toEqual([
      next,
      system.edge,
      route.days,
      3,
    ]);
  });

  test("goes only through charted space, which grows as you go", () => {
    const voyage = flying();
    const home = voyage.whereabouts.system;
    const first = chartedSystems(voyage);
    expect(first).toEqual(new Set([home, ...neighbours(voyage)]));
    const beyondOf = (n) => neighboursOf(galaxyOf(voyage.seed), n).find((far) => !first.has(far));
    const next = neighbours(voyage).find(beyondOf);
    expect(refusalOf(voyage, { type: "jump", system: beyondOf(next) })).toBe("uncharted");

    playVoyage(voyage, { type: "jump", system: next });
    playVoyage(voyage, { type: "jump", system: home });
    const dry = { ...voyage, ship: { ...voyage.ship, fuel: 1 } };
    expect(refusalOf(dry, { type: "jump", system: beyondOf(next) })).toBe("notEnoughFuel");
    expect(playVoyage(voyage, { type: "jump", system: beyondOf(next) })).toMatchObject([
      { jumps: 2 },
    ]);
    expect(voyage.ship.fuel).toBe(0);
  });
});

describe("a tow", () => {
  test("doesn't come while you have fuel, or can buy some", () => {
    const voyage = flying();
    voyage.ship.fuel = 0;
    expect(refusalOf(voyage, { type: "tow" })).toBe("notStranded");
  });

  test.each(["1", "2", "3"])(
    "in universe %s, is slow, leaves you at a pump, and what you can't pay you owe",
    (seed) => {
      const voyage = stranded(seed);
      const { day } = voyage;
      const { cost, route } = towOffer(voyage);
      expect(playVoyage(voyage, { type: "tow" })).toMatchObject([{ paid: 100, owed: cost - 100 }]);
      expect(voyage).toMatchObject({ credits: 0, debt: cost - 100 });
      expect(voyage.day - day).toBeGreaterThan(2 * route.days);
      expect(hasMarket(surroundingsOf(voyage).place)).toBe(true);
    },
  );
});

test("wherever you wander with no money, there is a tow, or rocks to mine and a pump", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const voyage = { ...flying(String(seed)), credits: 0 };
    const dice = Dice.at(voyage.seed, "wander");
    while (voyage.ship.fuel > 0)
      playVoyage(voyage, { type: "jump", system: dice.pick(neighbours(voyage)) });
    playVoyage(voyage, { type: "tow" });
    const { places } = surroundingsOf(voyage).system;
    const rocks = places.map(
      ({ id }) => goTo(voyage, (place) => place.id === id) && voyage.flight.rocks.length,
    );
    expect(places.some(hasMarket)).toBe(true);
    expect(Math.max(...rocks)).toBeGreaterThan(5);
  }
});
