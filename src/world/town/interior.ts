import { STYLES } from "../../content/town/indoors/styles.ts";
import type { IndoorTile } from "../../content/town/indoors/tile.ts";
import { INDOOR_TILES, type IndoorKind, indoorKindOf } from "../../content/town/indoors/tiles.ts";
import { TOWN_ROOMS } from "../../content/town/rooms.ts";
import { byDistanceFrom, cellsOf, plus, stepToward } from "../../core/geometry.ts";
import { Recent } from "../../core/recent.ts";
import { townDice } from "./dice.ts";
import { furnish } from "./indoors/furnish.ts";
import { layOut } from "./indoors/layout.ts";
import { cutDoors, cutEntrance, cutWindows, opposite } from "./indoors/openings.ts";
import { Shell } from "./indoors/shell.ts";
import type { Building, Interior, Town } from "./types.ts";

type Whose = Pick<Town, "seed" | "system" | "place" | "people">;

/** Going through a door asks for the same building several times. */
const recent = new Recent<Interior>(1);

/**
 * Every open cell of it can be walked to from the entrance, four ways, round the residents.
 * It is shared, so never change it.
 */
export function interiorOf(town: Whose, building: Building): Interior {
  const key = JSON.stringify([town.seed, town.system, town.place, town.people, building]);
  return recent.get(key, () => makeInterior(town, building));
}

function makeInterior(town: Whose, building: Building): Interior {
  const dice = townDice(town, `inside/${building.id}`);
  const outward = stepToward(building.door, building.doorstep);
  const layout = layOut(building, outward, dice);
  const shell = new Shell(layout);
  const entrance = cutEntrance(shell, layout.rooms[0], outward);
  const rooms = cutDoors(shell, layout, opposite(outward), dice);
  for (const room of rooms) {
    furnish({ shell, room, style: STYLES[town.people], dice });
    cutWindows(shell, room);
  }
  return {
    building,
    people: town.people,
    map: shell.toFloorplan(),
    entrance,
    threshold: plus(entrance, opposite(outward)),
    rooms: rooms.map(({ x, y, width, height, kind }) => ({
      x,
      y,
      width,
      height,
      kind,
      name: TOWN_ROOMS[kind].name,
    })),
    residents: shell.residents,
    // The nearest first, which is the cell straight ahead of the door.
    counter: cellsOf(layout.rooms[0])
      .filter((cell) => shell.kindAt(cell) === "counter")
      .sort(byDistanceFrom(entrance)),
  };
}

/** Off the map is outside. */
export function indoorKindAt({ map }: Interior, x: number, y: number): IndoorKind {
  return indoorKindOf(map.rows[y]?.charAt(x) ?? "");
}

export function indoorTileAt(interior: Interior, x: number, y: number): IndoorTile {
  return INDOOR_TILES[indoorKindAt(interior, x, y)];
}
