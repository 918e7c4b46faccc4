import { InteriorPainter } from "../../../art/indoors/paint.ts";
import { TownPainter } from "../../../art/town/paint.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Stay } from "../../../game/town/state.ts";
import type { Visit } from "../../../game/town/visit.ts";
import type { Weather } from "../../../world/town/weather.ts";

export interface Scenery {
  paint(view: Surface, camera: Point): void;
}

/** A city takes a moment to paint, so its picture is kept while you go in and out of its doors. */
const streets = new WeakMap<Stay, { day: number; painter: TownPainter }>();

export function sceneryOf(
  { town, interior, stay, day, observance }: Visit,
  weather: Weather,
): Scenery {
  if (interior) return new InteriorPainter(interior);
  const known = streets.get(stay);
  const painter =
    known?.day === day ? known.painter : new TownPainter(town, weather, observance?.kind);
  streets.set(stay, { day, painter });
  return painter;
}
