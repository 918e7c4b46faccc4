import type { Size } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { Surface } from "../../core/surface.ts";
import { drawFrame } from "../widgets/frame.ts";
import { cameraFor } from "./camera.ts";
import type { Place } from "./place.ts";

const ROWS_A_STEP = 3;

/**
 * Draws a place where nobody sees it, a few rows at a step. A painter's first picture takes several
 * times as long as its next, so this is work ahead for any place of the same kind.
 */
export function* rehearsePlace(place: Place, body: Size): Steps {
  const frame = drawFrame(Surface.blank(body.width, body.height));
  const { width, height } = frame.view;
  const room = { width: Math.floor(width / place.cellWidth), height };
  const camera = cameraFor(room, place.size, place.you, place.you, place.overshoot);
  for (let y = 0; y < height; y += ROWS_A_STEP) {
    yield;
    const band = frame.view.part({ x: 0, y, width, height: ROWS_A_STEP });
    place.paint(band, { x: camera.x, y: camera.y + y }, () => {});
  }
  yield;
  place.writeSide(frame);
  yield;
}
