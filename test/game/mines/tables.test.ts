import { expect, test } from "bun:test";
import { damageOf, demonDamage } from "../../../src/game/mines/damage.ts";
import { ofType } from "../events.ts";
import { Dig, holding, overSeeds, VETERAN } from "./fixture.ts";

const table = (text) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/ +/));
const span = ({ min, max }) => `${min}-${max}`;
const spanOf = (amounts) => span({ min: Math.min(...amounts), max: Math.max(...amounts) });
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const DUEL = "####\n#@E#";

const XP = [0, 30, 114, 296, 632, 1190, 2050, 3304, 5056, 7422, 10_530];
const HEALTH = [10, 15, 22, 33, 49, 73, 109, 163, 244, 366, 549];

test.each(LEVELS)("level %d ends at its XP exactly, and the next begins healed", (level) => {
  const afterKill = (xp) => {
    const dig = new Dig("####\n#@1#", { level, xp, health: 1, ...holding("sword", 1) });
    dig.press("l");
    return dig.hero;
  };
  const nextXp = XP[level];
  expect(afterKill(nextXp - 4)).toMatchObject({ level, nextXp, fullHealth: HEALTH[level - 1] });
  expect(afterKill(nextXp - 3)).toMatchObject({ level: level + 1, health: HEALTH[level] });
});

const DAMAGE = table(`
  1-3  3-5  5-7  7-9  9-11 13-15
  1-5  3-7  5-9  7-11 9-13 15-19
  1-7  3-9  5-11 7-13 9-15 17-23
  1-9  3-11 5-13 7-15 9-17 19-27
  1-11 3-13 5-15 7-17 9-19 21-31
  1-13 3-15 5-17 7-19 9-21 23-35
  1-15 3-17 5-19 7-21 9-23 25-39
  1-17 3-19 5-21 7-23 9-25 27-43
  1-19 3-21 5-23 7-25 9-27 29-47
  1-21 3-23 5-25 7-27 9-29 31-51`);

test("every weapon's damage, by level and quality", () => {
  for (const weapon of ["sword", "axe", "spear", "warhammer"]) {
    const { hero } = new Dig(DUEL);
    const rangeOf = (level, quality) =>
      span(damageOf({ ...hero, level, ...holding(weapon, quality) }));
    expect(LEVELS.map((level) => [0, 1, 2, 3, 4, 5].map((q) => rangeOf(level, q)))).toEqual(DAMAGE);
  }
});

test("blows fill the range that is shown, and never leave it", () => {
  for (const [quality, range] of DAMAGE[1].entries()) {
    const blow = (setup) =>
      new Dig(DUEL, { level: 2, ...holding("sword", quality) }, setup).press("l");
    expect(spanOf(overSeeds(50, blow).map(([{ damage }]) => damage))).toBe(range);
  }
});

test("the bonuses of frenzy and of going berserk", () => {
  const bonuses = (mood) =>
    LEVELS.map((level) => new Dig(DUEL, { level, mood }).press("l")[0].blow.temper);
  expect(bonuses(39)).toEqual(LEVELS.map(() => 0));
  expect(bonuses(40)).toEqual([2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
  expect(bonuses(120)).toEqual([4, 8, 12, 16, 20, 24, 28, 32, 36, 40]);
});

test("the bonus of a sword's charge, by level and charge", () => {
  const bonus = (level, charge) => {
    const dig = new Dig(`#\n#@${".".repeat(2 * charge + 2)}E#`, { level, health: 999 });
    return String(ofType(dig.press("l".repeat(charge + 2)), "struck")[0].blow.charge);
  };
  expect(LEVELS.map((level) => [1, 2, 3, 4, 5, 6].map((charge) => bonus(level, charge)))).toEqual(
    table(`
      2  4  6  8  10  12
      4  8  12 16 20  24
      6  12 18 24 30  36
      8  16 24 32 40  48
      10 20 30 40 50  60
      12 24 36 48 60  72
      14 28 42 56 70  84
      16 32 48 64 80  96
      18 36 54 72 90  108
      20 40 60 80 100 120`),
  );
});

test.each(
  table(`
    1 3 1-4
    2 7 1-7
    3 13 1-10
    4 21 4-13
    5 31 7-16
    6 43 10-19
    7 57 13-22
    8 73 16-25
    9 91 19-28
    E 150 22-31`),
)("demon %s has %s health, and deals %s", (code, health, damage) => {
  const dig = new Dig(`####\n#@${code}#`, { ...VETERAN, health: 99_999 });
  const [demon] = dig.view.demons;
  expect([demon.health, span(demonDamage(demon.level))]).toEqual([Number(health), damage]);
  expect(spanOf(ofType(dig.press(".".repeat(500)), "wounded").map((hit) => hit.damage))).toBe(
    damage,
  );
});
