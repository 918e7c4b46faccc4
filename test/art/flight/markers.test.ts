import { expect, test } from "bun:test";
import { paintMarkers } from "../../../src/art/flight/markers.ts";
import { Surface } from "../../../src/core/surface.ts";

function painted(...targets) {
  const view = Surface.blank(32, 7);
  const markers = targets.map(([name, x, y]) => ({
    at: { x, y },
    name,
    distance: "2 km",
    colour: 0xffffff,
  }));
  paintMarkers(view, { x: 16, y: 7 }, markers);
  return view.rows();
}

test("each marker is on the edge that its target lies beyond", () => {
  expect(painted(["w", -99, 7], ["e", 99, 7], ["n", 16, -99], ["s", 16, 99])).toEqual([
    "                ▲  n 2 km",
    "",
    "",
    " ◀  w 2 km            e 2 km  ▶",
    "",
    "",
    "                ▼  s 2 km",
  ]);
});

test("markers for one direction make way for each other", () => {
  expect(painted(["a", -99, 7], ["b", -99, 7], ["c", -99, 7]).slice(2, 5)).toEqual([
    " ◀  c 2 km",
    " ◀  a 2 km",
    " ◀  b 2 km",
  ]);
});
