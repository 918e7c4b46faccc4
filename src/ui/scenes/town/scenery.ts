import { bakingInterior, InteriorPainter } from "../../../art/indoors/paint.ts";
import { TownPainter } from "../../../art/town/paint.ts";
import type { Point } from "../../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../../core/gradual.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Visit } from "../../../game/town/visit.ts";
import { prepareObservance } from "../../../world/sky/observances.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import { interiorOf } from "../../../world/town/interior.ts";
import { prepareTown } from "../../../world/town/town.ts";
import type { Town } from "../../../world/town/types.ts";
import { weatherOf } from "../../../world/town/weather.ts";

export interface Scenery {
  paint(view: Surface, camera: Point): void;
}

/** A city takes a moment to paint, so its picture is kept while you go in and out of its doors. */
const streets = new Gradual<TownPainter>(1);

export function sceneryOf({ interior, system, place, day }: Visit): Scenery {
  return interior ? new InteriorPainter(interior) : finished(prepareStreets(system, place, day));
}

export function prepareStreets(system: StarSystem, place: Place, day: number): Steps<TownPainter> {
  return streets.prepare([system.seed, system.n, place.id, day].join("/"), function* () {
    const town = yield* prepareTown(system, place);
    const keeping = (yield* prepareObservance(system, place, day))?.kind;
    yield;
    return yield* TownPainter.making(town, weatherOf(system, place, day), keeping);
  });
}

/** Work ahead for going through any door: one building is made and painted, and then thrown away. */
export function* rehearseIndoors(town: Town): Steps {
  const [building] = town.buildings;
  yield;
  if (building) yield* bakingInterior(interiorOf(town, building));
}
