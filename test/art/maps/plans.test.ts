import { expect, test } from "bun:test";
import { Dial } from "../../../src/art/maps/dial.ts";
import { paintGalaxyPlan, paintSystemPlan } from "../../../src/art/maps/plans.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { positionOf } from "../../../src/world/space/positions.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));
const systems = galaxyOf("7").systems.map(({ n }) => systemOf("7", n));

test.each(SEEDS)("galaxy %s has every system's number, once, in 120 columns", (seed) => {
  const galaxy = galaxyOf(seed);
  const plan = paintGalaxyPlan(galaxy, { plain: true });
  const numbers = plan.rows().join("\n").match(/\d+/g).map(Number);
  expect(numbers.sort((a, b) => a - b)).toEqual(galaxy.systems.map(({ n }) => n));
  expect(plan.width).toBeLessThanOrEqual(120);
});

test("a plain system names every planet, and has nothing that needs colour", () => {
  for (const system of systems) {
    const text = paintSystemPlan(system, 100, { plain: true }).rows().join("\n");
    expect(text).not.toMatch(/[▀▄]/);
    for (const { name, type } of system.places) if (type === "planet") expect(text).toContain(name);
  }
});

test("a dial keeps true directions, and the orbits in order and in view", () => {
  for (const system of systems) {
    const dial = new Dial(system, { width: 46, height: 20 });
    let inner = dial.starRadius;
    for (const place of dial.orbiters) {
      const { x, y } = positionOf(system, place, 321);
      const point = dial.pointOf(place, 321);
      expect(dial.angleOf(point)).toBeCloseTo(Math.atan2(y, x));
      expect(dial.reachOf(point)).toBeGreaterThan(inner);
      inner = dial.reachOf(point);
    }
    expect(inner).toBeLessThanOrEqual(dial.radius);
  }
});
