import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";
import { TownPainter } from "./paint.ts";

export function paintOverview(view: Surface, town: Town, weather: Weather, you?: Point): void {
  new TownPainter(town, weather).paint(view, you ?? town.landing);
}
