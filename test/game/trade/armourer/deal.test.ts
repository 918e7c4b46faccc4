import { describe, expect, test } from "bun:test";
import { armourerAt } from "../../../../src/game/trade/armourer/deal.ts";
import { daysToRestock } from "../../../../src/game/trade/armourer/rack.ts";
import { armour, salvage, weapon } from "../../../world/gear/things.ts";
import { equipped, names } from "../../items/holdings.ts";
import { CITY, shop } from "./shop.ts";

/** 120 cr whole, and 2 cr a point to mend. */
const jacket = (wear = 0) => armour("flight-jacket", { wear });
const plates = (count) => [salvage("hull-plates"), count];
/** With these the pack has 0.8 kg to spare. */
const heavyLoad = () => [plates(1), [salvage("power-cell"), 2], armour("mag-boots")];

const BUY = { type: "buy", index: 0 };
const MEND_ALL = { type: "mendAll" };
const sell = (index, from = "pack") => ({ type: "sell", from, index });
const mend = (index, from = "pack") => ({ type: "mend", from, index });
const [TORCH, RIVET_GUN, MEDPATCHES, FIRST] = [0, 1, 2, 3];

describe("buying", () => {
  test("takes a thing off the rack for its price, even your last credit", () => {
    const { patron, rack, deal } = shop({ wares: [jacket()], credits: 120 });
    expect(deal(BUY)).toEqual({ type: "bought", item: jacket(), credits: 120, to: "pack" });
    expect([patron.credits, rack.stacks]).toEqual([0, []]);
    expect(names(patron.gear.stacks)).toContain("flight-jacket");
  });

  test("sends what won't fit to the ship", () => {
    const { patron, deal } = shop({ wares: [jacket()], pack: heavyLoad() });
    expect(deal(BUY).to).toBe("lockers");
    expect(names(patron.lockers)).toEqual(["flight-jacket"]);
  });
});

describe("selling", () => {
  test.each([
    ["the pack", { pack: [jacket()] }, sell(FIRST)],
    ["your back", { worn: [jacket()] }, sell(FIRST)],
    ["the lockers", { lockers: [jacket()] }, sell(0, "lockers")],
  ])("from %s pays half, and puts it on the rack", (_, holdings, command) => {
    const { patron, rack, deal } = shop({ wares: [], ...holdings });
    expect(deal(command)).toMatchObject({ type: "sold", credits: 60, repaid: 0 });
    expect(patron.credits).toBe(1060);
    expect(names([...patron.gear.stacks, ...patron.lockers])).not.toContain("flight-jacket");
    expect(rack.stacks).toEqual([{ item: jacket(), count: 1 }]);
  });

  test("pays less for worn armour, and pays debt first", () => {
    const { patron, deal } = shop({ pack: [jacket(30)], debt: 20 });
    expect(deal(sell(FIRST))).toMatchObject({ credits: 30, repaid: 20 });
    expect(patron).toMatchObject({ credits: 1010, debt: 0 });
  });

  test("a ready weapon readies the best other for that hand, from the lockers too", () => {
    const pack = [weapon("flare-pistol"), weapon("duelling-foil")];
    const { patron, deal } = shop({ pack, lockers: [weapon("coil-rifle")] });
    expect(deal(sell(RIVET_GUN)).readied.kind).toBe("coil-rifle");
    expect(deal(sell(TORCH)).readied.kind).toBe("duelling-foil");
    expect(equipped(patron.gear)).toEqual(["duelling foil", "coil rifle"]);
    expect(patron.lockers).toEqual([]);
  });

  test("passes over a better spare that you couldn't carry", () => {
    const { deal } = shop({
      pack: heavyLoad(),
      lockers: [weapon("coil-rifle"), weapon("needler")],
    });
    expect(deal(sell(RIVET_GUN)).readied.kind).toBe("needler");
  });

  test("your own torch is still your own if you buy it back", () => {
    const { patron, deal } = shop({ wares: [], pack: [weapon("cleaver")] });
    deal(sell(TORCH));
    deal(BUY);
    expect(patron.gear.stacks.at(-1).item).toMatchObject({ kind: "cutting-torch", isKit: true });
  });
});

