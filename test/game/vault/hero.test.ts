import { describe, expect, test } from "bun:test";
import { attackHero } from "../../../src/game/vault/combat/melee.ts";
import { addCondition } from "../../../src/game/vault/hero/conditions.ts";
import { gainXp, loseLevel } from "../../../src/game/vault/hero/experience.ts";
import { changeFullHealth } from "../../../src/game/vault/hero/health.ts";
import { feed } from "../../../src/game/vault/hero/hunger.ts";
import { restoreStrength, sapStrength } from "../../../src/game/vault/hero/strength.ts";
import { ofType } from "../events.ts";
import { vault } from "./fixture.ts";

const CELL = ["----", "|@.|", "----"];

test("the hero starts with the pack's figures and kit", () => {
  const { view, hero } = vault(CELL);
  expect(view.hero).toMatchObject({ level: 1, xp: 0, health: 12, strength: 16, armour: 4 });
  expect(hero.food).toBe(1300);
  expect(view.inventory.map(({ kind, slot, isKnown }) => [kind, slot, isKnown])).toEqual([
    ["food/ration", null, true],
    ["armour/ring mail", "armour", true],
    ["weapon/mace", "weapon", true],
    ["weapon/short bow", null, true],
    ["weapon/arrow", null, true],
  ]);
  expect(view.inventory[4].count).toBeWithin(25, 40);
});

describe("experience", () => {
  test("brings levels, each with hit points and strength", () => {
    const v = vault(CELL);
    expect(v.act((turn) => gainXp(turn, 9))).toEqual([]);
    const [second, third] = v.act((turn) => gainXp(turn, 11));
    expect([second.to, third.to]).toEqual([2, 3]);
    const health = 12 + second.health + third.health;
    expect(v.view.hero).toMatchObject({ health, fullHealth: health, strength: 18, nextXp: 40 });
  });

  test("stops at level 21, and strength at 31", () => {
    const v = vault(CELL);
    v.act((turn) => gainXp(turn, 99_000_000));
    expect(v.view.hero).toMatchObject({ level: 21, nextXp: null, strength: 31 });
  });

  test("that is drained has to be earned again", () => {
    const v = vault(CELL);
    v.act((turn) => gainXp(turn, 45));
    v.act(loseLevel);
    expect(v.view.hero).toMatchObject({ level: 3, xp: 21, strength: 18, fullStrength: 18 });
    for (let drain = 0; drain < 3; drain++) v.act(loseLevel);
    expect(v.view.hero).toMatchObject({ level: 1, xp: 0, strength: 16 });
  });
});

test("strength is sapped no lower than 3, restored to its highest, and sustained by a ring", () => {
  const v = vault(CELL);
  v.act((turn) => sapStrength(turn, 99));
  expect(v.view.hero).toMatchObject({ strength: 3, fullStrength: 16 });
  v.act(restoreStrength);
  v.give("ring/sustain strength", { slot: "left" });
  v.act((turn) => sapStrength(turn, 1));
  expect(v.view.hero.strength).toBe(16);
});

test("a drain leaves a hit point, unless it takes the last that there could be", () => {
  const v = vault(CELL);
  v.hero.health = 2;
  v.act((turn) => changeFullHealth(turn, -5, "a vampire"));
  expect(v.view.hero).toMatchObject({ health: 1, fullHealth: 7 });
  v.act((turn) => changeFullHealth(turn, -7, "a vampire"));
  expect(v.result.killer).toBe("a vampire");
});

