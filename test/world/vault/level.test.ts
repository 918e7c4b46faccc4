import { describe, expect, test } from "bun:test";
import { exactly } from "../../../src/content/vault/rolls.ts";
import { Dice } from "../../../src/core/dice.ts";
import { contains } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { areasOf, takeSpot } from "../../../src/world/vault/stock/spots.ts";
import { shareOf } from "../../tallies.ts";
import { faultsIn, surveyVault } from "./checks.ts";
import { classOf, doom, levelAt, thingsOf, times, tweaked } from "./levels.ts";

const SAMPLE = 400;
const [first, sixth, deep] = [1, 6, 20].map((depth) =>
  times(SAMPLE, (seed) => levelAt(seed, depth)),
);
const all = [...first, ...sixth, ...deep];
const roomsOf = (levels) => levels.flatMap(({ rooms }) => rooms);
const hasTreasury = ({ rooms }) => rooms.some(({ isTreasury }) => isTreasury);
const itemsOf = ({ things }) =>
  things.filter(({ item }) => !["gold", "prize"].includes(classOf(item)));
const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

function expectNear(actual, expected, margin) {
  expect(Math.abs(actual - expected)).toBeLessThan(margin);
}

describe("every level", () => {
  test("of ten games is connected, with the stairs and the Amulet in reach", () => {
    for (let seed = 1; seed <= 10; seed++) expect(surveyVault(seed).levels).toBe(51);
  });

  test("is sound at the least and greatest sizes that a pack may ask for", () => {
    for (const [width, height, count] of [
      [40, 20, 60],
      [41, 21, 20],
      [200, 100, 3],
    ]) {
      const pack = tweaked(({ branches }) => Object.assign(branches[0], { width, height }));
      for (let seed = 0; seed < count; seed++) {
        expect(faultsIn(levelAt(seed, 40, { pack }), pack)).toEqual([]);
      }
    }
  });

  test("is checked in earnest: most deep ones fail with their secrets walled up", () => {
    const cutOff = deep
      .slice(0, 40)
      .filter((level) => faultsIn({ ...level, secrets: [] }, doom).length > 0);
    expect(cutOff.length).toBeGreaterThan(20);
  });

  test("lists each doorway among its room's exits", () => {
    for (const { rows, rooms, secrets } of deep) {
      const doorways = rows.join("").split("+").length - 1;
      const hidden = secrets.filter(({ terrain }) => terrain === "doorway").length;
      expect(sumOf(rooms, (room) => (room.isMaze ? 0 : room.exits.length))).toBe(doorways + hidden);
    }
  });
});

describe("the layout", () => {
  test("has six to nine rooms, from 4 by 4 to 25 by 7", () => {
    expect(distinct(all.map(({ rooms }) => rooms.length))).toEqual([6, 7, 8, 9]);
    expectNear(roomsOf(all).length / all.length, 7.5, 0.1);
    expect(distinct(roomsOf(first).map(({ width }) => width))).toEqual(times(22, (n) => n + 4));
    expect(distinct(roomsOf(first).map(({ height }) => height))).toEqual([4, 5, 6, 7]);
  });

  test("joins nine rooms by a tree and up to four more passages", () => {
    const whole = first.filter(({ rooms }) => rooms.length === 9);
    const passages = whole.map(({ rooms }) => sumOf(rooms, ({ exits }) => exits.length) / 2);
    expect(distinct(passages).slice(0, 4)).toEqual([8, 9, 10, 11]);
    expect(Math.max(...passages)).toBeLessThanOrEqual(12);
  });

  test("darkens with depth, and makes a maze of one dark room in 15", () => {
    const darkness = (levels) => shareOf(roomsOf(levels), ({ isLit }) => !isLit);
    expect([darkness(first), darkness(deep)]).toEqual([0, 1]);
    expectNear(darkness(sixth), 0.5, 0.03);
    expectNear(
      shareOf(roomsOf(deep), ({ isMaze }) => isMaze),
      1 / 15,
      0.012,
    );
    expect(roomsOf(all).some(({ isMaze, isLit }) => isMaze && isLit)).toBe(false);
  });

  test("hides more doors and passages with depth", () => {
    const hiddenShare = (levels, terrain, code) => {
      const hidden = levels
        .flatMap(({ secrets }) => secrets)
        .filter((each) => each.terrain === terrain);
      const plain = sumOf(levels, ({ rows }) => rows.join("").split(code).length - 1);
      return hidden.length / (hidden.length + plain);
    };
    expect(first.flatMap(({ secrets }) => secrets)).toEqual([]);
    expectNear(hiddenShare(sixth, "doorway", "+"), 1 / 10, 0.015);
    expectNear(hiddenShare(deep, "doorway", "+"), 1 / 5, 0.015);
    expectNear(hiddenShare(sixth, "passage", "#"), 1 / 80, 0.002);
    expectNear(hiddenShare(deep, "passage", "#"), 1 / 40, 0.002);
  });
});

