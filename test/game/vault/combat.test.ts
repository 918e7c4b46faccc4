import { describe, expect, test } from "bun:test";
import { rollText } from "../../../src/content/vault/rolls.ts";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { attackHero } from "../../../src/game/vault/combat/melee.ts";
import { creatureSaves, heroSaves } from "../../../src/game/vault/combat/saves.ts";
import { attacksOf } from "../../../src/game/vault/creatures/minds/gear.ts";
import { ofType } from "../events.ts";
import { refusal, shareOf, vault } from "./fixture.ts";

const BESIDE = ["------", "|@Z..|", "------"];
const RANGE = ["--------", "|@....Z+##", "--------"];
const EMPTY = ["--------", "|@.....+##", "--------"];

/** The zombie never hits back, or dies. */
function sparring(drawing = BESIDE, armour = 2) {
  const tweak = (pack) => {
    const zombie = pack.creatures.find(({ glyph }) => glyph === "Z");
    zombie.attacks = [];
    zombie.traits = [
      { name: "rooted", amount: { count: 0, sides: 0, plus: 0 }, chance: 1, words: [] },
    ];
  };
  const v = vault(drawing, { tweak, awake: true });
  Object.assign(v.creature("Z"), { health: 99_999, fullHealth: 99_999, armour });
  return v;
}

const blowOf = (events) => ofType(events, "struck")[0].blow;
const termsOf = ({ terms }) => Object.fromEntries(terms.map((term) => [term.source, term.amount]));
const throwing = (v, item) => v.play({ type: "throw", letter: item.letter, aim: DIRECTIONS.east });
const SURE = -99;

describe("the hero's blow", () => {
  test("carries its sums", () => {
    const v = sparring(BESIDE, SURE);
    const events = v.step("east");
    const { aim, needs, damage } = blowOf(events);
    expect(termsOf(aim)).toEqual({ level: 1, weapon: 1 });
    expect([aim.total, needs]).toEqual([aim.rolled + 2, 11 + SURE]);
    expect(termsOf(damage)).toEqual({ strength: 1, weapon: 1 });
    expect([rollText(damage.dice), damage.total]).toEqual(["2d4", damage.rolled + 2]);
    expect(ofType(events, "wounded")[0].damage).toBe(damage.total);
    expect(v.creature("Z").health).toBe(99_999 - damage.total);
  });

  test("hits as often as the view says", () => {
    const v = sparring();
    expect(v.view.creatures[0].facts.yourOdds).toBe((1 + 8 + 1) / 20);
    expect(shareOf(800, () => blowOf(v.step("east")).damage)).toBeCloseTo(0.5, 1);
  });

  test("gains 4 on a sleeper or one that is held, and rouses it", () => {
    const v = sparring();
    for (const state of [{ isAwake: false }, { marks: ["held"] }]) {
      Object.assign(v.creature("Z"), state);
      expect(termsOf(blowOf(v.step("east")).aim).helpless).toBe(4);
      expect(termsOf(blowOf(v.step("east")).aim).helpless).toBeUndefined();
    }
  });

  test.each([
    [3, -4, -4],
    [6, -1, -1],
    [15, 0, 0],
    [17, 1, 1],
    [18, 1, 2],
    [20, 1, 3],
    [21, 2, 4],
    [30, 2, 5],
    [31, 3, 6],
  ])("with strength %i adds %i to hit and %i to damage", (strength, hit, damage) => {
    const v = sparring(BESIDE, SURE);
    v.hero.strength = strength;
    const blow = blowOf(v.step("east"));
    expect(termsOf(blow.aim).strength ?? 0).toBe(hit);
    expect(termsOf(blow.damage).strength ?? 0).toBe(damage);
  });

  test("by a weak bare hand is 1d4, and never heals", () => {
    const v = sparring(BESIDE, SURE);
    v.play({ type: "remove", letter: v.carried("weapon/mace").letter });
    v.hero.strength = 3;
    const { damage } = blowOf(v.step("east"));
    expect([rollText(damage.dice), damage.total]).toEqual(["1d4", 0]);
  });

  test("is helped by rings only with a weapon in hand", () => {
    const v = sparring(BESIDE, SURE);
    v.give("ring/dexterity", { slot: "left", plus: 2, isKnown: true });
    v.give("ring/increase damage", { slot: "right", plus: 1, isKnown: true });
    const rings = ({ aim, damage }) => [termsOf(aim).rings, termsOf(damage).rings];
    expect(rings(blowOf(v.step("east")))).toEqual([2, 1]);
    expect(rings(blowOf(throwing(v, v.carried("weapon/arrow"))))).toEqual([undefined, undefined]);
    v.carried("weapon/mace").slot = null;
    expect(rings(blowOf(v.step("east")))).toEqual([undefined, undefined]);
  });

  test("counts a plus that isn't known, without naming it", () => {
    const v = sparring(BESIDE, SURE);
    v.give("weapon/long sword", { slot: "weapon", plus: 50 });
    const { aim } = blowOf(v.step("east"));
    expect([termsOf(aim), aim.isUnsure]).toEqual([{ level: 1 }, true]);
    expect(aim.total).toBeGreaterThan(50);
    expect(v.view.hero.toHit).toBe(1);
  });

  test("with a stick does what its material does", () => {
    const v = sparring(BESIDE, SURE);
    v.give("stick/light", { slot: "weapon" });
    const { noun } = v.state.knowledge["stick/light"].guise;
    expect(rollText(blowOf(v.step("east")).damage.dice)).toBe(noun === "staff" ? "2d3" : "1d1");
  });

  test("with glowing hands confuses, once", () => {
    const v = sparring(BESIDE, SURE);
    v.hero.conditions.confusingTouch = 1;
    expect(ofType(v.step("east"), "dazed")).toHaveLength(1);
    expect(ofType(v.step("east"), "dazed")).toHaveLength(0);
  });

  test("that kills gives experience, and spills what was carried", () => {
    const v = sparring(BESIDE, SURE);
    const carried = [{ ...v.carried("food/ration") }];
    Object.assign(v.creature("Z"), { health: 1, xp: 7, carried });
    expect(ofType(v.step("east"), "killed")).toMatchObject([{ who: { name: "zombie" }, xp: 7 }]);
    expect(v.view).toMatchObject({ kills: 1, hero: { xp: 7 }, creatures: [], things: [{ x: 2 }] });
  });
});

