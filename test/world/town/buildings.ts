import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { ALL_BUILDINGS, LANDMARKS } from "../../../src/content/town/buildings.ts";
import { FOUR_WAYS, plus } from "../../../src/core/geometry.ts";
import { interiorOf } from "../../../src/world/town/interior.ts";
import { charterOf, planTown } from "./charters.ts";

/** The inside of a building that stands alone, with its door in the side that `outward` points to. */
export function insideOf(
  kind,
  { people = "qaari", outward = FOUR_WAYS[2], id = 1, width = 11, height = 5 } = {},
) {
  const door = {
    x: Math.floor(((outward.x + 1) * (width - 1)) / 2),
    y: Math.floor(((outward.y + 1) * (height - 1)) / 2),
  };
  const roof = { x: 0, y: 0, width, height, door, doorstep: plus(door, outward) };
  const building = { ...roof, id, kind, name: kind, quarter: "", isBarred: false };
  return interiorOf({ seed: "1312", system: 1, place: "b", people }, building);
}

/** Every kind with its door in every side, under roofs of many sizes, for each people in turn. */
export function manyInsides(each) {
  return ALL_BUILDINGS.flatMap((kind) =>
    FOUR_WAYS.flatMap((outward, side) =>
      Array.from({ length: each }, (_, n) =>
        insideOf(kind, {
          outward,
          people: ALL_PEOPLES[n % ALL_PEOPLES.length],
          id: 1 + n * 4 + side,
          width: 4 + ((n * 7) % 27),
          height: 3 + ((n * 3) % 11),
        }),
      ),
    ),
  );
}

/** Every landmark of some real cities, and a share of their other buildings. */
export function realInsides(count) {
  return Array.from({ length: count }, (_, n) => planTown(charterOf(n * 7 + 1))).flatMap((town) =>
    town.buildings
      .filter(({ id, kind }) => kind in LANDMARKS || id % 5 === 0)
      .map((building) => interiorOf(town, building)),
  );
}
