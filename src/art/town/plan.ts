import { Surface } from "../../core/surface.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";
import { TownPainter } from "./paint.ts";

export function paintTownPlan(
  town: Town,
  weather: Weather,
  _options: { plain?: boolean } = {},
): Surface {
  const surface = Surface.blank(town.map.width, town.map.height);
  new TownPainter(town, weather).paint(surface, { x: 0, y: 0 });
  return surface;
}
