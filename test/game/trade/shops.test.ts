import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { gramsOf, LOCKER_LIMIT_GRAMS } from "../../../src/game/items/gear.ts";
import { medpatchesOwned, medpatchPrice } from "../../../src/game/trade/doctor.ts";
import { marketAt, salvagePrice } from "../../../src/game/trade/market.ts";
import { offerFor, scholarOf } from "../../../src/game/trade/scholar.ts";
import { cityOf, playShop } from "../../../src/game/trade/shops.ts";
import { roundPrice } from "../../../src/game/trade/tavern.ts";
import { historyOf } from "../../../src/world/gear/history.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { docked, flying } from "../voyage/voyages.ts";
import { artifact, CITIES, customer, kept, refusalAt } from "./customers.ts";

const CRYSTAL = { category: "salvage", kind: "optic-crystal" };
const patches = (count) => ({ type: "buyMedpatches", count });

test("a counter serves only those landed at a city, and only in its own trade", () => {
  expect(refusalAt(flying(), "doctor", patches(1))).toBe("notInCity");
  expect(refusalAt(docked(), "doctor", patches(1))).toBe("notInCity");
  expect(refusalAt(customer(), "tavern", patches(1))).toBe("wrongShop");
  expect(refusalAt(customer(), "broker", { type: "buyFuel", jumps: 1 })).toBe("wrongShop");
});

test.each([
  ["a medpatch", medpatchPrice],
  ["a round", roundPrice],
  ["a scholar's fee", (city) => scholarOf(city).fee],
])("the price of %s differs between cities and holds within one", (_, priceIn) => {
  expect(new Set(CITIES.map(priceIn)).size).toBeGreaterThan(5);
  const later = CITIES.map((city) => cityOf(customer(0, city, 300)));
  expect(later.map(priceIn)).toEqual(CITIES.map(priceIn));
});

test("the broker buys from hold, pack and lockers, and your debt is paid first", () => {
  const voyage = Object.assign(customer(0), { debt: 50 });
  const { system, place } = cityOf(voyage);
  const market = marketAt(system, place);
  voyage.ship.ore = { iron: 10 };
  voyage.gear.stacks.push(kept(CRYSTAL));
  voyage.lockers.push(kept(CRYSTAL, 2));
  const crystals = 3 * salvagePrice(market, CRYSTAL.kind);
  const lot = { type: "salvage", kind: CRYSTAL.kind };
  expect(playShop(voyage, "broker", { type: "sell", lot })).toMatchObject({
    credits: crystals,
    repaid: 50,
  });
  playShop(voyage, "broker", { type: "sell" });
  expect(voyage).toMatchObject({
    credits: crystals + 10 * market.ore.iron - 50,
    debt: 0,
    lockers: [],
  });
  expect(refusalAt(voyage, "broker", { type: "sell" })).toBe("nothingToSell");
});

describe("the doctor", () => {
  test("sells up to 9, counting your pack, the lockers and the deck", () => {
    const voyage = customer(1000);
    const lying = (x) => ({ x, y: 0, stacks: [{ item: MEDPATCH, count: 1, wasYours: true }] });
    voyage.lockers.push(kept(MEDPATCH, 3));
    voyage.ship.piles = [lying(1), lying(2)];
    expect(playShop(voyage, "doctor", patches(99))).toMatchObject({ count: 2, stowed: 0 });
    expect(medpatchesOwned(voyage)).toEqual({ carried: 4, aboard: 5, putDown: 0, total: 9 });
    expect(voyage.credits).toBe(1000 - 2 * medpatchPrice(cityOf(voyage)));
    expect(refusalAt(voyage, "doctor", patches(1))).toBe("enoughMedpatches");
  });

  test("sells only what you can pay for", () => {
    const voyage = customer();
    voyage.credits = 3 * medpatchPrice(cityOf(voyage)) - 1;
    expect(playShop(voyage, "doctor", patches(5)).count).toBe(2);
    expect(refusalAt(voyage, "doctor", patches(1))).toBe("cantAfford");
  });

  test("sends what won't fit to the ship, until that is full too", () => {
    const voyage = customer();
    voyage.gear.limitGrams = gramsOf(voyage.gear.stacks) + 100;
    voyage.lockers.push(
      kept({ category: "food", kind: "salted-dates" }, LOCKER_LIMIT_GRAMS / 100 - 2),
    );
    expect(playShop(voyage, "doctor", patches(7))).toMatchObject({ count: 3, stowed: 2 });
    expect(refusalAt(voyage, "doctor", patches(1))).toBe("noRoom");
  });
});

describe("the scholar", () => {
  const stowed = { from: "lockers", index: 0 };

  test.each(["pack", "lockers"])("identifies what is in your %s, and then buys it", (from) => {
    const voyage = Object.assign(customer(100), { debt: 30 });
    const stacks = from === "pack" ? voyage.gear.stacks : voyage.lockers;
    const index = stacks.push(kept(artifact())) - 1;
    const [identify, sell] = ["identify", "sellArtifact"].map((type) => ({ type, from, index }));
    expect(refusalAt(voyage, "scholar", sell)).toBe("notIdentified");
    const { credits: fee, offer } = playShop(voyage, "scholar", identify);
    expect(stacks[index].item.isIdentified).toBe(true);
    expect(refusalAt(voyage, "scholar", identify)).toBe("alreadyIdentified");
    expect(playShop(voyage, "scholar", sell)).toMatchObject({ credits: offer, repaid: 30 });
    expect(voyage).toMatchObject({ credits: 100 - fee + offer - 30, debt: 0 });
    expect(stacks).toHaveLength(index);
  });

  test("wants the fee first, and looks at nothing else", () => {
    const voyage = customer(0);
    voyage.lockers.push(kept(artifact()));
    expect(refusalAt(voyage, "scholar", { type: "identify", ...stowed })).toBe("cantAfford");
    for (const index of [0, 99]) {
      expect(refusalAt(voyage, "scholar", { type: "identify", from: "pack", index })).toBe(
        "notAnArtifact",
      );
    }
  });

  test("charges the same for a trinket as for a prize", () => {
    const [trinket, prize] = [80, 900].map((value) => {
      const voyage = customer();
      voyage.lockers.push(kept(artifact({ value }, `worth/${value}`)));
      return playShop(voyage, "scholar", { type: "identify", ...stowed }).credits;
    });
    expect(trinket).toBe(prize);
  });

  test("offers an artifact's worth, give or take their tastes", () => {
    for (const scholar of CITIES.map(scholarOf)) {
      const { admires, scorns, collects } = scholar;
      const neutral = ALL_PEOPLES.find((people) => people !== admires && people !== scorns);
      const other = collects === "amber-key" ? "iron-seed" : "amber-key";
      const offer = (people, kind) => offerFor(scholar, artifact({ people, kind, value: 200 }));
      expect([neutral, admires, scorns].map((people) => offer(people, other))).toEqual([
        200, 240, 170,
      ]);
      expect(offer(admires, collects)).toBe(290);
    }
  });

  test("tells a history that is whole, always the same, and seldom another's", () => {
    const finds = Array.from({ length: 200 }, (_, n) => artifact({}, `history/${n}`));
    const histories = finds.map((find) => historyOf("1", find));
    expect(finds.map((find) => historyOf("1", find))).toEqual(histories);
    expect(histories.filter((history) => /[{}]/.test(history))).toEqual([]);
    expect(new Set(histories).size).toBeGreaterThan(195);
  });
});
