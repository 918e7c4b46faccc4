import { describe, expect, test } from "bun:test";
import { HULLS } from "../../src/content/hulls.ts";
import { ALL_MONSTERS } from "../../src/content/monsters.ts";
import { Dice } from "../../src/core/dice.ts";
import { EIGHT_WAYS, plus } from "../../src/core/geometry.ts";
import { addMonster } from "../../src/game/crawl/begin.ts";
import { monsterAt } from "../../src/game/crawl/terrain.ts";
import { readyWeapon } from "../../src/game/items/gear.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { decode, encode } from "../../src/store/format.ts";
import { tileAt } from "../../src/world/derelict/deck.ts";
import { reloaded } from "./reloaded.ts";
import { anyCommand, boarded, decodeEdited } from "./shelf.ts";

const ABOARD = boarded("7", 5);

const held = (item, count = 1) => ({ item, count, acquired: 1, isEquipped: false });
const edited = (change) => decodeEdited(ABOARD, change);

describe("a round trip", () => {
  test("changes nothing in a wreck of any hull", () => {
    const hulls = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const voyage = boarded(String(seed), 5);
      expect(reloaded(voyage)).toEqual(voyage);
      hulls.add(voyage.crawl.wreck.hull);
    }
    expect(hulls).toEqual(new Set(Object.keys(HULLS)));
  });

  test.each(ALL_MONSTERS)("after every move against a %s changes nothing that follows", (kind) => {
    const unbroken = structuredClone(ABOARD);
    const { crawl } = unbroken;
    const isFree = (cell) =>
      tileAt(crawl.wreck.deck, cell.x, cell.y).walkable && !monsterAt(crawl, cell);
    const beside = EIGHT_WAYS.map((way) => plus(crawl.player, way)).filter(isFree);
    addMonster(crawl, kind, beside.at(-1)).awareness = "hunting";
    const dice = Dice.at("1", kind);
    let resumed = reloaded(unbroken);
    for (let move = 0; move < 25 && unbroken.crawl; move++) {
      const command = anyCommand(dice, crawl);
      expect(playAboard(resumed, command)).toEqual(playAboard(unbroken, command));
      resumed = reloaded(resumed);
    }
    expect(resumed).toEqual(unbroken);
  });
});

describe("what is unknown", () => {
  const stranger = held({ category: "weapon", kind: "moon-blade" });

  test.each([
    ["pack", (json) => json.gear.stacks.push(stranger)],
    ["pack aboard", (json) => json.crawl.gear.stacks.push(stranger)],
    ["lockers", (json) => json.lockers.push(stranger)],
    ["floor", (json) => json.crawl.piles.push({ x: 1, y: 1, stacks: [stranger] })],
    ["loot", (json) => Object.assign(json.crawl.monsters[0], { loot: stranger })],
    ["category", (json) => json.lockers.push(held({ category: "pet", kind: "moon-blade" }))],
  ])("an item is dropped, by name: %s", (_, change) => {
    const { voyage, notices } = edited(change);
    expect(notices).toEqual(['Dropped an unknown item: "moon-blade".']);
    expect(voyage).toEqual(ABOARD);
  });

  test.each([
    ["monster", (json, kind) => json.crawl.monsters.push({ kind })],
    ["monster", (json, kind) => Object.assign(json.lore, { [kind]: 1 })],
    ["monster", (json, kind) => Object.assign(json.crawl.lore, { [kind]: 1 })],
    ["affix", (json, kind) => json.gear.stacks[0].item.affixes.push(kind)],
  ])("a %s is dropped, by name", (noun, change) => {
    const { voyage, notices } = edited((json) => change(json, "toString"));
    expect(notices).toEqual([`Dropped an unknown ${noun}: "toString".`]);
    expect(voyage).toEqual(ABOARD);
  });

  test("a hand that loses its weapon gets the kit", () => {
    const { voyage } = edited((json) =>
      Object.assign(json.crawl.gear.stacks[0].item, { kind: "x" }),
    );
    expect(readyWeapon(voyage.crawl.gear, "melee").kind).toBe("cutting-torch");
  });

  test("tiles, rooms and hulls become plain ones", () => {
    const { voyage, notices } = edited(({ crawl: { wreck } }) => {
      wreck.hull = "zeppelin";
      wreck.rooms[0].kind = "sauna";
      wreck.deck.rows[0] = `é${wreck.deck.rows[0].slice(1)}`;
    });
    const { hull, rooms, deck } = voyage.crawl.wreck;
    expect([hull, rooms[0].kind, deck.rows[0][0]]).toEqual(["hauler", "corridor", "."]);
    expect(notices).toEqual([
      'Replaced an unknown hull: "zeppelin".',
      'Replaced an unknown tile: "é".',
      'Replaced an unknown room: "sauna".',
    ]);
  });

  test("a great many make one short, printable notice", () => {
    const kinds = Array.from({ length: 500 }, (_, index) => `\x1b${index}`);
    const { notices } = edited((json) =>
      json.lockers.push(...kinds.map((kind) => held({ category: "food", kind }))),
    );
    expect(notices).toEqual(['Dropped unknown items: "0", "1", "2", "3" and 496 others.']);
  });
});

