import { describe, expect, test } from "bun:test";
import { exactly } from "../../../src/content/vault/rolls.ts";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { hurtCreature } from "../../../src/game/vault/combat/harm.ts";
import { attackHero } from "../../../src/game/vault/combat/melee.ts";
import { addCondition } from "../../../src/game/vault/hero/conditions.ts";
import { gainXp } from "../../../src/game/vault/hero/experience.ts";
import { hurtHero } from "../../../src/game/vault/hero/health.ts";
import { itemKind } from "../../../src/world/pack/kinds.ts";
import { ofType } from "../events.ts";
import { refusal, shareOf, vault } from "./fixture.ts";

const ROOM = ["-------", "|@Z...|", "-------"];
const EMPTY = ["-------", "|@....|", "-------"];
const TOUGH = { health: 100_000, fullHealth: 100_000 };

function duel(rules, hero, foe, options = {}) {
  const v = vault(ROOM, { rules, bare: true, awake: true, ...options });
  Object.assign(v.hero, TOUGH, hero);
  Object.assign(v.creature("Z"), TOUGH, foe);
  return v;
}
const blowOf = (v) => ofType(v.step("east"), "struck")[0].blow;
const blowOn = (v) => v.act((turn) => attackHero(turn, v.creature("Z"), [exactly(10)]))[0].blow;

describe("combat evasion", () => {
  test.each([
    [3, 6, 0.5],
    [4, 4, 0.67],
    [9, 0, 0.95],
    [-3, 500, 0.05],
  ])("accuracy %d against evasion %d hits %d of the time", (accuracy, evasion, odds) => {
    const rules = { combat: "evasion", armourClass: "softens" };
    const v = duel(rules, { accuracy, evasion }, { accuracy, evasion });
    expect(v.view.creatures[0].facts).toMatchObject({ yourOdds: odds, itsOdds: odds });
    expect(shareOf(600, () => blowOf(v).damage)).toBeCloseTo(odds, 1);
    expect(shareOf(600, () => blowOn(v).damage)).toBeCloseTo(odds, 1);
  });

  test("keeps an unknown weapon's plus a secret, though it helps", () => {
    const v = duel({ combat: "evasion" }, { accuracy: 1 }, { evasion: 18, armour: 0 });
    v.give("weapon/spear", { plus: 8, slot: "weapon" });
    expect(blowOf(v)).toMatchObject({ needs: 91, aim: { isUnsure: true, terms: [] } });
    expect(shareOf(600, () => blowOf(v).damage)).toBeCloseTo(0.5, 1);
  });
});

describe("armour class", () => {
  test.each([
    ["d20", "deflects", 17],
    ["d20", "softens", 13],
    ["evasion", "deflects", 51],
    ["evasion", "softens", 26],
  ])("under %s, where it %s, leaves %d to reach", (combat, armourClass, needs) => {
    const v = duel({ combat, armourClass }, { accuracy: 3 }, { evasion: 2, armour: 4 });
    expect(blowOf(v).needs).toBe(needs);
  });

  test("that softens takes from nothing up to itself off a blow", () => {
    const v = duel({ armourClass: "softens" }, { armour: 3 }, { accuracy: 99 });
    const totals = new Set(Array.from({ length: 60 }, () => blowOn(v).damage.total));
    expect(totals).toEqual(new Set([7, 8, 9, 10]));
  });
});

describe("time", () => {
  const roundsIn = (v, moves) =>
    Array.from({ length: moves }, () => ofType(v.rest(), "attacked")).flat().length;

  test.each([
    ["energy", 10, 15, 20, 30],
    ["energy", 10, 9, 20, 18],
    ["energy", 20, 10, 10, 10],
    ["energy", 8, 10, 25, 25],
    ["turns", 20, 5, 20, 20],
  ])(
    "by %s, 20 moves at speed %d against %d take %d turns and %d blows",
    (time, yours, its, turns, blows) => {
      const v = duel({ time }, { speed: yours }, { speed: its });
      expect([roundsIn(v, 20), v.state.turn]).toEqual([blows, turns]);
    },
  );

  test("runs half as fast for the hasted", () => {
    const v = duel({ time: "energy" }, { speed: 15 }, {});
    v.act((turn) => addCondition(turn, "hasted", 99));
    expect([v.view.hero.speed, roundsIn(v, 9)]).toEqual([30, 3]);
  });

  test("and evasion both answer to what is worn", () => {
    const power = (name) => ({ name, amount: exactly(5), chance: 1, words: [] });
    const powers = [power("speed"), power("evasion")];
    const tweak = (pack) => Object.assign(itemKind(pack, "armour/plate mail"), { powers });
    const v = duel({ time: "energy", armourClass: "softens" }, {}, {}, { tweak });
    v.play({ type: "wear", letter: v.give("armour/plate mail").letter });
    expect([v.view.hero.speed, blowOn(v).needs]).toEqual([15, 16]);
  });

  test("heals steadily, even in a fight", () => {
    const v = vault(EMPTY, { rules: { healing: "steady" }, figures: { healingTurns: 24 } });
    v.hero.health = 1;
    v.rest(10);
    expect(v.hero.health).toBe(6);
  });
});

