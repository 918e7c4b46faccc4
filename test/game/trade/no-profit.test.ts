/** No run of deals in one city makes money. */
import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { ALL_FITTINGS } from "../../../src/content/fittings.ts";
import { Dice } from "../../../src/core/dice.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { armourerAt, deal } from "../../../src/game/trade/armourer/deal.ts";
import { offerFor as armourersOffer } from "../../../src/game/trade/armourer/terms.ts";
import { offersFor, totalOf } from "../../../src/game/trade/cargo.ts";
import { deliver } from "../../../src/game/trade/delivery.ts";
import { marketAt } from "../../../src/game/trade/market.ts";
import { scholarOf, offerFor as scholarsOffer } from "../../../src/game/trade/scholar.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { rollArmour, rollArtifact, rollSalvage, rollWeapon } from "../../../src/world/gear/roll.ts";
import { CITIES, customer, kept, SEED } from "./customers.ts";

const index = fc.integer({ min: -1, max: 9 });
const shelf = { from: fc.constantFrom("pack", "lockers"), index };
const amount = fc.integer({ min: -1, max: 9 });
const at = (shop, types, fields = {}) =>
  fc.record({ shop: fc.constant(shop), type: fc.constantFrom(...types), ...fields });

const PURCHASES = [
  at("doctor", ["buyMedpatches"], { count: amount }),
  at("scholar", ["identify"], shelf),
  at("shipyard", ["buyFuel"], { jumps: amount }),
  at("shipyard", ["fit"], { fitting: fc.constantFrom(...ALL_FITTINGS) }),
  at("tavern", ["buyRound"]),
];
const ARMS_DEALS = [
  at("armourer", ["buy"], { index }),
  at("armourer", ["sell"], shelf),
  at("armourer", ["sell", "mend", "mendAll"], shelf),
];
const FINAL_SALES = [at("broker", ["sell"]), at("scholar", ["sellArtifact"], shelf)];

const runsOf = (...deals) =>
  fc.array(fc.oneof(...deals), { minLength: 1, maxLength: 40, size: "max" });
const visits = fc.record({
  n: fc.nat({ max: CITIES.length - 1 }),
  day: fc.nat({ max: 200 }),
  credits: fc.constantFrom(0, 60, 900, 50_000),
  debt: fc.constantFrom(0, 0, 300),
});

/** Someone in a city with a little of everything, on them and aboard. */
function visit({ n, day, credits, debt }) {
  const city = CITIES[n];
  const voyage = Object.assign(customer(credits, city, day), { debt });
  const dice = Dice.at(SEED, `goods/${n}/${day}`);
  const worn = () => ({ ...rollArmour(dice), wear: dice.int(0, 12) });
  for (const roll of [worn, worn, rollWeapon, rollArtifact, rollSalvage]) {
    deliver(voyage, { item: roll(dice), count: 1 });
    voyage.lockers.push(kept(roll(dice)));
  }
  voyage.lockers.unshift(kept({ ...rollArtifact(dice), isIdentified: true }));
  Object.assign(voyage.ship, { fuel: 1, ore: { iron: 7, cobalt: 3 } });

  const { system, place } = city;
  const armourer = armourerAt(voyage, {
    seed: SEED,
    system: system.n,
    place: place.id,
    people: place.people,
  });
  const market = marketAt(system, place);
  const scholar = scholarOf(city);
  const items = () => [...voyage.gear.stacks, ...voyage.lockers].map(({ item }) => item);
  const fetches = (item) =>
    item.category === "artifact"
      ? scholarsOffer(scholar, item)
      : (armourersOffer(armourer.terms, item) ?? 0);
  return {
    voyage,
    rack: armourer.rack,
    items,
    money: () => voyage.credits - voyage.debt,
    goods: () => totalOf(offersFor(voyage, market)) + sumOf(items(), fetches),
    play: ({ shop, ...command }) =>
      shop === "armourer" ? deal(voyage, armourer, command) : playShop(voyage, shop, command),
  };
}

// Owning no less, your goods fetch no less. So if money and goods together never rise, money can't have.
test("no deal raises your money and what your goods would fetch here, taken together", () => {
  const outcomes = new Set();
  const holds = fc.property(
    visits,
    runsOf(...PURCHASES, ...ARMS_DEALS, ...FINAL_SALES),
    (start, run) => {
      const { voyage, money, goods, play } = visit(start);
      for (const command of run) {
        const before = money() + goods();
        outcomes.add(`${command.shop} ${play(command).type}`);
        expect(money() + goods()).toBeLessThanOrEqual(before);
        expect(Math.min(voyage.credits, voyage.debt)).toBeGreaterThanOrEqual(0);
      }
    },
  );
  fc.assert(holds, { seed: 4, numRuns: 120 });
  const made = [...outcomes].filter((outcome) => !outcome.endsWith("refused"));
  expect(made.sort()).toEqual([
    "armourer bought",
    "armourer mended",
    "armourer sold",
    "broker sold",
    "doctor boughtMedpatches",
    "scholar identified",
    "scholar soldArtifact",
    "shipyard boughtFuel",
    "shipyard fitted",
    "tavern heard",
  ]);
});

test("whoever buys back all that they began with has no more money than they began with", () => {
  let roundTrips = 0;
  const holds = fc.property(visits, runsOf(...ARMS_DEALS, fc.oneof(...PURCHASES)), (start, run) => {
    const { rack, items, money, play } = visit(start);
    const [owned, before] = [items(), money()];
    for (const command of run) play(command);
    const sold = owned.filter((item) => !items().includes(item));
    for (const item of sold) {
      play({
        shop: "armourer",
        type: "buy",
        index: rack.stacks.findIndex((stack) => stack.item === item),
      });
    }
    if (!owned.every((item) => items().includes(item))) return;
    if (sold.length > 0) roundTrips++;
    expect(money()).toBeLessThanOrEqual(before);
  });
  fc.assert(holds, { seed: 4, numRuns: 200 });
  expect(roundTrips).toBeGreaterThan(30);
});
