import { expect, test } from "bun:test";
import { Dial } from "../../../src/art/maps/dial.ts";
import { cellOf } from "../../../src/art/maps/ink.ts";
import { SystemChart } from "../../../src/art/maps/system-chart.ts";
import { Surface } from "../../../src/core/surface.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const SYSTEMS = Array.from({ length: 40 }, (_, index) => systemOf("1312", index + 1));

test.each([
  { width: 46, height: 20 },
  { width: 62, height: 33 },
])("at %j, a planet and each of its moons have cells of their own", (size) => {
  for (const system of SYSTEMS) {
    const dial = new Dial(system, size);
    for (const planet of dial.orbiters) {
      const family = system.places.filter(({ id, parent }) => [id, parent].includes(planet.id));
      for (const day of [0, 17, 214]) {
        const cells = family.map((place) => JSON.stringify(cellOf(dial.pointOf(place, day))));
        expect(new Set(cells).size).toBe(family.length);
      }
    }
  }
});

test("the arrival mark shows over a planet that will hardly have moved", () => {
  const [system] = SYSTEMS;
  const planet = system.places.findLast(({ type }) => type === "planet");
  const view = Surface.blank(62, 33);
  const chart = new SystemChart(view, system, 0);
  chart.paintPlaces();
  chart.markArrival(planet, 0.01);
  expect(view.rows().join("")).toContain("×");
});
