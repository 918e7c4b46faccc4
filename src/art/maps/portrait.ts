import type { Surface } from "../../core/surface.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { paintVista } from "../space/vista.ts";
import { bakeWorld } from "../space/worlds.ts";
import { drawCentred } from "./sprites.ts";

/** How far rings and air reach, in radii. */
const SPREAD = { ringed: 1.9, bare: 1.12 };
/** Every portrait is lit from the upper left, so that most of the world shows. */
const SUNWARD = { x: -0.8, y: -0.6 };

/** A place, as large as will fit. */
export function paintPortrait(view: Surface, system: StarSystem, place: Place, day: number): void {
  if (!place.world) {
    paintVista(view, system, place, day);
    return;
  }
  const centre = { x: view.width / 2, y: view.height };
  const across = centre.x / (place.world.hasRings ? SPREAD.ringed : SPREAD.bare);
  const radius = Math.floor(Math.min(across, centre.y / SPREAD.bare));
  drawCentred(view, bakeWorld(system, place, { radius, sunward: SUNWARD, day }), centre);
}
