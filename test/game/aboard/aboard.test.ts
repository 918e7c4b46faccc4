import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { DART_FITTINGS } from "../../../src/content/dart/fittings.ts";
import { DART_SIZE } from "../../../src/content/dart/plan.ts";
import { ALL_ORES } from "../../../src/content/ores.ts";
import { DIRECTIONS, EIGHT_WAYS, plus } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { cabinAt, DECK_CELLS, fittingAt } from "../../../src/game/aboard/deck.ts";
import { playOnDeck, walkAboard } from "../../../src/game/aboard/play.ts";
import {
  BESIDE_THE_SEAT,
  canStandAboard,
  IN_THE_MED_BAY,
  INSIDE_THE_AIRLOCK,
} from "../../../src/game/aboard/spots.ts";
import { BIN_TONS, binsOf, tonsIn } from "../../../src/game/aboard/stowage.ts";
import { holdTons, newShip, oreTons } from "../../../src/game/voyage/ship.ts";
import { beginner } from "../../e2e/careers.ts";

const FLOOR = DECK_CELLS.filter(canStandAboard);

test("every cell of the deck can be walked to, and none is open to the outside", () => {
  const isOpen = (x, y) => canStandAboard({ x, y });
  const steps = new DistanceMap(DART_SIZE, BESIDE_THE_SEAT, { ways: EIGHT_WAYS, isOpen });
  expect(FLOOR.filter((cell) => steps.at(cell) === Infinity)).toEqual([]);
  expect(FLOOR.filter((cell) => !cabinAt(cell) && fittingAt(cell) !== "door")).toEqual([]);
  const touched = new Set(
    FLOOR.flatMap((cell) => EIGHT_WAYS.map((way) => fittingAt(plus(cell, way)))),
  );
  expect(Object.keys(DART_FITTINGS).filter((fitting) => !touched.has(fitting))).toEqual([
    "outside",
    "core",
  ]);
});

test("you are put on your feet where each spot says", () => {
  const spots = [BESIDE_THE_SEAT, INSIDE_THE_AIRLOCK, IN_THE_MED_BAY];
  expect(spots.map(canStandAboard)).toEqual([true, true, true]);
  expect(spots.map(cabinAt)).toEqual(["cockpit", "lock", "med-bay"]);
});

test("four runs go from the seat to the airlock, and only a fifth goes through it", () => {
  const voyage = beginner("Wren");
  const walk = walkAboard(voyage);
  const runs = (step) => [1, 2, 3, 4, 5].map(() => playOnDeck(walk, { type: "run", step }));
  expect(runs(DIRECTIONS.west)).toEqual([
    [],
    [],
    [],
    [],
    [{ type: "reached", station: "airlock" }],
  ]);
  expect(voyage.whereabouts.post).toEqual({ at: "aboard", ...INSIDE_THE_AIRLOCK });
  expect(runs(DIRECTIONS.east)).toEqual([[], [], [], [], [{ type: "reached", station: "seat" }]]);
  expect(voyage.whereabouts.post).toEqual({ at: "aboard", ...BESIDE_THE_SEAT });
});

test("each ore has bins of its own while there are enough, the dearest first", () => {
  const bins = binsOf({ ...newShip(), ore: { iron: 7, electrum: 2 } });
  expect(bins.slice(0, 4).map((bin) => bin.loads)).toEqual([
    [{ ore: "electrum", tons: 2 }],
    [{ ore: "iron", tons: 5 }],
    [{ ore: "iron", tons: 2 }],
    [],
  ]);
});

test("there is a bin for every five tons, and between them they hold exactly what is aboard", () => {
  const scoops = fc.array(fc.constantFrom(...ALL_ORES), { maxLength: 100, size: "max" });
  const property = fc.property(fc.nat(3), scoops, (racks, scooped) => {
    const ship = { ...newShip(), racks };
    for (const ore of scooped.slice(0, holdTons(ship))) ship.ore[ore] = (ship.ore[ore] ?? 0) + 1;
    const bins = binsOf(ship);
    expect(bins).toHaveLength(8 + 4 * racks);
    expect(Math.max(...bins.map(tonsIn))).toBeLessThanOrEqual(BIN_TONS);
    expect(sumOf(bins, tonsIn)).toBe(oreTons(ship));
  });
  fc.assert(property, { seed: 3 });
});
