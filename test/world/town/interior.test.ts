import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { ALL_BUILDINGS, SHOPS } from "../../../src/content/town/buildings.ts";
import { STYLES } from "../../../src/content/town/indoors/styles.ts";
import { INDOOR_TILES } from "../../../src/content/town/indoors/tiles.ts";
import { SUNDRIES } from "../../../src/content/town/rooms/sundries.ts";
import { TOWN_ROOMS } from "../../../src/content/town/rooms.ts";
import {
  cellsOf,
  contains,
  FOUR_WAYS,
  plus,
  samePoint,
  stepToward,
} from "../../../src/core/geometry.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { indoorKindAt, indoorTileAt } from "../../../src/world/town/interior.ts";
import { insideOf, manyInsides, realInsides } from "./buildings.ts";

const insides = [...manyInsides(12), ...realInsides(8)];

const nameOf = ({ building, people }) => `${people} ${building.kind} ${building.id}`;
const failing = (isSound, among = insides) =>
  among.filter((inside) => !isSound(inside)).map(nameOf);
const kindsIn = (inside, room) => cellsOf(room).map(({ x, y }) => indoorKindAt(inside, x, y));

function isWhollyReachable(inside) {
  const isOpen = (x, y) =>
    indoorTileAt(inside, x, y).walkable &&
    !inside.residents.some((each) => samePoint(each, { x, y }));
  const steps = new DistanceMap(inside.map, inside.entrance, { ways: FOUR_WAYS, isOpen });
  const isReached = (cell) => steps.at(cell) < Infinity;
  return (
    cellsOf({ x: 0, y: 0, ...inside.map }).every(
      (cell) => !isOpen(cell.x, cell.y) || isReached(cell),
    ) &&
    inside.rooms.every((room) => cellsOf(room).some(isReached)) &&
    inside.residents.every((each) => FOUR_WAYS.some((way) => isReached(plus(each, way))))
  );
}

function isLargerThanRoof({ map, building }) {
  return map.width > building.width && map.height > building.height;
}

function facesItsStreet(inside) {
  const { building, entrance, threshold, map, rooms } = inside;
  const outward = stepToward(building.door, building.doorstep);
  return (
    samePoint(plus(threshold, outward), entrance) &&
    !contains({ x: 0, y: 0, ...map }, plus(entrance, outward)) &&
    indoorKindAt(inside, entrance.x, entrance.y) === "exit" &&
    contains(rooms[0], threshold)
  );
}

function keepsShop(inside) {
  const { building, counter, residents, entrance, threshold, rooms } = inside;
  const keepers = residents.filter(({ role }) => role === "keeper");
  if (!(building.kind in SHOPS)) return keepers.length === 0 && counter.length === 0;
  const inward = stepToward(entrance, threshold);
  let cell = threshold;
  let steps = 0;
  while (
    indoorTileAt(inside, cell.x, cell.y).walkable &&
    !residents.some((each) => samePoint(each, cell))
  ) {
    cell = plus(cell, inward);
    steps++;
  }
  return (
    steps >= 2 &&
    steps <= 10 &&
    contains(rooms[0], cell) &&
    samePoint(counter[0], cell) &&
    keepers.length === 1 &&
    samePoint(keepers[0], plus(cell, inward))
  );
}

