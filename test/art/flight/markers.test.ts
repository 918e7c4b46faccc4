import { expect, test } from "bun:test";
import { paintMarkers } from "../../../src/art/flight/markers.ts";
import { Surface } from "../../../src/core/surface.ts";

const MIDDLE = { x: 22, y: 13 };

/** The rows that have anything on them, by number. */
function painted(craft, ...targets) {
  const view = Surface.blank(44, 13);
  const markers = targets.map(([name, x, y]) => ({
    at: { x, y },
    name,
    distance: "2 km",
    colour: 0xffffff,
  }));
  paintMarkers(view, craft, markers);
  return Object.fromEntries([...view.rows().entries()].filter(([, row]) => row !== ""));
}

test("each marker is on the edge that its target lies beyond", () => {
  expect(painted(MIDDLE, ["w", -99, 13], ["e", 99, 13], ["n", 22, -99], ["s", 22, 99])).toEqual({
    0: "                      ▲  n 2 km",
    6: " ◀  w 2 km                        e 2 km  ▶",
    12: "                      ▼  s 2 km",
  });
});

test("markers for one direction make way for each other", () => {
  expect(painted(MIDDLE, ["a", -99, 13], ["b", -99, 13], ["c", -99, 13])).toEqual({
    5: " ◀  c 2 km",
    6: " ◀  a 2 km",
    7: " ◀  b 2 km",
  });
});

test("a marker makes way for the craft", () => {
  expect(painted({ x: 10, y: 13 }, ["a", -99, 13])).toEqual({ 2: " ◀  a 2 km" });
});
