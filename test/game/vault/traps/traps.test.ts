import { describe, expect, test } from "bun:test";
import { ofType } from "../../events.ts";
import { FAILING, HARDY, hall, SAVING, shareOfSeeds } from "../creatures/scenes.ts";

const TRAPS = hall("@").pack.traps.map(({ name }) => name);

const before = (trap, options) => hall("@^......", { trap, ...options });

/** A hero whom every shot hits, or none. */
function armoured(v, armour) {
  v.hero.armour = armour;
  return v;
}

describe.each(TRAPS)("the %s", (trap) => {
  test("is hidden until it is sprung", () => {
    const v = before(trap);
    const [set] = v.floor.traps;
    expect(v.view.traps).toEqual([]);
    expect(ofType(v.step("east"), "trapSprung")).toMatchObject([
      { name: trap, at: { x: 2, y: 1 } },
    ]);
    expect(set.isFound).toBe(true);
  });

  test("lets a levitating hero pass", () => {
    const v = before(trap);
    v.hero.conditions.levitating = 10;
    expect(v.step("east").map(({ type }) => type)).toEqual(["moved"]);
  });
});

test("a trapdoor drops the hero a level, unhurt", () => {
  const v = before("trapdoor");
  expect(ofType(v.step("east"), "arrived")).toMatchObject([{ how: "fell", depth: 2 }]);
  expect(v.hero.health).toBe(HARDY);
});

test("a trapdoor at the bottom of a branch holds", () => {
  const v = before("trapdoor", {
    tweak: ({ branches }) => Object.assign(branches[0], { levels: 1 }),
  });
  expect(v.step("east").map(({ type }) => type)).toEqual(["moved"]);
});

describe("an arrow trap", () => {
  test("does 1d6 each time, and can kill", () => {
    const v = armoured(before("arrow trap"), -50);
    const hurts = Array.from({ length: 60 }, () => [...v.step("east"), ...v.step("west")]).flat();
    expect(new Set(ofType(hurts, "hurt").map(({ damage }) => damage))).toEqual(
      new Set([1, 2, 3, 4, 5, 6]),
    );
    expect(v.floor.things).toEqual([]);
    v.hero.health = 1;
    expect(v.step("east").at(-1)).toEqual({ type: "died", killer: "an arrow trap" });
  });

  test("leaves one arrow when it misses", () => {
    const v = armoured(before("arrow trap"), 50);
    expect(ofType(v.step("east"), "hurt")).toEqual([]);
    expect(v.floor.things).toMatchObject([{ item: { kind: "weapon/arrow", count: 1 } }]);
  });
});

describe("a poison dart trap", () => {
  const pricked = (figures, arrange) => {
    const v = armoured(before("poison dart trap", { figures }), -50);
    arrange?.(v);
    v.step("east");
    return v.hero;
  };

  test("does 1d4 and takes strength, unless the hero saves or sustains it", () => {
    expect(HARDY - pricked(FAILING).health).toBeWithin(1, 5);
    expect(pricked(FAILING).strength).toBe(15);
    expect(pricked(SAVING).strength).toBe(16);
    expect(
      pricked(FAILING, (v) => v.give("ring/sustain strength", { slot: "left" })).strength,
    ).toBe(16);
  });

  test("does nothing when it misses", () => {
    expect(pricked(FAILING, (v) => armoured(v, 50))).toMatchObject({ health: HARDY, strength: 16 });
  });
});

test.each([
  ["arrow trap", 0.35],
  ["poison dart trap", 0.45],
])("the %s hits a new hero in ring mail with a chance of %d", (trap, chance) => {
  const v = before(trap);
  const hits = shareOfSeeds(1000, () => {
    Object.assign(v.hero, { x: 1, y: 1 });
    return ofType(v.step("east", { leaves: true }), "hurt").length > 0;
  });
  expect(hits).toBeWithin(chance - 0.04, chance + 0.04);
});

test("sleeping gas costs five turns", () => {
  const v = before("sleeping gas trap");
  expect(v.step("east").slice(-2)).toEqual([
    { type: "conditionBegan", condition: "asleep" },
    { type: "conditionEnded", condition: "asleep" },
  ]);
  expect(v.state.turn).toBe(1 + 5);
});

test("a bear trap fails the next three steps", () => {
  const v = before("bear trap");
  v.step("east");
  const steps = [1, 2, 3, 4].map(() => v.step("east")[0].type);
  expect(steps).toEqual(["struggled", "struggled", "struggled", "moved"]);
});

test("a teleport trap sends the hero elsewhere, and stays known", () => {
  const v = before("teleport trap");
  const [{ from, to }] = ofType(v.step("east"), "teleported");
  expect(from).toEqual({ x: 2, y: 1 });
  expect(to).not.toEqual(from);
  expect(v.view).toMatchObject({ hero: to, traps: [from] });
});

test("a rust trap rusts armour", () => {
  const v = before("rust trap");
  expect(ofType(v.step("east"), "rusted")).toHaveLength(1);
  expect(v.view.hero.armour).toBe(3);
});

test("a mysterious trap only says one of its sayings", () => {
  const v = before("mysterious trap");
  const [, { saying }, ...rest] = v.step("east");
  expect(v.pack.traps.find(({ name }) => name === "mysterious trap").sayings).toContain(saying);
  expect(rest).toEqual([]);
});