describe("the stock", () => {
  const plain = all.filter((level) => !hasTreasury(level));

  test("has gold in half the rooms, and more of it deeper", () => {
    const heaps = (levels) => levels.flatMap((level) => thingsOf(level, "gold"));
    expectNear(heaps(all).length / roomsOf(all).length, 0.5, 0.02);
    expect(distinct(heaps(first).map(({ item }) => item.count))).toEqual(times(60, (n) => n + 2));
    expect(Math.max(...heaps(deep).map(({ item }) => item.count))).toBe(251);
  });

  test("has a creature in 80% of rooms with gold, and 25% of the rest", () => {
    const rooms = plain.flatMap((level) =>
      level.rooms.map((room) => ({
        hasGold: thingsOf(level, "gold").some((gold) => contains(room, gold)),
        dwellers: level.creatures.filter((creature) => contains(room, creature)).length,
      })),
    );
    const peopled = (hasGold) =>
      shareOf(
        rooms.filter((room) => room.hasGold === hasGold),
        ({ dwellers }) => dwellers === 1,
      );
    expectNear(peopled(true), 0.8, 0.02);
    expectNear(peopled(false), 0.25, 0.02);
  });

  test("has the items of nine tries at 36%", () => {
    expectNear(sumOf(plain, (level) => itemsOf(level).length) / plain.length, 9 * 0.36, 0.15);
  });

  test("has a treasure room one level in 20, with more mean keepers than items", () => {
    expectNear(shareOf(all, hasTreasury), 1 / 20, 0.02);
    const pack = tweaked(({ figures }) =>
      Object.assign(figures, { treasureChance: 1, itemTries: 0 }),
    );
    const levels = times(150, (seed) => levelAt(seed, 10, { pack }));
    const keepersOf = ({ creatures }) => creatures.filter(({ marks }) => marks.includes("mean"));
    for (const level of levels) {
      const room = level.rooms.find(({ isTreasury }) => isTreasury);
      expect([...itemsOf(level), ...keepersOf(level)].every((at) => contains(room, at))).toBe(true);
      expect(keepersOf(level).length).toBeGreaterThanOrEqual(itemsOf(level).length + 2);
    }
    expect(distinct(levels.map((level) => itemsOf(level).length))).toEqual(times(8, (n) => n + 2));
    const ranks = levels
      .flatMap(keepersOf)
      .map(({ kind }) => pack.creatures.findIndex(({ name }) => name === kind));
    expect(distinct(ranks)).toEqual(times(10, (n) => n + 5));
  });

  test("has traps more often and in greater numbers with depth, of all eight kinds", () => {
    const trapped = (levels) => shareOf(levels, ({ traps }) => traps.length > 0);
    expectNear(trapped(first), 0.1, 0.04);
    expectNear(trapped(sixth), 0.6, 0.06);
    expect(distinct(sixth.map(({ traps }) => traps.length))).toEqual([0, 1]);
    expect(distinct(deep.map(({ traps }) => traps.length))).toEqual([1, 2, 3, 4, 5]);
    expect(Math.max(...times(60, (seed) => levelAt(seed, 90).traps.length))).toBe(10);
    const traps = all.flatMap((level) => level.traps);
    expect(doom.traps).toHaveLength(8);
    for (const { name } of doom.traps)
      expectNear(
        shareOf(traps, ({ kind }) => kind === name),
        1 / 8,
        0.03,
      );
  });

  test("gives creatures loot by their kind, and only at the deepest depth", () => {
    const creatures = deep.flatMap((level) => level.creatures);
    const laden = (name) =>
      shareOf(
        creatures.filter(({ kind }) => kind === name),
        ({ carried }) => carried.length === 1,
      );
    expectNear(laden("troll"), 0.5, 0.1);
    expect(laden("wraith")).toBe(0);
    const above = times(20, (seed) => levelAt(seed, 20, { isDeepest: false }));
    expect(above.flatMap((level) => level.creatures).flatMap(({ carried }) => carried)).toEqual([]);
  });

  test("has the Amulet from level 26 down, until it is carried", () => {
    const prizes = (depth, order) => thingsOf(levelAt(1, depth, order), "prize").length;
    expect([prizes(25), prizes(26), prizes(31), prizes(27, { hasPrize: true })]).toEqual([
      0, 1, 1, 0,
    ]);
  });

  test("has no items or gold on the climb, but still creatures and traps", () => {
    const climb = times(40, (seed) => levelAt(seed, 20, { hasPrize: true, isDeepest: false }));
    expect(climb.flatMap(({ things }) => things)).toEqual([]);
    expect(climb.every(({ traps }) => traps.length > 0)).toBe(true);
    expectNear(
      sumOf(climb, ({ creatures }) => creatures.length) / roomsOf(climb).length,
      0.25,
      0.08,
    );
  });

  test("has food on the fourth level without it, in place of one item", () => {
    for (let seed = 0; seed < 40; seed++) {
      const usual = sixth[seed];
      expect(levelAt(seed, 6, { foodless: 2 })).toEqual(usual);
      const fed = levelAt(seed, 6, { foodless: 3 });
      expect(thingsOf(fed, "food").length > 0).toBe(itemsOf(usual).length > 0);
      expect({ ...fed, things: [] }).toEqual({ ...usual, things: [] });
      expect(itemsOf(fed).slice(1)).toEqual(itemsOf(usual).slice(1));
    }
  });

  test("takes a level without rooms as one area", () => {
    const cave = { rows: ["    ", " .. ", "  . "], rooms: [], secrets: [] };
    const areas = areasOf(cave, { width: 4, height: 3 });
    const dice = Dice.at("1", "cave");
    const spots = times(4, () => takeSpot(areas, dice));
    expect(spots.pop()).toBeUndefined();
    expect(spots.map(({ x, y }) => `${x},${y}`).sort()).toEqual(["1,1", "2,1", "2,2"]);
  });
});