describe("spells", () => {
  const call = (name, words = []) => ({ name, amount: exactly(3), chance: 1, words });
  const spell = (letter, name, more) => ({
    letter,
    name,
    description: "",
    cost: 2,
    level: 1,
    isAimed: false,
    ...more,
  });
  function caster(drawing = EMPTY) {
    const figures = {
      magicTurns: 50,
      magicPerLevel: exactly(4),
      accuracyPerLevel: 2,
      evasionPerLevel: 3,
    };
    const tweak = (pack) => {
      pack.spells = [
        spell("a", "ward", { effects: [call("become", ["shielded"])] }),
        spell("b", "drag", { effects: [call("slowCreature")], isAimed: true }),
        spell("c", "blink", { effects: [call("teleport")], level: 2 }),
        spell("d", "secret", { effects: [call("teleport")] }),
      ];
      Object.assign(pack.hero, { magic: exactly(5), spells: ["ward", "drag", "blink"] });
    };
    return vault(drawing, { figures, tweak });
  }

  test("cost points, which time brings back", () => {
    const v = caster();
    expect(v.play({ type: "cast", spell: "a" })).toEqual([
      { type: "cast", spell: "ward", cost: 2 },
      { type: "conditionBegan", condition: "shielded" },
    ]);
    v.play({ type: "cast", spell: "a" });
    expect(v.play({ type: "cast", spell: "a" })).toEqual(refusal("noMagic"));
    for (let turn = 0; turn < 20; turn++) v.rest();
    expect(v.view.hero).toMatchObject({ magic: 3, fullMagic: 5 });
  });

  test("that are aimed need a direction", () => {
    const v = caster(ROOM);
    expect(v.play({ type: "cast", spell: "b" })).toEqual(refusal("notEightWays"));
    const events = v.play({ type: "cast", spell: "b", aim: DIRECTIONS.east });
    expect(ofType(events, "changed")).toMatchObject([{ change: "slowed" }]);
  });

  test("come with levels, as do points, accuracy and evasion", () => {
    const v = caster();
    const before = v.view.hero;
    for (const spell of "cdz")
      expect(v.play({ type: "cast", spell })).toEqual(refusal("noSuchSpell"));
    expect(v.act((turn) => gainXp(turn, 10)).at(-1)).toEqual({
      type: "spellLearnt",
      spell: "blink",
      letter: "c",
    });
    expect(v.view.spells.map(({ letter }) => letter)).toEqual(["a", "b", "c"]);
    expect(v.view.hero).toMatchObject({ fullMagic: 9, evasion: 3, levelXp: 10 });
    // One each is for the level itself, and for the strength that came with it.
    expect(v.view.hero.toHit).toBe(before.toHit + 2 + 1 + 1);
  });

  test("can shield the hero, or a creature, from all harm", () => {
    const v = caster(ROOM);
    v.play({ type: "cast", spell: "a" });
    expect(v.act((turn) => hurtHero(turn, 99, "a test"))).toEqual([
      { type: "absorbed", damage: 99 },
    ]);
    v.creature("Z").marks.push("shielded");
    expect(v.act((turn) => hurtCreature(turn, v.creature("Z"), 99))).toMatchObject([
      { type: "unharmed" },
    ]);
  });
});

describe("victory", () => {
  const tweak = (pack) => Object.assign(pack.creatures.at(0), { isFoe: true });
  const slay = (v) => {
    Object.assign(v.creature("Z"), { kind: v.pack.creatures[0].name, xp: 7 });
    return v.act((turn) => hurtCreature(turn, v.floor.creatures[0], 999));
  };

  test("over a foe ends the game, and deeds make the score", () => {
    const v = vault(ROOM, { tweak, rules: { victory: "foe", score: "deeds" }, depth: 3 });
    expect(slay(v).at(-1)).toEqual({ type: "won" });
    expect(v.view.ending.reckoning).toEqual([
      { name: "experience", worth: 7 },
      { name: "depth", worth: 300 },
      { name: "victory", worth: 10_000 },
    ]);
    expect(v.result).toMatchObject({ ending: "won", score: 10_307 });
  });

  test("by the prize makes a foe just another creature", () => {
    const v = vault(ROOM, { tweak });
    slay(v);
    expect(v.result).toBeUndefined();
  });

  test("over a foe can't be had by walking out with a prize", () => {
    const v = vault(["-----", "|@%.|", "-----"], { rules: { victory: "foe" } });
    v.give("prize/Amulet of Yendor");
    v.step("east");
    expect(v.play({ type: "ascend" })).toEqual(refusal("foeLives"));
  });
});