test.each([
  ["you are off the deck", (crawl) => Object.assign(crawl.player, { x: crawl.wreck.deck.width })],
  ["you are in space", (crawl) => Object.assign(crawl.player, { x: 0, y: 0 })],
  ["you are dead", (crawl) => Object.assign(crawl.player, { health: 0 })],
  ["a monster is dead", (crawl) => Object.assign(crawl.monsters[0], { health: 0 })],
  ["a monster is between cells", (crawl) => Object.assign(crawl.monsters[0], { x: 1.5 })],
  ["a pile is off the deck", (crawl) => Object.assign(crawl.piles[0], { y: 399 })],
  ["two monsters share an id", (crawl) => crawl.monsters.push(crawl.monsters[0])],
  ["an id would be given again", (crawl) => Object.assign(crawl, { lastId: 0 })],
  ["a row is short", (crawl) => crawl.wreck.deck.rows.fill("#", 0, 1)],
  ["the memory is short", (crawl) => crawl.memory.pop()],
  ["a log that isn't there was read", (crawl) => crawl.logsRead.push(99)],
  ["a plate is vast", (crawl) => crawl.wreck.plates[0].outline.push({ x: 1e9, y: 0 })],
  ["a room is vast", (crawl) => Object.assign(crawl.wreck.rooms[0], { width: 400 })],
  ["the dice are stuck", (crawl) => Object.assign(crawl.dice, { a: 0, b: 0, c: 0, d: 0 })],
])("a crawl is dropped when %s", (_, change) => {
  const loaded = edited((json) => change(json.crawl));
  expect(loaded.isCrawlLost).toBe(true);
  expect(loaded.voyage).toEqual({ ...ABOARD, crawl: null });
});

test.each([
  ["version", (json) => Object.assign(json, { version: "1" })],
  ["seed", (json) => Object.assign(json, { seed: "18446744073709551616" })],
  ["day", (json) => Object.assign(json, { day: 1e300 })],
  ["credits", (json) => Object.assign(json, { credits: -1 })],
  ["gear.stacks.2.count", (json) => Object.assign(json.gear.stacks[2], { count: 0 })],
  ["gear.stacks.0", (json) => Object.assign(json.gear.stacks[0], { count: 2 })],
  ["lockers", (json) => Object.assign(json, { lockers: Array(1e5).fill(0) })],
])("a save is damaged when %s makes no sense", (path, change) => {
  expect(edited(change)).toEqual({ kind: "damaged", cause: `"${path}" makes no sense` });
});

test("text comes out printable and bounded", () => {
  const { voyage } = edited((json) => {
    json.captain.ship = "a\x1b]0;b\x07\u202ec";
    json.crawl.wreck.name = "x".repeat(1e6);
  });
  expect(voyage.captain.ship).toBe("a]0;bc");
  expect(voyage.crawl.wreck.name).toHaveLength(2000);
});

test("a name in another encoding isn't misread", () => {
  const latin1 = Buffer.from(
    encode(ABOARD, new Date(0)).toString().replace("Ilo", "Zoë"),
    "latin1",
  );
  expect(decode(latin1).kind).toBe("damaged");
});
