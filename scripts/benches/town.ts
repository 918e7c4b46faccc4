import { RNG, Map as RotMap } from "rot-js";
import { TownPainter } from "../../src/art/town/paint.ts";
import { finished } from "../../src/core/gradual.ts";
import { sumOf } from "../../src/core/numbers.ts";
import { Surface } from "../../src/core/surface.ts";
import { areaOf } from "../../src/world/town/plan/outlines.ts";
import { planningTown } from "../../src/world/town/plan/plan.ts";
import type { Town } from "../../src/world/town/types.ts";
import { type Finding, race } from "./bench.ts";

const TERRAINS = ["desert", "ice", "ocean", "jungle", "barren", "forge"] as const;
const PEOPLES = ["qaari", "cant", "high-house", "drift"] as const;
const SMALLEST = 1500;
const LARGEST = 2_000_000_000;
const DUNGEON = { width: 80, height: 40, count: 30 };
const VIEW = { width: 92, height: 37, frames: 100 };
const MILD = { temperatureC: 15, frost: 0, isFrozen: false, drought: 0, isDry: false };

/** One city on each terrain. */
function planAll(population: number): Town[] {
  return TERRAINS.map((terrain, system) => {
    const people = PEOPLES[system % PEOPLES.length] ?? "qaari";
    const charter = { seed: "1", system, place: "a", name: "Bench", people, population, terrain };
    return finished(planningTown(charter));
  });
}

function digAll(): void {
  RNG.setSeed(1);
  for (let dug = 0; dug < DUNGEON.count; dug++)
    new RotMap.Digger(DUNGEON.width, DUNGEON.height).create(() => {});
}

export function benchTown(): Finding[] {
  const [towns, cities] = [planAll(SMALLEST), planAll(LARGEST)];
  const painters = cities.map((city) => TownPainter.of(city, MILD));
  const view = Surface.blank(VIEW.width, VIEW.height);
  const times = race({
    towns: () => () => planAll(SMALLEST),
    cities: () => () => planAll(LARGEST),
    digger: () => digAll,
    baking: () => () => cities.map((city) => TownPainter.of(city, MILD)),
    painting: () => () => {
      for (let frame = 0; frame < VIEW.frames; frame++)
        painters[0]?.paint(view, { x: frame, y: 40 });
    },
  });

  const walledAreaOf = (some: Town[]) =>
    sumOf(
      some.flatMap(({ quarters }) => quarters),
      ({ outline }) => areaOf(outline),
    );
  const town = times.towns / walledAreaOf(towns);
  const walled = times.cities / walledAreaOf(cities);
  const city = times.cities / sumOf(cities, ({ map }) => map.width * map.height);
  const digger = times.digger / (DUNGEON.width * DUNGEON.height * DUNGEON.count);
  const each = (milliseconds: number) => `${(milliseconds * 1e6).toFixed(0)} ns`;
  return [
    {
      what: "Planning the largest city",
      value: digger / city,
      unit: "times as fast",
      detail: `${each(city)} a cell, ${(times.cities / cities.length).toFixed(1)} ms in all; rot.js's Digger, ${each(digger)}`,
      target: { atLeast: 1 },
    },
    {
      what: "Largest against smallest",
      value: walled / town,
      unit: "times per cell",
      detail: `${each(walled)} against ${each(town)}, for each cell inside the walls`,
      target: { atMost: 1 },
    },
    {
      what: "Lighting the largest city",
      value: times.baking / cities.length,
      unit: "ms",
      detail: `then ${(times.painting / VIEW.frames).toFixed(2)} ms to paint ${VIEW.width}x${VIEW.height}`,
    },
  ];
}
