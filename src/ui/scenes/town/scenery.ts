import { InteriorPainter } from "../../../art/indoors/paint.ts";
import { TownPainter } from "../../../art/town/paint.ts";
import type { Point } from "../../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../../core/gradual.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Visit } from "../../../game/town/visit.ts";
import { prepareObservance } from "../../../world/sky/observances.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import { interiorOf } from "../../../world/town/interior.ts";
import { prepareTown } from "../../../world/town/town.ts";
import type { Interior, Town } from "../../../world/town/types.ts";
import { weatherOf } from "../../../world/town/weather.ts";

export interface Scenery {
  paint(view: Surface, camera: Point): void;
}

/** A city takes a moment to paint, so its picture is kept while you go in and out of its doors. */
const streets = new Gradual<TownPainter>(1);
/** The last building that was painted: the title paints it ahead for a game that was left indoors. */
const rooms = new Gradual<InteriorPainter>(1);

export function sceneryOf({ town, interior, system, place, day }: Visit): Scenery {
  return finished<Scenery>(interior ? roomsOf(town, interior) : streetsOf(system, place, day));
}

export function* prepareStreets(system: StarSystem, place: Place, day: number): Steps {
  const painter = yield* streetsOf(system, place, day);
  yield* painter.lightAll();
}

/** Preparing any one building also has the code compiled for going through any other door. */
export function* prepareRooms(town: Town, id = 1): Steps {
  const building = town.buildings[id - 1];
  yield;
  if (building) yield* roomsOf(town, interiorOf(town, building));
}

function roomsOf({ seed, system, place }: Town, interior: Interior): Steps<InteriorPainter> {
  const key = [seed, system, place, interior.building.id].join("/");
  return rooms.prepare(key, () => InteriorPainter.making(interior));
}

function streetsOf(system: StarSystem, place: Place, day: number): Steps<TownPainter> {
  return streets.prepare([system.seed, system.n, place.id, day].join("/"), function* () {
    const town = yield* prepareTown(system, place);
    const keeping = (yield* prepareObservance(system, place, day))?.kind;
    yield;
    return yield* TownPainter.making(town, weatherOf(system, place, day), keeping);
  });
}
