import { expect, test } from "bun:test";
import { readyWeapon } from "../../../src/game/items/gear.ts";
import { handleItems } from "../../../src/game/items/handling.ts";
import { loseCarried, mendGear } from "../../../src/game/items/loss.ts";
import { armour, salvage, weapon } from "../../world/gear/things.ts";
import { equipped, gearWith, lockersWith, names } from "./holdings.ts";

/** A cleaver is ready, and the torch has been dealt with by a command. */
function afterSwappingTorch(type) {
  const holdings = {
    gear: gearWith([weapon("cleaver")]),
    floor: [],
    lockers: lockersWith([weapon("pry-bar")]),
  };
  const torch = holdings.gear.stacks[0].item;
  handleItems(holdings, { type: "ready", index: 3 });
  if (type) handleItems(holdings, { type, index: 0, count: 1 });
  return { ...holdings, torch };
}

test("only your kit survives a loss, and not others of its kind", () => {
  const gear = gearWith([weapon("rivet-gun"), salvage("jump-coil")], [armour("flak-vest")]);
  const lockers = lockersWith([salvage("star-gyro")]);
  const lost = loseCarried(gear, lockers);
  expect(names(lost)).toEqual(["2 medpatches", "rivet gun", "jump coil", "flak vest"]);
  expect(names(gear.stacks)).toEqual(["cutting torch", "rivet gun"]);
  expect(equipped(gear)).toEqual(["cutting torch", "rivet gun"]);
  expect(names(lockers)).toEqual(["star gyro"]);
});

test.each([
  ["your pack", undefined],
  ["the lockers", "stow"],
])("an empty hand takes your own torch from %s", (_, type) => {
  const { gear, lockers, torch } = afterSwappingTorch(type);
  loseCarried(gear, lockers);
  expect(readyWeapon(gear, "melee")).toBe(torch);
  expect(names(lockers)).toEqual(["pry bar"]);
});

test("if your torch was left in the wreck, the ship's stores have a spare", () => {
  const { gear, lockers, torch } = afterSwappingTorch("drop");
  loseCarried(gear, lockers);
  expect(readyWeapon(gear, "melee")).not.toBe(torch);
  expect(readyWeapon(gear, "melee")).toMatchObject({ kind: "cutting-torch", isKit: true });
  expect(names(lockers)).toEqual(["pry bar"]);
});

test("mending leaves one thing in each place, and nothing where it can't go", () => {
  const worn = [weapon("cleaver"), armour("vac-helmet"), armour("dust-veil"), salvage("jump-coil")];
  const gear = gearWith([], worn);
  mendGear(gear, []);
  expect(equipped(gear)).toEqual(["cutting torch", "rivet gun", "vac-helmet"]);
  expect(gear.stacks).toHaveLength(7);
});

test("mending fills an empty hand from the pack before it looks further", () => {
  const gear = gearWith([weapon("needler")]);
  gear.stacks.splice(0, 2);
  mendGear(gear, []);
  expect(equipped(gear)).toEqual(["needler", "cutting torch"]);
});

test("mending leaves sound gear as it is", () => {
  const gear = gearWith([weapon("cleaver")], [armour("vac-helmet")]);
  const before = structuredClone(gear);
  mendGear(gear, []);
  expect(gear).toEqual(before);
});
