import { expect, test } from "bun:test";
import * as v from "valibot";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { playFair, tradersHere } from "../../../src/game/fair/play.ts";
import { acquire } from "../../../src/game/items/gear.ts";
import { rareStockOf } from "../../../src/game/trade/armourer/rare.ts";
import { askingPrice, offerFor, termsAt } from "../../../src/game/trade/armourer/terms.ts";
import { countOf } from "../../../src/game/trade/cargo.ts";
import { deliver } from "../../../src/game/trade/delivery.ts";
import { marketFor, salvagePrice } from "../../../src/game/trade/market.ts";
import { cityOf, playShop } from "../../../src/game/trade/shops.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { FAIRS } from "../../../src/store/schema/fair.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { stockOf } from "../../../src/world/gear/rack.ts";
import { observancesIn } from "../../../src/world/sky/observances.ts";
import { keeping } from "../town/visits.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

const dealsIn = (voyage, type) =>
  tradersHere(voyage).flatMap(({ id, wares }) =>
    wares.flatMap((ware, index) =>
      ware.type === type ? [{ ...ware, trader: id, ware: index }] : [],
    ),
  );

function give(voyage, lot, count) {
  if (lot.type === "ore") voyage.ship.ore[lot.kind] = count;
  else acquire(voyage.gear, { item: { category: "salvage", kind: lot.kind }, count });
}

test.each(["festival", "fast"])("at a %s, buyers take only so much, even after a save", (kind) => {
  const voyage = keeping(kind, "1312", "qaari");
  for (const deal of dealsIn(voyage, "wanted")) {
    expect(playFair(voyage, deal)).toEqual({ type: "refused", reason: "haveNone" });
    give(voyage, deal.lot, deal.count + 2);
    const before = voyage.credits;
    expect(playFair(voyage, deal)).toMatchObject({ type: "sold", count: deal.count });
    expect(voyage.credits - before).toBe(deal.count * deal.each);
    expect(countOf(voyage, deal.lot)).toBe(2);
    voyage.fairs = v.parse(FAIRS, JSON.parse(JSON.stringify(voyage.fairs)));
    playVoyage(voyage, { type: "wait", until: voyage.day + 1 });
    expect(playFair(voyage, deal)).toEqual({ type: "refused", reason: "hasEnough" });
  }
});

test("a relic is sold once, and its seller leaves after the last day", () => {
  const voyage = keeping("festival");
  const [relic, food] = dealsIn(voyage, "offered");
  voyage.credits = relic.each - 1;
  expect(playFair(voyage, relic)).toEqual({ type: "refused", reason: "cantAfford" });
  voyage.credits = relic.each;
  expect(playFair(voyage, relic)).toMatchObject({ type: "bought", item: { condition: "relic" } });
  expect(voyage.credits).toBe(0);
  expect(voyage.gear.stacks.map(({ item }) => item)).toContainEqual(relic.item);
  expect(playFair(voyage, relic)).toEqual({ type: "refused", reason: "soldOut" });
  playVoyage(voyage, { type: "wait", until: tradersHere(voyage)[0].lastDay + 1 });
  expect(playFair(voyage, food)).toEqual({ type: "refused", reason: "gone" });
});

test("dealings with traders who have gone are forgotten", () => {
  const voyage = keeping("festival");
  voyage.fairs.dealings.push({ trader: "old", ware: 0, count: 1, lastDay: voyage.day - 1 });
  voyage.credits = 5000;
  playFair(voyage, dealsIn(voyage, "offered")[0]);
  expect(voyage.fairs.dealings).toHaveLength(1);
});

test("nothing bought in a city sells there for more, on any day, to anyone", () => {
  let fairs = 0;
  for (let n = 0; n < 24; n++) {
    const captain = { ...CAPTAIN, name: `Tester ${n}`, people: ALL_PEOPLES[n % 4] };
    const voyage = newVoyage(String(n), captain);
    const { system, place } = cityOf(voyage);
    const locality = { seed: voyage.seed, system: system.n, place: place.id, people: place.people };
    const terms = termsAt(locality);
    const market = marketFor(voyage, system, place);
    const days = observancesIn(system, 0, 200)
      .filter((each) => each.place === place.id)
      .map(({ firstDay }) => firstDay);
    const on = (day) => Object.assign(voyage, { day });
    const racks = [0, 1, 2].flatMap((fortnight) => [
      ...stockOf(locality, fortnight),
      ...rareStockOf(locality, fortnight),
    ]);
    const fromShops = racks.map((item) => ({
      item,
      each: askingPrice(terms, item),
    }));
    const goods = [...fromShops, ...days.flatMap((day) => dealsIn(on(day), "offered"))];
    for (const { item, each } of goods) expect(offerFor(terms, item) ?? 0).toBeLessThan(each);

    // With one of everything that the city ever sells, there is nothing that its other buyers want.
    for (const item of [MEDPATCH, ...goods.map((each) => each.item)])
      deliver(voyage, { item, count: 1 });
    expect(playShop(voyage, "broker", { type: "sell" }).reason).toBe("nothingToSell");
    expect(goods.some(({ item }) => item.category === "artifact")).toBe(false);
    for (const day of days) {
      for (const deal of dealsIn(on(day), "wanted")) {
        const { type, kind } = deal.lot;
        expect(playFair(voyage, deal).reason).toBe("haveNone");
        expect(deal.each).toBeGreaterThan(
          type === "ore" ? market.ore[kind] : salvagePrice(market, kind),
        );
      }
    }
    fairs += days.length;
  }
  expect(fairs).toBeGreaterThan(40);
});
