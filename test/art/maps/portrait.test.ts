import { expect, test } from "bun:test";
import { Portrait } from "../../../src/art/maps/portrait.ts";
import { Surface } from "../../../src/core/surface.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const SIZE = { width: 20, height: 8 };
const system = systemOf("portraits", 1);

function painted(portrait: Portrait) {
  const view = Surface.blank(SIZE.width, SIZE.height);
  portrait.paint(view);
  return view.cells;
}

test("a portrait is the same however much of it was prepared", () => {
  const place = system.places.find(({ world }) => world);
  // Each of these days is a sitting of its own, too near the others to look different.
  const [fresh, begun, ready] = [0, 1e-12, 2e-12].map((day) =>
    Portrait.ofPlace(system, place, day),
  );
  const steps = begun.prepare(SIZE)[Symbol.iterator]();
  for (let step = 0; step < 5; step++) expect(steps.next().done).toBe(false);
  expect([...ready.prepare(SIZE)].length).toBeGreaterThan(SIZE.height);

  expect(new Set(painted(fresh).backgrounds).size).toBeGreaterThan(10);
  expect(painted(begun)).toEqual(painted(fresh));
  expect(painted(ready)).toEqual(painted(fresh));
  expect(steps.next().done).toBe(true);
});
