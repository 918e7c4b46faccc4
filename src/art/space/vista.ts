import type { Surface } from "../../core/surface.ts";
import { skyOf } from "../../world/space/locale-sky.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { paintStars } from "../stars.ts";
import { bakeStation } from "./station.ts";
import { bakeWorld } from "./worlds.ts";

/** Fills a view with a picture of a place. */
export function paintVista(view: Surface, system: StarSystem, place: Place, day: number): void {
  paintStars(view, { x: 0, y: 0 });
  if (place.type === "belt") return;
  const look = { radius: 16, sunward: skyOf(system, place, day).sunward, day };
  const picture = (place.world ? bakeWorld : bakeStation)(system, place, look);
  picture.drawOn(view, (view.width - picture.width) >> 1, (view.height - picture.height / 2) >> 1);
}
