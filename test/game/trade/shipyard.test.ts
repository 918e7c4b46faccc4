import { expect, test } from "bun:test";
import { ALL_FITTINGS, FITTINGS } from "../../../src/content/fittings.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { binsOf } from "../../../src/game/aboard/stowage.ts";
import { handleItems } from "../../../src/game/items/handling.ts";
import { loseCarried } from "../../../src/game/items/loss.ts";
import { upgradePrice } from "../../../src/game/trade/shipyard.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { oreTons } from "../../../src/game/voyage/ship.ts";
import { inTheOpen } from "../flight/fixture.ts";
import { CITIES, customer, kept, refusalAt } from "./customers.ts";

const GOOD_TRIP = 600;
const POOR_TRIP = 400;

const fit = (voyage, fitting) => playShop(voyage, "shipyard", { type: "fit", fitting });

/** A measure of the ship or the pack before each upgrade, and after the last. */
function progress(fitting, measure) {
  const voyage = customer();
  const measures = [measure(voyage)];
  while (fit(voyage, fitting).type === "fitted") measures.push(measure(voyage));
  expect(refusalAt(voyage, "shipyard", { type: "fit", fitting })).toBe("fullyFitted");
  return measures;
}

function flown({ ship }, ...rocks) {
  const open = inTheOpen(...rocks);
  Object.assign(open.ship, structuredClone(ship));
  return open;
}

test("each of three racks lets you scoop 20 t more, into four more bins", () => {
  const scooped = (voyage) => {
    const { flight, ship, fly } = flown(voyage);
    const nugget = () => ({ x: 1, y: 0, velocity: { x: 0, y: 0 }, ore: "iron" });
    flight.nuggets = Array.from({ length: 120 }, nugget);
    fly(1);
    return oreTons(ship);
  };
  expect(progress("rack", scooped)).toEqual([40, 60, 80, 100]);
  expect(progress("rack", ({ ship }) => binsOf(ship).length)).toEqual([8, 12, 16, 20]);
});

test("each of two lenses cuts as much faster as the yard says", () => {
  const wear = (voyage) => {
    const { flight, fly } = flown(voyage, { x: 30, y: 0, size: "large" });
    fly(1, { isFiring: true });
    return flight.rocks[0].wear;
  };
  const speeds = progress("lens", wear).map((cut, _, [bare]) => Math.round((100 * cut) / bare));
  const voyage = customer();
  expect(speeds).toEqual([100, 150, 200]);
  expect([100, fit(voyage, "lens").rating, fit(voyage, "lens").rating]).toEqual(speeds);
});

test("each of two tanks takes fuel for two more jumps", () => {
  const filled = (voyage) => {
    playShop(voyage, "shipyard", { type: "buyFuel", jumps: 99 });
    return voyage.ship.fuel;
  };
  expect(progress("tank", filled)).toEqual([4, 6, 8]);
});

test("each of two packs carries 10 kg more, even after you lose everything", () => {
  const fetched = (voyage) => {
    loseCarried(voyage.gear, []);
    voyage.lockers = [kept({ category: "salvage", kind: "power-cell" }, 50)];
    handleItems(voyage, { type: "fetch", index: 0, count: 50 });
    return (50 - voyage.lockers[0].count) * 2.5;
  };
  const [bare, ...bigger] = progress("pack", fetched);
  expect(bigger).toEqual([bare + 10, bare + 20]);
});

test("a fitting costs its price, to the credit", () => {
  const [city] = CITIES;
  const price = upgradePrice(city, "rack", FITTINGS.rack.upgrades[0]);
  const command = { type: "fit", fitting: "rack" };
  expect(refusalAt(customer(price - 1, city), "shipyard", command)).toBe("cantAfford");
  const voyage = customer(price, city);
  fit(voyage, "rack");
  expect(voyage).toMatchObject({ credits: 0, ship: { racks: 1 } });
});

test("each is dearer than the last; the first takes three trips at most, and all forty at least", () => {
  const totals = CITIES.map((city) => {
    const ladders = ALL_FITTINGS.map((fitting) =>
      FITTINGS[fitting].upgrades.map((upgrade) => upgradePrice(city, fitting, upgrade)),
    );
    for (const prices of ladders)
      expect([...new Set(prices)].sort((a, b) => a - b)).toEqual(prices);
    expect(Math.min(...ladders.flat())).toBeLessThanOrEqual(3 * POOR_TRIP);
    return sumOf(ladders.flat(), (price) => price);
  });
  expect(Math.min(...totals)).toBeGreaterThan(40 * GOOD_TRIP);
  expect(new Set(totals).size).toBeGreaterThan(CITIES.length / 2);
});