describe("a creature's round", () => {
  const roundOf = (v, glyph) =>
    v.act((turn) => attackHero(turn, v.creature(glyph), attacksOf(turn, v.creature(glyph))));

  test("rolls each attack against the hero's armour", () => {
    const v = vault(["----", "|@C|", "----"]);
    const blows = ofType(roundOf(v, "C"), "attacked").map(({ blow }) => blow);
    expect(blows.map(({ needs }) => needs)).toEqual([15, 15, 15]);
    expect(termsOf(blows[0].aim)).toEqual({ level: 4 });
    expect(v.view.creatures[0].facts.itsOdds).toBe((4 + 6) / 20);
  });

  test("gains 4 only on a helpless hero", () => {
    const v = vault(BESIDE);
    v.hero.conditions.frozen = 2;
    expect(termsOf(roundOf(v, "Z")[0].blow.aim)).toEqual({ level: 2, helpless: 4 });
  });

  test("ends with the hero's death", () => {
    const v = vault(["----", "|@J|", "----"]);
    v.hero.health = 1;
    expect(roundOf(v, "J").map(({ type }) => type)).toEqual(["attacked", "hurt", "died"]);
    expect(v.result).toMatchObject({ ending: "died", killer: "a jabberwock" });
    expect(v.rest()).toEqual([]);
  });
});

test("saving throws go by level, and rings of protection help against magic alone", () => {
  const v = vault(["----", "|@J|", "----"]);
  v.hero.level = 5;
  v.give("ring/protection", { slot: "left", plus: 5 });
  v.act((turn) => {
    expect(shareOf(4000, () => heroSaves(turn, "poison"))).toBeCloseTo(9 / 20, 1.7);
    expect(shareOf(4000, () => heroSaves(turn, "magic"))).toBeCloseTo(11 / 20, 1.7);
    const saves = () => creatureSaves(turn, v.creature("J"), "magic");
    expect(shareOf(4000, saves)).toBeCloseTo(11 / 20, 1.7);
  });
});

describe("throwing", () => {
  test("an arrow needs the bow, whose pluses it then adds", () => {
    const v = sparring(RANGE, SURE);
    const arrows = v.carried("weapon/arrow");
    expect(rollText(blowOf(throwing(v, arrows)).damage.dice)).toBe("1d1");
    v.play({ type: "wield", letter: v.carried("weapon/short bow").letter });
    const events = throwing(v, arrows);
    expect(events[0]).toMatchObject({ type: "threw", isFired: true });
    expect(rollText(blowOf(events).damage.dice)).toBe("2d3");
    expect(termsOf(blowOf(events).aim).launcher).toBe(1);
  });

  test("a hit uses the missile up, and a miss leaves it", () => {
    const [hit, missed] = [sparring(RANGE, SURE), sparring(RANGE, 99)];
    for (const v of [hit, missed]) throwing(v, v.give("weapon/spear"));
    expect([hit.carried("weapon/spear"), hit.floor.things]).toEqual([undefined, []]);
    expect(missed.floor.things).toMatchObject([{ x: 6, item: { kind: "weapon/spear" } }]);
  });

  test("the prize survives a hit", () => {
    const v = sparring(RANGE, SURE);
    throwing(v, v.give("prize/Amulet of Yendor"));
    expect(v.floor.things).toHaveLength(1);
  });

  test("missiles stop at a doorway, and land one to a cell", () => {
    const v = vault(EMPTY);
    const darts = v.give("weapon/dart", { count: 5 });
    for (let dart = 0; dart < 3; dart++) expect(throwing(v, darts)[0].path).toHaveLength(6);
    const cells = v.floor.things.map(({ x }) => x);
    expect([darts.count, new Set(cells).size, cells.includes(7)]).toEqual([2, 3, false]);
  });

  test("the confused throw astray one time in five", () => {
    const v = sparring(RANGE, SURE);
    v.hero.conditions.confused = 9999;
    const darts = v.give("weapon/dart", { count: 9999 });
    const isTrue = () => ofType(throwing(v, darts), "struck").length > 0;
    expect(shareOf(300, isTrue)).toBeCloseTo(4 / 5 + 1 / 5 / 8, 1);
  });

  test("a cursed weapon won't leave the hand", () => {
    const v = vault(EMPTY);
    const spear = v.give("weapon/spear", { slot: "weapon", isCursed: true });
    expect(throwing(v, spear)).toEqual(refusal("cursed"));
  });
});
