import { expect, test } from "bun:test";
import { sorted } from "../../../src/game/items/sorting.ts";
import { armour, artifact, salvage, weapon } from "../../world/gear/things.ts";
import { floorWith, lockersWith, names } from "./holdings.ts";

const SALVAGE = [salvage("star-gyro"), [salvage("copper-wire"), 5], salvage("jump-coil")];
const WEAPONS = [weapon("needler"), weapon("scattergun"), weapon("cleaver")];
const ARMOUR = [
  armour("plate-cuirass", { wear: 20 }),
  armour("flak-vest", { wear: 32 }),
  armour("dust-veil", { wear: 8 }),
];
const WIRE = "5 coils of copper wire";

test.each([
  ["name", SALVAGE, [WIRE, "jump coil", "star gyro"]],
  ["weight", SALVAGE, [WIRE, "jump coil", "star gyro"]],
  ["price", SALVAGE, ["jump coil", WIRE, "star gyro"]],
  ["price-per-kilo", SALVAGE, ["star gyro", "jump coil", WIRE]],
  ["durability", ARMOUR, ["flak vest", "dust veil", "plate cuirass"]],
  ["strength", ARMOUR, ["plate cuirass", "dust veil", "flak vest"]],
  ["strength", WEAPONS, ["scattergun", "cleaver", "needler"]],
  ["recency", WEAPONS, ["cleaver", "scattergun", "needler"]],
])("by %s, and turned round", (by, entries, order) => {
  for (const stacks of [lockersWith(entries), floorWith(entries)]) {
    const before = [...stacks];
    expect(names(sorted(stacks, { by, isReversed: false }))).toEqual(order);
    expect(names(sorted(stacks, { by, isReversed: true }))).toEqual(order.toReversed());
    expect(stacks).toEqual(before);
  }
});

test("recency is when a thing came to you, not where it is kept", () => {
  const stacks = lockersWith(WEAPONS).toReversed();
  expect(names(sorted(stacks, { by: "recency", isReversed: false }))[0]).toBe("cleaver");
});

test.each([false, true])("unknown prices come last, and give nothing away", (isReversed) => {
  const stacks = lockersWith([
    artifact("water-clock", { value: 900 }),
    artifact("amber-key", { value: 300 }),
    artifact("bone-flute", { value: 80 }),
    artifact("iron-seed", { isIdentified: true }),
  ]);
  expect(names(sorted(stacks, { by: "price", isReversed }))).toEqual([
    "The Ninth Well",
    "amber key",
    "bone flute",
    "water clock",
  ]);
});
