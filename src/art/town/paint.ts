import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { streetTileAt } from "../../world/town/streets.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";

export class TownPainter {
  constructor(
    private readonly town: Town,
    readonly weather: Weather,
  ) {}

  paint(view: Surface, camera: Point): void {
    for (let y = 0; y < view.height; y++) {
      for (let x = 0; x < view.width; x++) {
        const { glyph, colour } = streetTileAt(this.town, camera.x + x, camera.y + y);
        view.put(x, y, glyph, colour, 0);
      }
    }
  }
}
