import { describe, expect, test } from "bun:test";
import { ALL_BUILDINGS, LANDMARKS } from "../../../src/content/town/buildings.ts";
import { QUARTERS } from "../../../src/content/town/quarters.ts";
import { STREETS } from "../../../src/content/town/streets/tiles.ts";
import {
  boxAround,
  cellsOf,
  contains,
  EIGHT_WAYS,
  FOUR_WAYS,
  plus,
  stepsBetween,
} from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { buildingAt, quarterAt, streetTileAt } from "../../../src/world/town/streets.ts";
import { townOf } from "../../../src/world/town/town.ts";
import { mean } from "../../tallies.ts";
import { charterOf, planTown } from "./charters.ts";

const SLOW = 60_000;
const towns = Array.from({ length: 300 }, (_, n) => planTown(charterOf(n)));
const WALKABLE = new Set(
  Object.values(STREETS)
    .filter((tile) => tile.walkable)
    .map((tile) => tile.code),
);

const failing = (holds) => towns.filter((town) => !holds(town)).map((town) => town.system);
const kindAt = (town, { x, y }) => streetTileAt(town, x, y).kind;
const first = (town, kind) => town.buildings.find((building) => building.kind === kind);
const count = (town, kind) => town.map.rows.join("").split(STREETS[kind].code).length - 1;
const smallest = towns.filter((town) => town.population === 1500);
const largest = towns.filter((town) => town.population > 1e9);

/** Steps from the landing, round residents and never through a building's door. */
function walksIn(town, ways = FOUR_WAYS, shut = "") {
  const { rows, width } = town.map;
  const taken = new Set(town.residents.map(({ x, y }) => y * width + x));
  const isOpen = (x, y) => {
    const code = rows[y]?.[x];
    return (
      WALKABLE.has(code) && code !== STREETS.door.code && code !== shut && !taken.has(y * width + x)
    );
  };
  return new DistanceMap(town.map, town.landing, { ways, isOpen });
}

