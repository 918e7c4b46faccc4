import { expect, test } from "bun:test";
import { almanacsOnSale, readableSystems } from "../../../src/game/sky/almanacs.ts";
import { forecastOf } from "../../../src/game/sky/forecast.ts";
import { marketAt, marketFor } from "../../../src/game/trade/market.ts";
import { scholarFor, scholarOf } from "../../../src/game/trade/scholar.ts";
import { cityOf, playShop } from "../../../src/game/trade/shops.ts";
import { chartedSystems } from "../../../src/game/voyage/chart.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { planWait } from "../../../src/game/voyage/wait.ts";
import { observancesIn } from "../../../src/world/sky/observances.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { customer, refusalAt } from "../trade/customers.ts";
import { flying } from "../voyage/voyages.ts";
import { bornTo } from "./born.ts";

test("a scholar sells four almanacs, each once, and they chart nothing", () => {
  const voyage = customer(1000);
  const charted = chartedSystems(voyage);
  const offers = almanacsOnSale(voyage, cityOf(voyage));
  expect(offers).toHaveLength(4);
  for (const { site, price } of offers) {
    const command = { type: "buyAlmanac", system: site.n };
    expect(refusalAt({ ...voyage, credits: price - 1 }, "scholar", command)).toBe("cantAfford");
    const before = voyage.credits;
    playShop(voyage, "scholar", command);
    expect(voyage.credits).toBe(before - price);
    expect(refusalAt(voyage, "scholar", command)).toBe("alreadyOwned");
  }
  const numbers = [voyage.whereabouts.system, ...offers.map(({ site }) => site.n)];
  expect(readableSystems(voyage).map(({ n }) => n)).toEqual(numbers);
  expect(chartedSystems(voyage)).toEqual(charted);
});

test("what the forecast says is in reach can be reached, and what is too far can't", () => {
  const start = flying();
  const reaches = new Set();
  for (const n of [...chartedSystems(start)].slice(0, 3)) {
    for (const { event, vantage, reach } of forecastOf(start, systemOf(start.seed, n)).slice(
      0,
      8,
    )) {
      const voyage = structuredClone(start);
      playVoyage(voyage, { type: "jump", system: n });
      playVoyage(voyage, { type: "travel", place: vantage.id });
      if (reach !== "here") expect(voyage.day <= event.day).toBe(reach === "inTime");
      reaches.add(reach);
    }
  }
  expect([...reaches]).toContainValues(["inTime", "tooLate"]);
});

test("a festival stays in the forecast until its last day is out", () => {
  const voyage = flying();
  const [system] = readableSystems(voyage);
  const kept = observancesIn(system, 10, 100)[1];
  const isListedOn = (day) =>
    forecastOf({ ...voyage, day }, system).some(({ observance }) => observance?.id === kept.id);
  expect([kept.lastDay + 0.9, kept.lastDay + 1].map(isListedOn)).toEqual([true, false]);
});

test("birth signs better the prices that they say they do", () => {
  const born = (boon) => {
    const voyage = newVoyage(...bornTo(boon));
    const city = cityOf(voyage);
    const { system, place } = city;
    return {
      voyage,
      city,
      yours: marketFor(voyage, system, place),
      usual: marketAt(system, place),
    };
  };
  const [miner, pilot, reader] = ["orePrice", "fuelPrice", "fees"].map(born);
  expect(miner.yours.ore.iron).toBe(Math.round(miner.usual.ore.iron * 1.06));
  expect(pilot.yours.fuel).toBe(Math.round(pilot.usual.fuel * 0.85));
  expect(reader.yours).toEqual(reader.usual);
  const { fee } = scholarOf(reader.city);
  expect(scholarFor(reader.voyage, reader.city).fee).toBe(Math.round(fee * 0.67));
  const { berth } = planWait(born("berth").voyage, 10);
  expect(berth.fee).toBe(berth.rate * 5);
  expect(born("carryKg").voyage.gear.limitGrams).toBe(29_000);
});
