import { describe, expect, test } from "bun:test";
import * as v from "valibot";
import { ALL_ARMOUR } from "../../src/content/armour.ts";
import { ALL_CONDITIONS } from "../../src/content/items.ts";
import { ALL_WEAPONS } from "../../src/content/weapons.ts";
import { armour, weapons } from "../../src/records/gear.ts";
import { names } from "../../src/records/names.ts";
import { SCHEMAS } from "../../src/records/schemas.ts";
import { ship } from "../../src/records/ship.ts";

/** Parsing drops unknown fields, so this also shows that the schema leaves nothing out. */
function expectToFit(schema, record) {
  const json = JSON.parse(JSON.stringify(record));
  expect(v.parse(schema, json)).toEqual(json);
}

describe.each(Object.entries({ names, weapons, armour }))("%s", (command, list) => {
  test("fit their schema", () => {
    for (const record of list("7", { count: 500 })) expectToFit(SCHEMAS[command], record);
  });

  test("start any longer list, and differ by seed", () => {
    const five = [...list("7", { count: 5 })];
    expect([...list("7", { count: 50 })].slice(0, 5)).toEqual(five);
    const named = (records) => [...records].map((record) => record.name);
    expect(named(list("8", { count: 5 }))).not.toEqual(named(five));
  });
});

test.each([
  ["weapons", weapons, ALL_WEAPONS],
  ["armour", armour, ALL_ARMOUR],
])("%s come in any kind and condition asked for", (command, list, kinds) => {
  for (const kind of kinds) {
    for (const condition of ALL_CONDITIONS) {
      const [record] = list("1", { count: 1, kind, condition });
      expect(record).toMatchObject({ kind, condition });
      expectToFit(SCHEMAS[command], record);
    }
  }
});

test("unique names are the ordinary list without its repeats", () => {
  const query = { culture: "drift", kind: "star" };
  const ordinary = [...names("3", { ...query, count: 1000 })].map((record) => record.name);
  const distinct = [...new Set(ordinary)];
  expect(distinct.length).toBeLessThan(ordinary.length);
  const unique = names("3", { ...query, count: distinct.length, unique: true });
  expect([...unique].map((record) => record.name)).toEqual(distinct);
});

test("a ship fits its schema, and its legend explains its map", () => {
  for (let n = 1; n <= 30; n++) {
    const record = ship("1312", n);
    expectToFit(SCHEMAS.ship, record);
    const { width, height, rows, legend } = record.map;
    expect(rows.map((row) => row.length)).toEqual(Array(height).fill(width));
    expect(Object.keys(legend).sort()).toEqual([...new Set(rows.join(""))].sort());
    for (const { x, y } of [record.airlock, ...record.items, ...record.monsters]) {
      expect(legend[rows[y][x]].walkable).toBe(true);
    }
    for (const item of record.items) {
      expect("gear" in item).toBe(item.category === "weapon" || item.category === "armour");
    }
  }
});
