import { describe, expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { gramsOf } from "../../../src/game/items/gear.ts";
import { handleItems } from "../../../src/game/items/handling.ts";
import { describeItemEvent } from "../../../src/ui/words/items.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { armour, food, salvage, weapon } from "../../world/gear/things.ts";
import { equipped, floorWith, gearWith, lockersWith, names } from "./holdings.ts";

const [TORCH, GUN, PATCHES, FIRST, SECOND] = [0, 1, 2, 3, 4];
const PLATES = salvage("hull-plates");

/** Carries out a command, and returns what is said of its events. */
function handle(holdings, type, index, count = 1) {
  const events = handleItems(holdings, { type, index, count });
  return events.map((event) => lineText(describeItemEvent(event))).join(" ");
}

describe("readying and wearing", () => {
  test("a weapon replaces the one in its own hand, which stays in the pack", () => {
    const gear = gearWith([weapon("needler")]);
    expect(handle({ gear }, "ready", FIRST)).toBe(
      "You ready a needler in place of your rivet gun.",
    );
    expect(equipped(gear)).toEqual(["cutting torch", "needler"]);
    expect(names(gear.stacks)).toContain("rivet gun");
  });

  test("armour replaces only what is in its slot, and weighs the same worn or not", () => {
    const gear = gearWith([armour("dust-veil"), armour("mag-boots")], [armour("vac-helmet")]);
    const grams = gramsOf(gear.stacks);
    expect(handle({ gear }, "wear", FIRST)).toBe(
      "You put on a dust veil in place of a vac-helmet.",
    );
    expect(handle({ gear }, "wear", SECOND)).toBe("You put on a pair of mag-boots.");
    expect(handle({ gear }, "takeOff", FIRST)).toBe("You take off a dust veil.");
    expect(equipped(gear)).toEqual(["cutting torch", "rivet gun", "mag-boots"]);
    expect(gramsOf(gear.stacks)).toBe(grams);
  });
});

test.each([
  ["ready", PATCHES, "notAWeapon"],
  ["ready", TORCH, "alreadyEquipped"],
  ["wear", TORCH, "notArmour"],
  ["takeOff", TORCH, "notWorn"],
  ["eat", PATCHES, "notFood"],
  ["eat", SECOND, "unhurt"],
  ["patch", 0, "unhurt"],
  ["drop", GUN, "lastWeapon"],
  ["stow", GUN, "lastWeapon"],
  ["drop", TORCH, "stillReady"],
  ["stow", TORCH, "stillReady"],
  ["drop", 5, "stillWorn"],
  ["drop", 99, "nothingThere"],
  ["take", 0, "nothingThere"],
  ["fetch", -1, "nothingThere"],
])("%s on stack %d is refused as %s, and changes nothing", (type, index, reason) => {
  const gear = gearWith([weapon("cleaver"), food("ration-bar")], [armour("vac-helmet")]);
  const holdings = { gear, floor: [], lockers: [] };
  const before = structuredClone(holdings);
  expect(handleItems(holdings, { type, index, count: 1 })).toMatchObject([{ reason }]);
  expect(holdings).toEqual(before);
});

describe("the floor", () => {
  test("what you put down joins your own pile, and not what you found there", () => {
    const holdings = { gear: gearWith([[MEDPATCH, 3]]), floor: floorWith([MEDPATCH]) };
    expect(handle(holdings, "drop", PATCHES, 3)).toBe("You put down 3 medpatches.");
    expect(handle(holdings, "drop", PATCHES, 99)).toBe("You put down 2 medpatches.");
    expect(holdings.floor).toMatchObject([
      { count: 1, wasYours: false },
      { count: 5, wasYours: true },
    ]);
    expect(names(holdings.gear.stacks)).toEqual(["cutting torch", "rivet gun"]);
  });

  test("your own torch can be put down once something else is ready, and not before", () => {
    const holdings = { gear: gearWith(), floor: floorWith([weapon("cleaver")]) };
    expect(handle(holdings, "drop", TORCH)).toBe("You would have nothing left to hit with.");
    expect(handle(holdings, "drop", GUN)).toBe("You would have nothing left to shoot with.");
    handle(holdings, "take", 0);
    handle(holdings, "ready", FIRST);
    expect(handle(holdings, "drop", TORCH)).toBe("You put down your cutting torch.");
  });

  test("you take as much of a stack as fits, and leave the rest", () => {
    const holdings = { gear: gearWith(), floor: floorWith([[PLATES, 3]]) };
    expect(handle(holdings, "take", 0, 3)).toBe(
      "You pick up a stack of hull plates. No room in your pack for a stack of hull plates (12.0 kg).",
    );
    expect(names(holdings.floor)).toEqual(["2 stacks of hull plates"]);
  });

  test("a pack holds exactly 25 kg, or whatever a bigger one does", () => {
    const holdings = { gear: gearWith(), floor: floorWith([[MEDPATCH, 999]]) };
    handle(holdings, "take", 0, 999);
    expect(gramsOf(holdings.gear.stacks)).toBe(25_000);
    holdings.gear.limitGrams += 10_000;
    expect(handle(holdings, "take", 0, 100)).toBe("You pick up 100 medpatches.");
    expect(handle(holdings, "take", 0)).toStartWith("No room");
  });

  test("an overloaded pack takes nothing, but can be lightened", () => {
    const holdings = { gear: gearWith([[PLATES, 3]]), floor: floorWith([MEDPATCH]) };
    expect(handle(holdings, "take", 0)).toStartWith("No room");
    expect(handle(holdings, "drop", FIRST)).toStartWith("You put down");
  });
});

describe("the lockers", () => {
  test("hold exactly 400 kg", () => {
    const holdings = { gear: gearWith([[MEDPATCH, 48]]), lockers: lockersWith([[PLATES, 33]]) };
    expect(handle(holdings, "stow", PATCHES, 50)).toBe(
      "You stow 40 medpatches. No room in the lockers for a medpatch (0.1 kg).",
    );
    expect(gramsOf(holdings.lockers)).toBe(400_000);
  });

  test("give up only what fits in the pack", () => {
    const holdings = { gear: gearWith(), lockers: lockersWith([[PLATES, 5]]) };
    expect(handle(holdings, "fetch", 0, 5)).toStartWith("You take a stack of hull plates from");
    expect(names(holdings.lockers)).toEqual(["4 stacks of hull plates"]);
  });

  test("take armour off your back, and give it back unworn and no newer", () => {
    const holdings = { gear: gearWith([], [armour("flak-vest")]), lockers: [] };
    const { acquired } = holdings.gear.stacks[FIRST];
    handle(holdings, "stow", FIRST);
    handle(holdings, "fetch", 0);
    expect(holdings.gear.stacks[FIRST]).toMatchObject({ acquired, isEquipped: false });
  });

  test("aren't in a wreck, and have no floor", () => {
    expect(handle({ gear: gearWith(), floor: [] }, "stow", PATCHES)).toContain("aboard your ship");
    expect(handle({ gear: gearWith(), lockers: [] }, "drop", PATCHES)).toContain("nowhere");
  });
});