describe("mending", () => {
  const threePieces = () => ({ pack: [jacket(15)], worn: [jacket(25)], lockers: [jacket(5)] });
  const wearOf = ({ gear, lockers }) =>
    [...gear.stacks.slice(FIRST), ...lockers].map(({ item }) => item.wear);

  test("one piece makes it whole, wherever it is", () => {
    const { patron, deal } = shop(threePieces());
    expect(deal(mend(FIRST)).done.credits).toBe(30);
    expect(deal(mend(0, "lockers")).done.credits).toBe(10);
    expect([patron.credits, wearOf(patron)]).toEqual([960, [0, 25, 0]]);
  });

  test("everything does what is on you and aboard", () => {
    const { patron, deal } = shop(threePieces());
    expect(deal(MEND_ALL)).toMatchObject({ done: { credits: 90 }, left: { items: [] } });
    expect([patron.credits, wearOf(patron)]).toEqual([910, [0, 0, 0]]);
  });

  test("short of credits, does what you wear and then what else you can afford", () => {
    const { patron, deal } = shop({ ...threePieces(), credits: 65 });
    expect(deal(MEND_ALL)).toMatchObject({ done: { credits: 60 }, left: { credits: 30 } });
    expect([patron.credits, wearOf(patron)]).toEqual([5, [15, 0, 0]]);
  });
});

test.each([
  ["nothingThere", { wares: [] }, BUY],
  ["nothingThere", {}, sell(0, "lockers")],
  ["cantAfford", { wares: [jacket()], credits: 119 }, BUY],
  ["noRoom", { wares: [armour("plate-cuirass")], pack: heavyLoad(), lockers: [plates(33)] }, BUY],
  ["notArms", {}, sell(MEDPATCHES)],
  ["lastWeapon", { pack: [weapon("cleaver")] }, sell(RIVET_GUN)],
  ["spareTooHeavy", { pack: heavyLoad(), lockers: [weapon("breach-cannon")] }, sell(RIVET_GUN)],
  ["notArmour", {}, mend(TORCH)],
  ["isWhole", { pack: [jacket()] }, mend(FIRST)],
  ["nothingToMend", { pack: [jacket()] }, MEND_ALL],
  ["cantAffordMending", { pack: [jacket(5)], credits: 9 }, mend(FIRST)],
  ["cantAffordMending", { pack: [jacket(5), jacket(9)], credits: 9 }, MEND_ALL],
])("a deal refused as %s changes nothing", (reason, holdings, command) => {
  const { patron, rack, deal } = shop(holdings);
  const before = structuredClone({ patron, rack });
  expect(deal(command)).toMatchObject({ type: "refused", reason });
  expect({ patron, rack }).toEqual(before);
});

describe("a rack", () => {
  test("isn't kept for looking, or for mending", () => {
    const { patron, deal } = shop({ pack: [jacket(5)] });
    deal(MEND_ALL);
    expect(patron.racks).toEqual([]);
  });

  test("stays as you left it until its fortnight ends, and in that city alone", () => {
    const { patron, rack, deal } = shop({ day: 14, pack: [jacket()] });
    deal(sell(FIRST));
    deal(BUY);
    expect(patron.racks).toEqual([rack]);
    const seen = (day, racks, city = CITY) => armourerAt({ ...patron, day, racks }, city).rack;
    expect(seen(27.9, patron.racks)).toBe(rack);
    expect(seen(28, patron.racks)).toEqual(seen(28, []));
    for (const city of [
      { ...CITY, place: "3" },
      { ...CITY, system: 4 },
    ]) {
      expect(seen(14, patron.racks, city)).toEqual(seen(14, [], city));
    }
  });

  test("is forgotten once it has been restocked", () => {
    const racks = [0, 1].map((fortnight) => ({ system: 9, place: "1", fortnight, stacks: [] }));
    const { patron, rack, deal } = shop({ day: 14, racks });
    deal(BUY);
    expect(patron.racks).toEqual([racks[1], rack]);
  });

  test("is restocked every fourteenth day", () => {
    expect([0, 5.5, 13, 14].map(daysToRestock)).toEqual([14, 8.5, 1, 14]);
  });
});

test("a people that honours you adds two relics to its usual stock", () => {
  const { patron } = shop({});
  const wares = () =>
    armourerAt({ ...patron, racks: [] }, CITY).rack.stacks.map(({ item }) => item);
  const usual = wares();
  patron.ledger.standing[CITY.people] = 60;
  expect(wares().slice(0, -2)).toEqual(usual);
  expect(wares().slice(-2)).toMatchObject([
    { category: "weapon", condition: "relic" },
    { category: "armour", condition: "relic" },
  ]);
});