describe("healing", () => {
  const wounded = (level, drawing = CELL) => {
    const v = vault(drawing);
    Object.assign(v.hero, { level, health: 50, fullHealth: 999 });
    return v;
  };

  test.each([
    [1, 19],
    [7, 7],
    [8, 3],
  ])("at level %i gives a hit point in %i turns", (level, turns) => {
    const v = wounded(level);
    v.rest(turns - 1);
    expect(v.hero.health).toBe(50);
    v.rest();
    expect(v.hero.health).toBe(51);
  });

  test("at level 10 gives 1 to 3 at a time", () => {
    const v = wounded(10);
    const gains = Array.from({ length: 40 }, () => {
      const before = v.hero.health;
      v.rest(3);
      return v.hero.health - before;
    });
    expect(new Set(gains)).toEqual(new Set([1, 2, 3]));
  });

  test("starts again after an attack", () => {
    const v = wounded(1, ["-----", "|@.J|", "-----"]);
    v.rest(18);
    v.act((turn) => attackHero(turn, v.creature("J"), []));
    v.rest(18);
    expect(v.hero.health).toBe(50);
  });

  test("gains a point a turn from each ring of regeneration", () => {
    const v = wounded(1);
    for (const slot of ["left", "right"]) v.give("ring/regeneration", { slot });
    v.rest(19);
    expect(v.hero.health).toBe(50 + 38 + 1);
  });
});

describe("hunger", () => {
  test.each([
    [300, "hungry"],
    [150, "weak"],
    [1, "faint"],
  ])("just below %i is called %s", (food, hunger) => {
    const v = vault(CELL);
    v.hero.food = food + 1;
    expect(ofType(v.rest(), "hungerChanged")).toEqual([]);
    expect(ofType(v.rest(), "hungerChanged")).toMatchObject([{ to: hunger }]);
  });

  test("brings faints of 4 to 11 turns, and then death", () => {
    const v = vault(CELL);
    v.hero.food = 0;
    const spans = new Set();
    while (!v.result) {
      const before = v.state.turn;
      v.rest();
      if (!v.result) spans.add(v.state.turn - before - 1);
    }
    expect(spans).toEqual(new Set([0, 4, 5, 6, 7, 8, 9, 10, 11]));
    expect(v.result).toMatchObject({ killer: "starvation", turns: 851 });
  });

  test("is fed from nothing, up to a full stomach", () => {
    const v = vault(CELL);
    v.hero.food = -500;
    v.act((turn) => feed(turn, 1100));
    expect(v.hero.food).toBe(1100);
    v.act((turn) => feed(turn, 1100));
    expect(v.hero.food).toBe(2000);
  });

  test.each([
    ["ring/regeneration", "left", 3],
    ["ring/regeneration", null, 1],
    ["ring/dexterity", "left", 4 / 3],
    ["ring/slow digestion", "left", 1 / 2],
    ["prize/Amulet of Yendor", null, 0],
  ])("with %s on %p costs %d a turn", (kind, slot, cost) => {
    const v = vault(CELL);
    v.give(kind, { slot });
    v.rest(250);
    expect(Math.abs((1300 - v.hero.food) / 250 - cost)).toBeLessThan(0.08);
  });

  test("and healing are off in a pack that says so", () => {
    const tweak = (pack) => Object.assign(pack.rules, { hunger: "none", healing: "none" });
    const v = vault(CELL, { tweak });
    v.hero.health = 1;
    v.rest(100);
    expect(v.hero).toMatchObject({ food: 1300, health: 1 });
  });
});

describe("time", () => {
  test("gives the hasted two moves a turn", () => {
    const v = vault(CELL);
    v.act((turn) => addCondition(turn, "hasted", 3));
    expect(
      v
        .rest(99)
        .map(({ type }) => type)
        .slice(5),
    ).toEqual(["rested", "conditionEnded"]);
    expect(v.view.turn).toBe(3);
  });

  test("runs on through lost turns, which add up", () => {
    const v = vault(CELL);
    v.hero.conditions = { asleep: 5, frozen: 2 };
    expect(ofType(v.rest(), "conditionEnded")).toHaveLength(2);
    expect(v.view).toMatchObject({ turn: 8, hero: { conditions: [] } });
  });

  test("comes back to the player, however long the sleep", () => {
    const v = vault(CELL);
    v.hero.conditions.asleep = 1_000_000;
    v.rest();
    expect(v.view).toMatchObject({ turn: 501, hero: { conditions: [] } });
  });
});
