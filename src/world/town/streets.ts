/** What is where in a city's streets. */
import type { People } from "../../content/peoples.ts";
import type { Ground } from "../../content/terrains.ts";
import { LANDS } from "../../content/town/streets/lands.ts";
import { MASONRY } from "../../content/town/streets/peoples.ts";
import {
  ALL_STREETS,
  STREETS,
  type StreetKind,
  type StreetTile,
} from "../../content/town/streets/tiles.ts";
import { contains, FOUR_WAYS, type Point, plus } from "../../core/geometry.ts";
import { encloses } from "../../core/polygons.ts";
import { times } from "../../core/vectors.ts";
import type { Building, Quarter, Town } from "./types.ts";

export type CityTile = StreetTile & { kind: StreetKind };
type Legend = Record<string, CityTile>;

const OFF_THE_MAP: CityTile = {
  ...STREETS.wall,
  kind: "wall",
  name: "wilderness",
  about: "There is nothing out there within a day's walk.",
};

/** The quarters end at the middle of the wall. These run on through it, for fewer than so many cells. */
const GATEWAY: readonly StreetKind[] = ["gate", "avenue"];
const GATEWAY_DEPTH = 3;

const legends: Partial<Record<Ground, Partial<Record<People, Legend>>>> = {};

/** Every tile by its code, in the guise that it has in this city. */
export function legendOf({ terrain, people }: Town): Legend {
  legends[terrain] ??= {};
  legends[terrain][people] ??= Object.fromEntries(
    ALL_STREETS.map((kind) => [
      STREETS[kind].code,
      { ...STREETS[kind], ...LANDS[terrain].guises[kind], ...MASONRY[people].guises[kind], kind },
    ]),
  );
  return legends[terrain][people];
}

/** Off the map is a wall. */
export function streetTileAt(town: Town, x: number, y: number): CityTile {
  return legendOf(town)[town.map.rows[y]?.[x] ?? ""] ?? OFF_THE_MAP;
}

/** A gateway belongs to the quarter that it opens into. Undefined outside the walls. */
export function quarterAt(town: Town, cell: Point): Quarter | undefined {
  const enclosing = (spot: Point) => town.quarters.find(({ outline }) => encloses(outline, spot));
  const quarter = enclosing(cell);
  if (quarter || !GATEWAY.includes(streetTileAt(town, cell.x, cell.y).kind)) return quarter;
  const beyond = FOUR_WAYS.map((way) => enclosing(plus(cell, times(way, GATEWAY_DEPTH))));
  return beyond.find((each) => each !== undefined);
}

export function buildingAt(town: Town, cell: Point): Building | undefined {
  return town.buildings.find((building) => contains(building, cell));
}