describe("over 300 cities", () => {
  test(
    "every doorstep, gate and resident can be walked to, and the first shops are near",
    () => {
      const broken = failing((town) => {
        const walks = walksIn(town);
        const isReached = (cell) => walks.at(cell) < Infinity;
        return (
          town.buildings.every(({ doorstep }) => isReached(doorstep)) &&
          [town.airlock, ...town.gates].every(isReached) &&
          town.residents.every(({ x, y }) => streetTileAt(town, x, y).ground === "open") &&
          town.residents.every((resident) =>
            FOUR_WAYS.some((way) => isReached(plus(resident, way))),
          ) &&
          ["broker", "shipyard"].every((kind) => walks.at(first(town, kind).doorstep) <= 100)
        );
      });
      expect(broken).toEqual([]);
    },
    SLOW,
  );

  test(
    "the only way in is by a gate",
    () => {
      expect(
        failing(
          (town) =>
            walksIn(town, EIGHT_WAYS, STREETS.gate.code).at(first(town, "palace").doorstep) ===
            Infinity,
        ),
      ).toEqual([]);
    },
    SLOW,
  );

  test("the way from the airlock to the first gate is straight", () => {
    const broken = failing((town) => {
      const [gate] = town.gates;
      const way = {
        x: Math.min(gate.x, town.landing.x),
        y: gate.y,
        width: Math.abs(gate.x - town.landing.x) + 1,
        height: 1,
      };
      return (
        kindAt(town, town.airlock) === "airlock" &&
        stepsBetween(town.airlock, town.landing) === 1 &&
        town.landing.y === gate.y &&
        cellsOf(way).every(({ x, y }) => streetTileAt(town, x, y).walkable) &&
        town.gates.every((each) => kindAt(town, each) === "gate")
      );
    });
    expect(broken).toEqual([]);
  });

  test("each has every landmark, open and wide enough for its sign", () => {
    const isFit = (building, sign) =>
      building && !building.isBarred && building.width >= sign.length + 4;
    expect(
      failing((town) =>
        Object.entries(LANDMARKS).every(([kind, { sign }]) => isFit(first(town, kind), sign)),
      ),
    ).toEqual([]);
  });

  test(
    "buildings are whole, apart, and in the quarter that they name",
    () => {
      const isSound = (town, building, index) =>
        building.id === index + 1 &&
        kindAt(town, building.door) === (building.isBarred ? "barred" : "door") &&
        contains(building, building.door) &&
        !contains(building, building.doorstep) &&
        FOUR_WAYS.some((way) => stepsBetween(plus(building.door, way), building.doorstep) === 0) &&
        cellsOf(building).filter((cell) => kindAt(town, cell) !== "roof").length === 1 &&
        quarterAt(town, building.door)?.name === building.quarter;
      const broken = failing(
        (town) =>
          town.buildings.every((building, index) => isSound(town, building, index)) &&
          count(town, "roof") === sumOf(town.buildings, ({ width, height }) => width * height - 1),
      );
      expect(broken).toEqual([]);
    },
    SLOW,
  );

  test("each has every kind of quarter, under different names", () => {
    const distinct = (town, field) => new Set(town.quarters.map((quarter) => quarter[field])).size;
    expect(
      failing(
        (town) =>
          distinct(town, "kind") === Object.keys(QUARTERS).length &&
          distinct(town, "name") === town.quarters.length,
      ),
    ).toEqual([]);
  });

  test("each has barred doors, a monument, guards and stallholders", () => {
    const employs = (town, role) => town.residents.some((resident) => resident.role === role);
    expect(
      failing(
        (town) =>
          count(town, "barred") > 0 &&
          count(town, "monument") > 0 &&
          employs(town, "guard") &&
          employs(town, "stallholder"),
      ),
    ).toEqual([]);
  });

  test("nearly all have every kind of building, and the great ones where they belong", () => {
    const isIn = (town, kind, quarter) => quarterAt(town, first(town, kind).door).kind === quarter;
    expect(failing((town) => ALL_BUILDINGS.every((kind) => first(town, kind))).length).toBeLessThan(
      15,
    );
    expect(
      failing((town) => isIn(town, "palace", "rise") && isIn(town, "temple", "temple")).length,
    ).toBeLessThan(15);
    expect(failing((town) => isIn(town, "armourer", "works")).length).toBeLessThan(75);
  });

  test("they grow with population, and no two are alike", () => {
    const taverns = (town) => town.buildings.filter(({ kind }) => kind === "tavern").length;
    expect(mean(smallest, (town) => town.buildings.length)).toBeWithin(85, 120);
    expect(mean(largest, (town) => town.buildings.length)).toBeWithin(300, 500);
    expect(mean(smallest, taverns)).toBe(1);
    expect(mean(largest, taverns)).toBeGreaterThan(3);
    expect(failing(({ map }) => map.width <= 340 && map.height <= 140)).toEqual([]);
    expect(new Set(towns.map((town) => JSON.stringify(town.quarters[0].outline))).size).toBe(300);
  });

  test("the world has its say", () => {
    const on = (terrain, kind) =>
      mean(
        towns.filter((town) => town.terrain === terrain),
        (town) => count(town, kind),
      );
    expect(on("barren", "pond")).toBe(0);
    expect(on("desert", "pond")).toBeLessThan(on("ocean", "pond") / 2);
    expect(on("jungle", "lawn")).toBeGreaterThan(on("desert", "lawn"));
    expect(on("ocean", "wild")).toBeLessThan(1);
    expect(failing((town) => count(town, "sea") > 0 === (town.terrain === "ocean"))).toEqual([]);
  });
});

test("a charter always gives the same city", () => {
  expect(planTown(charterOf(7))).toEqual(towns[7]);
});

test("tiles have codes of their own, and take their names from world and people", () => {
  expect(new Set(Object.values(STREETS).map(({ code }) => code)).size).toBe(
    Object.keys(STREETS).length,
  );
  const nameOf = (town, kind) => {
    const y = town.map.rows.findIndex((row) => row.includes(STREETS[kind].code));
    return streetTileAt(town, town.map.rows[y].indexOf(STREETS[kind].code), y).name;
  };
  expect([0, 6, 12, 18].map((n) => nameOf(towns[n], "monument"))).toEqual([
    "cistern",
    "furnace",
    "fountain",
    "scrap heap",
  ]);
  expect(nameOf(towns[5], "growth")).toBe("burning vent");
  expect(streetTileAt(towns[0], -1, 0).walkable).toBe(false);
});

test("a gateway is inside the walls, and the road that leads to it is not", () => {
  const isSound = (town) =>
    town.gates
      .flatMap((gate) => cellsOf(boxAround(gate, 3)))
      .every((cell) => {
        const kind = kindAt(town, cell);
        if (kind === "road") return quarterAt(town, cell) === undefined;
        return !["gate", "avenue"].includes(kind) || quarterAt(town, cell) !== undefined;
      });
  expect(failing(isSound)).toEqual([]);
});

test("a place's city is its own, and a place without one is refused", () => {
  const system = systemOf("11", 1);
  const place = system.places.find(({ city }) => city);
  const town = townOf(system, place);
  expect(town).toMatchObject({
    name: place.city,
    people: place.people,
    terrain: place.world.terrain,
  });
  expect(buildingAt(town, town.buildings[3].door)).toBe(town.buildings[3]);
  expect(quarterAt(town, town.landing)).toBeUndefined();
  expect(() => townOf(system, { ...place, city: null })).toThrow("has no city");
});
