import { CLIMATES } from "../content/climates.ts";
import type { Point } from "../core/geometry.ts";
import { beaconsOn } from "../world/space/beacons.ts";
import { positionOf } from "../world/space/positions.ts";
import type { Beacon, Place, StarSystem, World } from "../world/space/types.ts";
import { siteFields } from "./galaxy.ts";
import type { PlaceFields, SystemRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export function system(made: StarSystem, day: number): SystemRecord {
  const { spectralClass, massSolar, luminositySolar, radiusSolar, temperatureK } = made.star;
  return {
    ...siteFields(made),
    day,
    frostLineAu: made.frostLineAu,
    star: { spectralClass, massSolar, luminositySolar, radiusSolar, temperatureK },
    capital: made.capital,
    arrival: made.edge,
    places: made.places.map((place) => placeFields(place, positionOf(made, place, day))),
    wrecks: beaconsOn(made, day).map(wreckFields),
    ...stamp(made.seed),
  };
}

function placeFields(place: Place, { x, y }: Point): PlaceFields {
  const { id, name, type, parent, world, widthAu, lagrange, population, people, city } = place;
  return {
    id,
    name,
    type,
    parent,
    x,
    y,
    orbit: { ...place.orbit },
    ...(world && worldFields(world)),
    ...(widthAu !== undefined && { widthAu }),
    ...(lagrange && { lagrange: { ...lagrange } }),
    population,
    people,
    city,
    survey: { ...place.survey },
  };
}

function wreckFields(beacon: Beacon): SystemRecord["wrecks"][number] {
  const { id, name, people, hull, danger, place, firstDay, lastDay } = beacon;
  return { id, name, people, hull, danger, place, firstDay, lastDay };
}

function worldFields({ massEarth, radiusKm, terrain, climate, pressureBar, hasRings }: World) {
  return { massEarth, radiusKm, terrain, albedo: CLIMATES[climate].albedo, pressureBar, hasRings };
}
