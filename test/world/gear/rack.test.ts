import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { armourStats, durabilityLeft } from "../../../src/world/gear/armour.ts";
import { itemName } from "../../../src/world/gear/describe.ts";
import { stockOf } from "../../../src/world/gear/rack.ts";
import { weaponStats } from "../../../src/world/gear/weapon.ts";
import { shareOf } from "../../tallies.ts";

const CITY = { seed: "1312", system: 3, place: "2", people: "drift" };

const racksOf = (people) =>
  Array.from({ length: 400 }, (_, n) => stockOf({ ...CITY, seed: `${n}`, people }, n % 7));
const RACKS = Object.fromEntries(ALL_PEOPLES.map((people) => [people, racksOf(people)]));

const weapons = (wares) => wares.filter((ware) => ware.category === "weapon");
const armour = (wares) => wares.filter((ware) => ware.category === "armour");
const valuesOf = (things, measure) => [...new Set(things.map(measure))].sort((a, b) => a - b);
const isRelic = (ware) => ware.condition === "relic";

test("a rack is the same every time, and another in any other fortnight, city or universe", () => {
  const stock = stockOf(CITY, 4);
  expect(stockOf(CITY, 4)).toEqual(stock);
  expect(stockOf(CITY, 5)).not.toEqual(stock);
  for (const change of [{ seed: "7" }, { system: 4 }, { place: "3" }]) {
    expect(stockOf({ ...CITY, ...change }, 4)).not.toEqual(stock);
  }
});

describe.each(ALL_PEOPLES)("%s racks", (people) => {
  const racks = RACKS[people];

  test("keep within their counts of weapons and armour", () => {
    expect(valuesOf(racks, (rack) => weapons(rack).length)).toEqual([6, 7, 8, 9, 10]);
    expect(valuesOf(racks, (rack) => armour(rack).length)).toEqual([2, 3, 4, 5]);
  });

  test("have something for each hand, nothing twice, and nothing worn out", () => {
    for (const rack of racks) {
      expect(new Set(weapons(rack).map((ware) => weaponStats(ware).hand)).size).toBe(2);
      expect(new Set(rack.map(itemName)).size).toBe(rack.length);
      expect(Math.min(...armour(rack).map(durabilityLeft))).toBeGreaterThan(0);
    }
  });

  test("have a relic weapon one time in five, and relic armour now and then", () => {
    expect(shareOf(racks, (rack) => weapons(rack).some(isRelic))).toBeCloseTo(0.2, 1);
    expect(shareOf(racks, (rack) => armour(rack).some(isRelic))).toBeWithin(0.03, 0.13);
  });
});

describe("each people stocks its own sort", () => {
  const weaponShare = (people, isSo) =>
    shareOf(weapons(RACKS[people].flat()).map(weaponStats), isSo);
  const pieces = (people) => armour(RACKS[people].flat());
  const guards = (piece, ...types) => types.some((type) => armourStats(piece).guards[type]);

  test("Qaari blades, and armour against burns and cuts", () => {
    expect(weaponShare("qaari", ({ damageType }) => damageType === "cut")).toBeGreaterThan(0.6);
    expect(shareOf(pieces("qaari"), (piece) => guards(piece, "burn", "cut"))).toBe(1);
  });

  test("Cant shock and burn, and insulated plate", () => {
    const isHot = ({ damageType }) => damageType === "shock" || damageType === "burn";
    expect(weaponShare("cant", isHot)).toBeGreaterThan(0.85);
    const plate = pieces("cant").filter((piece) => piece.kind === "plate-cuirass" && !piece.title);
    expect([...new Set(plate.map(itemName))]).toEqual(["insulated plate cuirass"]);
  });

  test("High House duelling pieces and wards, all fine and unworn", () => {
    const wares = RACKS["high-house"].flat();
    expect(wares.every((ware) => (ware.condition === "fine" || isRelic(ware)) && !ware.wear)).toBe(
      true,
    );
    const hasFoil = (rack) => rack.some((ware) => ware.kind === "duelling-foil");
    expect(shareOf(RACKS["high-house"], hasFoil)).toBeGreaterThan(0.9);
    expect(shareOf(pieces("high-house"), (piece) => guards(piece, "hymn"))).toBeGreaterThan(0.4);
  });

  test("Drift guns, and vac-gear that has seen use", () => {
    expect(weaponShare("drift", ({ gun }) => gun)).toBeGreaterThan(0.7);
    expect(shareOf(pieces("drift"), ({ kind }) => /vac|mag/.test(kind))).toBeGreaterThan(0.5);
    expect(shareOf(pieces("drift"), ({ wear }) => wear > 0)).toBeWithin(0.4, 0.6);
  });
});
