import { expect, test } from "bun:test";
import { acquire } from "../../../src/game/items/gear.ts";
import { marketAt, salvagePrice } from "../../../src/game/trade/market.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { salvage } from "../crawl/fixture.ts";
import { docked, flying, landOn, refusalOf } from "../voyage/voyages.ts";

function laden() {
  const voyage = docked();
  const { system, place } = surroundingsOf(voyage);
  voyage.ship.ore = { iron: 10, electrum: 2 };
  acquire(voyage.gear, { item: salvage("star-gyro"), count: 1 });
  voyage.lockers.push({ item: salvage("star-gyro"), count: 2, acquired: 1, isEquipped: false });
  return { voyage, market: marketAt(system, place) };
}

test("selling everything takes the ore, and salvage from pack and lockers alike", () => {
  const { voyage, market } = laden();
  const worth =
    10 * market.ore.iron + 2 * market.ore.electrum + 3 * salvagePrice(market, "star-gyro");
  playVoyage(voyage, { type: "sell" });
  expect([voyage.credits, voyage.ship.ore, voyage.lockers]).toEqual([100 + worth, {}, []]);
  expect(voyage.gear.stacks.map(({ item }) => item.kind)).toEqual([
    "cutting-torch",
    "rivet-gun",
    "medpatch",
  ]);
  expect(refusalOf(voyage, { type: "sell" })).toBe("nothingToSell");
});

test("one lot can be sold alone, and earnings pay debt first", () => {
  const { voyage, market } = laden();
  voyage.debt = 25;
  const events = playVoyage(voyage, { type: "sell", lot: { type: "ore", kind: "iron" } });
  expect(events).toMatchObject([{ credits: 10 * market.ore.iron, repaid: 25 }]);
  expect(voyage).toMatchObject({ debt: 0, credits: 75 + 10 * market.ore.iron });
  expect(voyage.ship.ore).toEqual({ electrum: 2 });
});

test("fuel is bought by the jump, as far as the tank and your credits go", () => {
  const { voyage, market } = laden();
  const fill = { type: "buyFuel", jumps: 4 };
  expect(refusalOf(voyage, fill)).toBe("tankFull");
  voyage.ship.fuel = 0;
  voyage.credits = 2 * market.fuel + 1;
  playVoyage(voyage, fill);
  expect([voyage.ship.fuel, voyage.credits]).toEqual([2, 1]);
  expect(refusalOf(voyage, fill)).toBe("cantAfford");
  voyage.credits = 1000;
  expect(playVoyage(voyage, fill)).toMatchObject([{ jumps: 2, credits: 2 * market.fuel }]);
});

test("prices hold in one place and differ between two, and an empty world has none", () => {
  const voyage = flying();
  const { system } = surroundingsOf(voyage);
  const [one, other] = system.places.filter((place) => marketAt(system, place));
  expect(marketAt(system, one)).toEqual(marketAt(system, one));
  expect(marketAt(system, one).ore).not.toEqual(marketAt(system, other).ore);
  landOn(voyage, (place) => place.world && !place.city);
  expect(refusalOf(voyage, { type: "sell" })).toBe("noMarket");
});
