import { ROLES } from "../../../../content/town/roles.ts";
import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import { type CityTile, legendOf, quarterAt } from "../../../../world/town/streets.ts";
import type { Building, Resident, Town } from "../../../../world/town/types.ts";
import type { Weather } from "../../../../world/town/weather.ts";
import {
  type Barrier,
  type Board,
  cellMarker,
  type Layer,
  type Marker,
  type Terrain,
} from "../board.ts";
import { personToken } from "../tokens.ts";
import { paintTown } from "./paint.ts";

const DAYLIGHT = 0xffffff;
const GLOW_RADIUS = 5;
const WILDERNESS: Terrain = { kind: "wild", name: "wilderness", walkable: false, barrier: "open" };

const BARRIERS: Partial<Record<StreetKind, Barrier>> = {
  barred: "shut-door",
  airlock: "shut-door",
  statue: "tall",
};
const BARRIERS_BY_GROUND: Record<CityTile["ground"], Barrier> = {
  wall: "wall",
  door: "open-door",
  open: "open",
  obstacle: "open",
};

export function townBoard(town: Town, weather: Weather): Board {
  const { name, people, population, terrain, system, place, map } = town;
  const terrains = new Map(
    Object.values(legendOf(town)).map((tile) => [tile.code, terrainOf(tile)]),
  );
  const temperatureC = Math.round(weather.temperatureC);
  const board: Board = {
    width: map.width,
    height: map.height,
    properties: { name, kind: "town", people, population, terrain, system, place, temperatureC },
    terrainAt: ({ x, y }) => terrains.get(map.rows[y]?.[x] ?? "") ?? WILDERNESS,
    paint: () => paintTown(town, weather, board),
    layers: layersOf(town),
    ambient: DAYLIGHT,
  };
  return board;
}

function terrainOf({ kind, name, walkable, ground, glow }: CityTile): Terrain {
  return {
    kind,
    name,
    walkable,
    barrier: BARRIERS[kind] ?? BARRIERS_BY_GROUND[ground],
    glow: glow === undefined ? undefined : { colour: glow, radius: GLOW_RADIUS },
  };
}

function layersOf(town: Town): Layer[] {
  const quarters = town.quarters.map(({ name, kind, outline }) => ({ name, kind, shape: outline }));
  const gates = town.gates.map((gate) => cellMarker(gate, "gate"));
  return [
    { name: "quarters", colour: 0xc49cff, markers: quarters },
    { name: "buildings", colour: 0x88b0e0, markers: town.buildings.map(buildingMarker) },
    {
      name: "entrances",
      colour: 0x58f0a8,
      markers: [cellMarker(town.landing, "landing"), ...gates],
    },
    {
      name: "people",
      colour: 0xffd870,
      markers: town.residents.map((one) => personMarker(town, one)),
    },
  ];
}

function buildingMarker(building: Building): Marker {
  const { id, name, kind, quarter, door, isBarred } = building;
  const properties = { id, quarter, doorX: door.x, doorY: door.y, barred: isBarred };
  return { name, kind, shape: building, properties };
}

function personMarker(town: Town, { x, y, role }: Resident): Marker {
  return {
    name: ROLES[role].name,
    kind: role,
    shape: { x, y, token: personToken(ROLES[role].colour) },
    properties: { quarter: quarterAt(town, { x, y })?.name },
  };
}