describe("a seed", () => {
  test("makes the same level whatever the hero has done, but another on each visit", () => {
    const usual = levelAt(7, 27);
    const others = usual.things.filter(({ item }) => classOf(item) !== "prize");
    expect(levelAt(7, 27, { hasPrize: true })).toEqual({ ...usual, things: others });
    const emptyHanded = usual.creatures.map((creature) => ({ ...creature, carried: [] }));
    expect(levelAt(7, 27, { isDeepest: false })).toEqual({ ...usual, creatures: emptyHanded });
    expect(levelAt(7, 27, { visit: 1 }).rows).not.toEqual(usual.rows);
    expect(levelAt(8, 27).rows).not.toEqual(usual.rows);
  });
});

describe("a pack", () => {
  test("may give a branch a bottom, where the stairs end and the prize lies", () => {
    const pack = tweaked(({ branches }) => Object.assign(branches[0], { levels: 3 }));
    const [top, bottom] = [1, 3].map((depth) => levelAt(1, depth, { pack }));
    expect(top.stairs[0]).toMatchObject({ up: { depth: 0 }, down: { depth: 2 } });
    expect(bottom.stairs[0]).toMatchObject({ up: { depth: 2 }, down: null });
    expect(thingsOf(bottom, "prize")).toHaveLength(1);
  });

  test("may say how many creatures a level has, and which", () => {
    for (const count of [0, 12]) {
      const fields = { creatureCount: exactly(count), creatures: ["yeti"] };
      const pack = tweaked(({ branches }) => Object.assign(branches[0], fields));
      const kinds = levelAt(1, 2, { pack }).creatures.map(({ kind }) => kind);
      expect(kinds).toEqual(times(count, () => "yeti"));
    }
  });

  test("may have no creatures, items or traps at all", () => {
    const pack = { ...doom, creatures: [], items: [], traps: [] };
    expect(levelAt(1, 26, { pack, foodless: 9 })).toMatchObject({
      creatures: [],
      things: [],
      traps: [],
    });
  });
});
