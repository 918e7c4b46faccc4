import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { ALL_PEOPLES } from "../../../../src/content/peoples.ts";
import { ALL_WEAPONS, HANDS } from "../../../../src/content/weapons.ts";
import { Dice } from "../../../../src/core/dice.ts";
import { sumOf } from "../../../../src/core/numbers.ts";
import { newLedger } from "../../../../src/game/contracts/state.ts";
import { gramsOf, kitWeapon, readyWeapon } from "../../../../src/game/items/gear.ts";
import { armourerAt, deal } from "../../../../src/game/trade/armourer/deal.ts";
import {
  askingPrice,
  mendingPrice,
  offerFor,
  termsAt,
} from "../../../../src/game/trade/armourer/terms.ts";
import { armourStats } from "../../../../src/world/gear/armour.ts";
import { rollArmour, rollWeapon } from "../../../../src/world/gear/roll.ts";
import { handOf } from "../../../../src/world/gear/weapon.ts";
import { rolls, weapon } from "../../../world/gear/things.ts";
import { CITY, cities, patronWith } from "./shop.ts";

const ALL_TERMS = cities(300).map(termsAt);
const mostPaid = (item) => Math.max(...ALL_TERMS.map((terms) => offerFor(terms, item)));
const leastAsked = (item) => Math.min(...ALL_TERMS.map((terms) => askingPrice(terms, item)));

test("terms hold in one city and differ in the next, and all pay about half", () => {
  expect(armourerAt({ day: 99, racks: [], ledger: newLedger() }, CITY).terms).toEqual(
    termsAt(CITY),
  );
  expect(termsAt({ ...CITY, place: "3" })).not.toEqual(termsAt(CITY));
  const rifle = weapon("coil-rifle");
  expect(new Set(ALL_TERMS.map((terms) => askingPrice(terms, rifle))).size).toBeGreaterThan(30);
  for (const terms of ALL_TERMS) {
    expect(offerFor(terms, rifle) / askingPrice(terms, rifle)).toBeWithin(0.44, 0.56);
  }
});

test("a worn price plus its mending is the full price, and mending is never free", () => {
  for (const [index, piece] of rolls(ALL_TERMS.length, rollArmour).entries()) {
    const terms = ALL_TERMS[index];
    for (let wear = 1; wear <= armourStats(piece).durability; wear++) {
      const worn = { ...piece, wear };
      expect(askingPrice(terms, worn) + mendingPrice(terms, worn)).toBe(askingPrice(terms, piece));
      expect(mendingPrice(terms, worn)).toBeGreaterThan(0);
    }
  }
});

test("nothing sells in any city for what it costs in another", () => {
  for (const item of [...rolls(30, rollWeapon), ...rolls(30, rollArmour)]) {
    expect(mostPaid(item)).toBeLessThan(leastAsked(item));
  }
});

test.each(HANDS)(
  "a spare %s weapon from the stores never pays for the one lost to get it",
  (hand) => {
    const kinds = ALL_WEAPONS.filter((kind) => handOf(kind) === hand);
    const prices = kinds.map((kind) => leastAsked(weapon(kind, { condition: "worn" })));
    expect(mostPaid(kitWeapon(hand))).toBeLessThan(Math.min(...prices));
  },
);

const COMMANDS = fc.array(
  fc.record({
    type: fc.constantFrom("buy", "buy", "sell", "sell", "mend", "mendAll"),
    from: fc.constantFrom("pack", "lockers"),
    index: fc.integer({ min: -1, max: 9 }),
  }),
  { minLength: 20, maxLength: 60 },
);

function patronFrom(seed) {
  const dice = Dice.at(seed, "patron");
  const used = () => ({ ...rollArmour(dice), wear: dice.int(0, 9) });
  const holdings = {
    pack: [rollWeapon(dice)],
    worn: [used()],
    lockers: [used(), rollWeapon(dice)],
  };
  return patronWith({ ...holdings, credits: dice.int(0, 2000), debt: dice.pick([0, 80]) });
}

test("no sequence of buying, mending and selling makes money", () => {
  const made = new Set();
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(...ALL_PEOPLES),
    COMMANDS,
    (n, people, commands) => {
      const patron = patronFrom(`${n}`);
      const armourer = armourerAt(patron, { ...CITY, seed: `${n}`, people });
      const owned = () => [...patron.gear.stacks, ...patron.lockers];
      const things = () => owned().length + armourer.rack.stacks.length;
      // What you would walk out with if you sold everything now.
      const wealth = () =>
        patron.credits -
        patron.debt +
        sumOf(owned(), ({ item }) => offerFor(armourer.terms, item) ?? 0);
      for (const command of commands) {
        const before = { wealth: wealth(), things: things() };
        made.add(deal(patron, armourer, command).type);
        expect(wealth()).toBeLessThanOrEqual(before.wealth);
        expect(things()).toBe(before.things);
        expect(patron.credits).toBeGreaterThanOrEqual(0);
        expect(gramsOf(patron.gear.stacks)).toBeLessThanOrEqual(patron.gear.limitGrams);
        expect(HANDS.map((hand) => handOf(readyWeapon(patron.gear, hand).kind))).toEqual([
          ...HANDS,
        ]);
      }
    },
  );
  fc.assert(property, { seed: 1312, numRuns: 200 });
  expect([...made].sort()).toEqual(["bought", "mended", "refused", "sold"]);
});
