import { ALL_BUILDINGS } from "../content/town/buildings.ts";
import { INDOOR_TILES } from "../content/town/indoors/tiles.ts";
import { pointOf } from "../core/geometry.ts";
import type { Place, StarSystem } from "../world/space/types.ts";
import { interiorOf } from "../world/town/interior.ts";
import { legendOf } from "../world/town/streets.ts";
import { townOf } from "../world/town/town.ts";
import type { Building, Interior, Town } from "../world/town/types.ts";
import { weatherOf } from "../world/town/weather.ts";
import type { BuildingFields, InteriorFields, TownRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";
import { tileMap } from "./tile-map.ts";

export interface TownQuery {
  day: number;
  inside: boolean;
}

/** The city at a place, which must have one. */
export function town(system: StarSystem, place: Place, { day, inside }: TownQuery): TownRecord {
  const city = townOf(system, place);
  const { temperatureC, frost, isFrozen, drought, isDry } = weatherOf(system, place, day);
  return {
    n: system.n,
    place: place.id,
    name: city.name,
    people: city.people,
    population: city.population,
    terrain: city.terrain,
    day,
    weather: { temperatureC, frost, frozen: isFrozen, drought, dry: isDry },
    map: tileMap(city.map, Object.values(legendOf(city))),
    landing: pointOf(city.landing),
    gates: city.gates.map(pointOf),
    quarters: city.quarters.map(({ name, kind, outline }) => ({
      name,
      kind,
      outline: outline.map(pointOf),
    })),
    buildings: city.buildings.map(buildingFields),
    ...(inside && { interiors: sampleInteriors(city).map(interiorFields) }),
    ...stamp(system.seed),
  };
}

/** One of each kind of building that the city has: the first that is open, if any is. */
export function sampleInteriors(city: Town): Interior[] {
  return ALL_BUILDINGS.flatMap((kind) => {
    const ofKind = city.buildings.filter((building) => building.kind === kind);
    const sample = ofKind.find(({ isBarred }) => !isBarred) ?? ofKind[0];
    return sample ? [interiorOf(city, sample)] : [];
  });
}

function buildingFields(building: Building): BuildingFields {
  const { id, kind, name, quarter, x, y, width, height, door, isBarred } = building;
  return { id, kind, name, quarter, x, y, width, height, door: pointOf(door), barred: isBarred };
}

function interiorFields({ building, map, entrance, rooms }: Interior): InteriorFields {
  return {
    building: building.id,
    kind: building.kind,
    map: tileMap(map, Object.values(INDOOR_TILES)),
    entrance: pointOf(entrance),
    rooms: rooms.map(({ x, y, width, height, kind }) => ({ x, y, width, height, kind })),
  };
}
