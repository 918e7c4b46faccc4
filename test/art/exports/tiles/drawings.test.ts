import { expect, test } from "bun:test";
import { drawingOf, hasDrawing } from "../../../../src/art/exports/tiles/drawings.ts";
import { inksOf, raised } from "../../../../src/art/exports/tiles/inks.ts";
import { FIGURES } from "../../../../src/art/exports/tiles/sheets/figures.ts";
import { FURNITURE } from "../../../../src/art/exports/tiles/sheets/furniture.ts";
import { MACHINERY } from "../../../../src/art/exports/tiles/sheets/machinery.ts";
import { RUIN } from "../../../../src/art/exports/tiles/sheets/ruin.ts";
import { STREETS } from "../../../../src/art/exports/tiles/sheets/streets.ts";
import { LOOKS } from "../../../../src/art/exports/tiles/ship/looks.ts";

test("every drawing is 14 pixels square, in known inks, under a name of its own", () => {
  const row = new RegExp(`^[.${Object.keys(inksOf(0)).join("")}]{14}$`);
  const bands = [FIGURES, FURNITURE, MACHINERY, RUIN, STREETS].flatMap((sheet) =>
    sheet.trim().split("\n\n"),
  );
  const everyName = bands.flatMap((band) => {
    const [names, ...rows] = band.split("\n").map((line) => line.split(/ +/));
    expect(rows.map(({ length }) => length)).toEqual(new Array(14).fill(names.length));
    expect(rows.flat().filter((each) => !row.test(each))).toEqual([]);
    return names;
  });
  expect(new Set(everyName).size).toBe(everyName.length);
});

test("every drawing that a look names is on a sheet", () => {
  const named = Object.values(LOOKS).flatMap(({ drawing }) => drawing ?? []);
  expect(named.filter((name) => !hasDrawing(name))).toEqual([]);
});

test("a kind with no drawing is a box in its own colour", () => {
  expect(raised(drawingOf("harpsichord"), inksOf(0x123456)).colourAt(5, 3)).toBe(0x123456);
});
