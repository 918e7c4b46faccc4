/** What you see, having landed or docked somewhere. */
import { brightness, mix } from "../../core/colour.ts";
import { Dots } from "../../core/dots.ts";
import type { Size } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Surface } from "../../core/surface.ts";
import { prepareSpectacle } from "../../world/space/locale-spectacle.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { speckle } from "../noise.ts";
import { lit } from "../shaders.ts";
import { plotStar } from "../stars.ts";
import { paintBay } from "./vistas/bay.ts";
import { paintBelt } from "./vistas/belt.ts";
import { Canvas } from "./vistas/canvas.ts";
import { paintOutdoors } from "./vistas/outdoors.ts";

const STAR_SHARE = 0.05;
/** Stars fade as the sky brightens, and are gone by this. */
const STARLESS_BRIGHTNESS = 50;
const STARLIGHT = 0xe8f0ff;

/** A painting takes far longer than a frame. The dock and a map may each be showing one. */
const paintings = new Gradual<Canvas>(2);

/** Fills a view of any size. The interest is right of its middle. */
export function paintVista(view: Surface, system: StarSystem, place: Place, day: number): void {
  if (view.width < 1 || view.height < 1) return;
  const painting = finished(prepareVista(view, system, place, day));
  painting.drawOn(view, 0, 0);
  drawStars(view, painting);
  drawFigure(view, painting);
}

export function prepareVista(
  { width, height }: Size,
  system: StarSystem,
  place: Place,
  day: number,
): Steps<Canvas> {
  const key = [system.seed, system.n, place.id, day, width, height].join("/");
  return paintings.prepare(key, () => bakingVista({ width, height }, system, place, day));
}

/** `size` is in cells. */
function* bakingVista(size: Size, system: StarSystem, place: Place, day: number): Steps<Canvas> {
  const canvas = new Canvas({ width: size.width, height: size.height * 2 });
  const visit = { system, place, day, spectacle: yield* prepareSpectacle(system, place, day) };
  yield;
  if (place.world) yield* paintOutdoors(canvas, visit, place.world);
  else if (place.type === "belt") yield* paintBelt(canvas, visit);
  else yield* paintBay(canvas, visit, place.people ?? system.people);
  return canvas;
}

/** The sign that an event is in. */
function drawFigure(view: Surface, painting: Canvas): void {
  const dots = new Dots(view);
  for (const { x, y, glyph, colour } of painting.bareStitches()) {
    const [column, row] = [Math.round(x), Math.round(y) >> 1];
    const ink = lit(view.backgroundAt(column, row), colour, 1);
    if (glyph) view.put(column, row, glyph, ink);
    else dots.plot(2 * x + 1, 2 * y + 1, ink);
  }
}

function drawStars(view: Surface, painting: Canvas): void {
  const dots = new Dots(view);
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      const rank = speckle(x, y) / STAR_SHARE;
      if (rank >= 1 || !painting.isBareSky(x, 2 * y) || !painting.isBareSky(x, 2 * y + 1)) continue;
      const sky = view.backgroundAt(x, y);
      const darkness = 1 - brightness(sky) / STARLESS_BRIGHTNESS;
      if (darkness <= 0) continue;
      const colour = mix(sky, STARLIGHT, darkness * (0.3 + 0.7 * rank * rank));
      plotStar(dots, x, y, colour);
    }
  }
}