describe("the inside of a building", () => {
  test("can be walked all over, four ways, round its residents", () => {
    expect(failing(isWhollyReachable)).toEqual([]);
  });

  test("is larger than its roof, however large that is", () => {
    const vast = insideOf("warehouse", { width: 120, height: 50 });
    expect(failing(isLargerThanRoof, [...insides, vast])).toEqual([]);
  });

  test("is entered from the same side as its street door", () => {
    expect(failing(facesItsStreet)).toEqual([]);
  });

  test("has a counter straight ahead with its keeper behind, only if it is a shop", () => {
    expect(failing(keepsShop)).toEqual([]);
  });

  test("has its residents on cells of their own that could be stood on", () => {
    const standsApart = (inside) =>
      inside.residents.every(
        (each) =>
          indoorTileAt(inside, each.x, each.y).ground === "open" &&
          inside.residents.filter((other) => samePoint(each, other)).length === 1,
      );
    expect(failing(standsApart)).toEqual([]);
  });

  test("fits the usual view", () => {
    expect(failing(({ map }) => map.width <= 92 && map.height <= 37)).toEqual([]);
  });

  test.each([
    ["throne-room", "throne"],
    ["council-chamber", "chart"],
    ["nave", "altar"],
    ["nave", "pew"],
    ["sanctum", "altar"],
    ["slip", "hull"],
    ["baths", "bath"],
    ["steam-room", "stones"],
    ["kitchen", "fire"],
    ["bedroom", "bed"],
    ["lodging", "bed"],
    ["landing", "stairs"],
    ["smithy", "forge"],
    ["bakehouse", "fire"],
    ["ward", "cot"],
    ["observatory", "sun"],
    ["taproom", "meal"],
    ["showroom", "weapons"],
    ["weighing-room", "ore"],
  ])("always furnishes a %s with its %s", (room, kind) => {
    const having = insides.filter(({ rooms }) => rooms.some((each) => each.kind === room));
    const isFurnished = (inside) =>
      inside.rooms.every((each) => each.kind !== room || kindsIn(inside, each).includes(kind));
    expect(having.length).toBeGreaterThan(0);
    expect(failing(isFurnished, having)).toEqual([]);
  });

  test("is the same each time, and unlike its neighbour's", () => {
    for (const kind of ALL_BUILDINGS) {
      expect(insideOf(kind)).toEqual(insideOf(kind));
      const plans = [1, 2, 3, 4, 5, 6].map((id) => insideOf(kind, { id }).map.rows.join());
      expect(new Set(plans).size).toBe(plans.length);
    }
  });

  test("shows the customs of its own people and no other", () => {
    for (const people of ALL_PEOPLES) {
      const palace = insideOf("palace", { people });
      const kinds = kindsIn(palace, { x: 0, y: 0, ...palace.map });
      expect(ALL_PEOPLES.filter((each) => kinds.includes(STYLES[each].keepsake))).toEqual([people]);
    }
  });
});

describe("the tables", () => {
  const tiles = Object.values(INDOOR_TILES);
  const codes = tiles.map(({ code }) => code);

  test("give each tile an ASCII code of its own, and furniture a line", () => {
    expect(new Set([...codes, "@", "*", "&"]).size).toBe(codes.length + 3);
    expect(codes.join("")).toMatch(/^[ -~]+$/);
    expect(tiles.filter(({ ground, about }) => ground === "obstacle" && !about)).toEqual([]);
  });

  test("hold only rectangular stamps of known codes", () => {
    const pieces = [
      ...Object.values(TOWN_ROOMS).map((room) => room.pieces),
      ...Object.values(SUNDRIES),
    ].flat(2);
    const isSound = (stamp) =>
      new Set(stamp.split(" ").map((row) => row.length)).size === 1 &&
      [...stamp].every((code) => codes.includes(code) || "@*&".includes(code));
    expect(
      pieces
        .flatMap(({ stamp, turned = stamp }) => [stamp, turned])
        .filter((each) => !isSound(each)),
    ).toEqual([]);
    expect(pieces.filter(({ stamp, who }) => stamp.includes("@") && !who)).toEqual([]);
  });

  test("have no room or tile that never appears", () => {
    const rooms = new Set(insides.flatMap((inside) => inside.rooms.map(({ kind }) => kind)));
    const used = new Set(insides.flatMap(({ map }) => [...map.rows.join("")]));
    expect(Object.keys(TOWN_ROOMS).filter((kind) => !rooms.has(kind))).toEqual([]);
    expect(codes.filter((code) => !used.has(code))).toEqual([]);
  });
});
