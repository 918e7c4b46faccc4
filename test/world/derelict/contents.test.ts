import { expect, setDefaultTimeout, test } from "bun:test";
import { VOICES } from "../../../src/content/logs/voices.ts";
import { FATES } from "../../../src/content/logs.ts";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { ROOMS } from "../../../src/content/rooms.ts";
import { TILES } from "../../../src/content/tiles.ts";
import { Dice } from "../../../src/core/dice.ts";
import { cellsOf, contains, FOUR_WAYS, inset, samePoint } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { castSight } from "../../../src/core/sight.ts";
import { tileAt } from "../../../src/world/derelict/deck.ts";
import { SHIPBOARD } from "../../../src/world/derelict/lurkers.ts";
import { tellStory } from "../../../src/world/derelict/story.ts";
import { itemValue, stackGrams } from "../../../src/world/gear/describe.ts";
import { mean } from "../../tallies.ts";
import { breaking, everyCell, roomAt, roomOf, wrecks } from "./wrecks.ts";

setDefaultTimeout(60_000);

const ofDanger = (level) => wrecks().filter(({ danger }) => danger === level);

test("monsters and loot lie in rooms, one to a cell", () => {
  const holds = (wreck) => {
    const things = [...wreck.monsters, ...wreck.items];
    const cells = new Set(things.map(({ x, y }) => y * wreck.deck.width + x));
    return cells.size === things.length && things.every((thing) => roomAt(wreck, thing));
  };
  expect(breaking(holds)).toEqual([]);
});

test("no monster is in sight of the lock chamber or its open doorway", () => {
  const holds = (wreck) => {
    const chamber = roomOf(wreck, "airlock");
    const isOpaque = (x, y) => {
      const { opaque, walkable } = tileAt(wreck.deck, x, y);
      return opaque && !(walkable && contains(inset(chamber, -1), { x, y }));
    };
    let isSafe = true;
    for (const cell of cellsOf(inset(chamber, -1)).filter(({ x, y }) => !isOpaque(x, y))) {
      castSight(cell, 20, isOpaque, (x, y) => {
        if (wreck.monsters.some((monster) => samePoint(monster, { x, y }))) isSafe = false;
      });
    }
    return isSafe;
  };
  expect(breaking(holds)).toEqual([]);
});

test("monsters that never move can all be walked round", () => {
  const holds = (wreck) => {
    const fixed = wreck.monsters.filter(({ kind }) => MONSTERS[kind].pace === "still");
    if (fixed.length === 0) return true;
    const isOpen = (x, y) =>
      tileAt(wreck.deck, x, y).walkable && !fixed.some((each) => each.x === x && each.y === y);
    const steps = new DistanceMap(wreck.deck, wreck.airlock, { ways: FOUR_WAYS, isOpen });
    return everyCell(wreck).every((cell) => !isOpen(cell.x, cell.y) || steps.at(cell) < Infinity);
  };
  expect(breaking(holds)).toEqual([]);
});

test("a quiet wreck has six to nine weak monsters, and threat and riches rise with danger", () => {
  expect(
    breaking(
      ({ danger, monsters }) => danger > 1 || (monsters.length >= 6 && monsters.length <= 9),
    ),
  ).toEqual([]);
  expect(
    breaking(({ danger, monsters }) =>
      monsters.every(({ kind }) => MONSTERS[kind].minDanger <= danger),
    ),
  ).toEqual([]);
  const threat = ({ monsters }) => sumOf(monsters, ({ kind }) => MONSTERS[kind].threat);
  const riches = ({ items }) => mean(items, ({ item }) => itemValue(item));
  for (let level = 2; level <= 5; level++) {
    expect(mean(ofDanger(level), threat)).toBeGreaterThan(mean(ofDanger(level - 1), threat));
    expect(mean(ofDanger(level), riches)).toBeGreaterThan(mean(ofDanger(level - 1), riches));
  }
  const met = new Set(wrecks().flatMap(({ monsters }) => monsters.map(({ kind }) => kind)));
  expect(met.size).toBe(SHIPBOARD.length);
});

test("there is always a medpatch, and more than you can carry", () => {
  const holds = ({ items }) =>
    sumOf(items, stackGrams) > 25_000 && items.some(({ item }) => item.category === "medical");
  expect(breaking(holds)).toEqual([]);
});

function foundIn(kind) {
  return wrecks().flatMap((wreck) =>
    wreck.items.filter((stack) => roomAt(wreck, stack).kind === kind).map(({ item }) => item),
  );
}

test.each([
  ["med-bay", "medical"],
  ["galley", "food"],
  ["cargo-hold", "salvage"],
  ["berths", "armour"],
  ["machine-shop", "weapon"],
  ["chapel", "weapon"],
  ["reliquary", "artifact"],
])("the %s holds mostly %s", (kind, category) => {
  expect(mean(foundIn(kind), (item) => Number(item.category === category))).toBeGreaterThan(0.5);
});

test("armouries have better weapons than machine shops", () => {
  const worth = (kind) =>
    mean(
      foundIn(kind).filter(({ category }) => category === "weapon"),
      itemValue,
    );
  expect(worth("armoury")).toBeGreaterThan(worth("machine-shop") * 1.2);
});

test("a log calls no room by a plural, which its verbs wouldn't agree with", () => {
  const plurals = Object.values(ROOMS).filter(({ name }) => name.endsWith("s"));
  const entries = wrecks().flatMap(({ logs }) => logs.map(({ text }) => text));
  expect(entries.filter((text) => plurals.some(({ name }) => text.includes(name)))).toEqual([]);
  expect(entries.some((text) => text.includes("The bunkroom is"))).toBe(true);
});

test("each wreck has three to five logs, dated in order, and no two wrecks have the same", () => {
  const holds = ({ logs }) => {
    const days = logs.map(({ text }) => Number(text.match(/\d+/)[0]));
    return (
      logs.length >= 3 &&
      logs.length <= 5 &&
      days.every((day, at) => at === 0 || day > days[at - 1])
    );
  };
  expect(breaking(holds)).toEqual([]);
  expect(new Set(wrecks().map(({ logs }) => logs.map(({ text }) => text).join())).size).toBe(1000);
});

test("every fate can be told in every voice, in whole sentences that name where it began", () => {
  expect(Object.keys(FATES).length).toBeGreaterThanOrEqual(10);
  const dice = Dice.at("1", "stories");
  for (const fate of Object.values(FATES)) {
    for (const people of Object.keys(VOICES)) {
      for (let telling = 0; telling < 25; telling++) {
        const story = tellStory(fate, people, "armoury", dice).join(" ");
        expect(story).toContain("armoury");
        expect(story).not.toMatch(/[{}]|undefined|\. [a-z]|\ba [aeio]|\b(the|a) (the|a) /);
      }
    }
  }
});

test("a fate leaves its own signs and draws its own monsters", () => {
  const isAflame = ({ deck }) => deck.rows.join("").includes(TILES.blaze.code);
  const burnt = wrecks().filter(isAflame);
  expect(burnt.length).toBeGreaterThan(30);
  for (const { logs } of burnt)
    expect(logs.map(({ text }) => text).join()).toMatch(/Fire|Smoke|alight/);
  const welders = ({ monsters }) => monsters.filter(({ kind }) => kind === "welder-drone").length;
  expect(mean(burnt, welders)).toBeGreaterThan(2 * mean(wrecks(), welders));
});
