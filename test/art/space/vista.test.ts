import { expect, test } from "bun:test";
import { paintVista } from "../../../src/art/space/vista.ts";
import { ALL_CLIMATES } from "../../../src/content/climates.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { cellsOf } from "../../../src/core/geometry.ts";
import { Surface } from "../../../src/core/surface.ts";
import { placesWhere } from "./samples.ts";

const UNPAINTED = 0xff00ff;
const SIZES = [
  [92, 37],
  [54, 21],
  [150, 20],
  [3, 2],
];
const CLIMATES = ALL_CLIMATES.flatMap((climate) =>
  placesWhere(({ world }) => world)
    .filter(({ place }) => place.world.climate === climate)
    .slice(0, 1),
);
const SAMPLES = [
  ...CLIMATES,
  ...ALL_PEOPLES.map(
    (people) => placesWhere((at) => at.type === "station" && at.people === people)[0],
  ),
  placesWhere(({ type }) => type === "belt")[0],
];

function paint({ system, place }, [width, height] = SIZES[1], day = 3) {
  const view = Surface.blank(width, height);
  view.fill(UNPAINTED);
  paintVista(view, system, place, day);
  const colours = cellsOf({ x: 0, y: 0, width, height }).map(({ x, y }) => view.backgroundAt(x, y));
  return { colours, text: view.rows().join("\n") };
}

test.each(SIZES)("every kind of place fills a view of %i by %i", (width, height) => {
  for (const sample of SAMPLES) {
    expect(paint(sample, [width, height]).colours).not.toContain(UNPAINTED);
  }
});

test("each has its own picture, the same on coming back", () => {
  const first = SAMPLES.map((sample) => paint(sample).colours.join());
  expect(new Set(first).size).toBe(SAMPLES.length);
  expect(SAMPLES.map((sample) => paint(sample).colours.join())).toEqual(first);
});

test("each people builds its own skyline", () => {
  const [{ system, place }] = placesWhere(({ city }) => city);
  const skylines = [null, ...ALL_PEOPLES].map((people) => {
    // Painting somewhere else twice clears the last picture of this place.
    for (const sample of SAMPLES.slice(-2)) paint(sample);
    return paint({ system, place: { ...place, people } })
      .colours.slice(0, 54 * 12)
      .join();
  });
  expect(new Set(skylines).size).toBe(5);
});

test("stars show from an airless world, and never through an overcast", () => {
  const BRAILLE = /[⠁-⣿]/;
  const under = (climate) => paint(placesWhere(({ world }) => world?.climate === climate)[0]).text;
  expect(under("airless")).toMatch(BRAILLE);
  expect(under("hothouse")).not.toMatch(BRAILLE);
});
