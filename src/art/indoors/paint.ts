import { INDOOR_TILES } from "../../content/town/indoors/tiles.ts";
import { scale } from "../../core/colour.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import { BLANK } from "../../core/glyphs.ts";
import { Surface } from "../../core/surface.ts";
import type { Interior } from "../../world/town/types.ts";
import { THEME } from "../theme.ts";
import { Dresser } from "./dresser.ts";
import { paintHull } from "./hull.ts";
import { labelsOf } from "./labels.ts";
import { lightUp } from "./lighting.ts";
import { paintStreet, VERGE } from "./street.ts";

/** Floors are kept darker than what stands on them. */
const GAIN = { floor: 1.05, furniture: 1.7 };
const PLAQUE = 0.4;

/** Paints the inside of a building, without its people. Nothing in it moves, so it is baked once. */
export class InteriorPainter {
  private readonly baked: Surface;

  constructor(interior: Interior) {
    const { width, height } = interior.map;
    const dresser = new Dresser(interior);
    this.baked = Surface.blank(width + 2 * VERGE.x, height + 2 * VERGE.y);
    paintStreet(this.baked, dresser);
    paintRooms(this.baked.part({ ...VERGE, width, height }), dresser);
  }

  /** `camera` is the cell of the map at the view's top left. */
  paint(view: Surface, camera: Point): void {
    const { width, height, glyphs, foregrounds, backgrounds } = this.baked.cells;
    const [left, top] = [camera.x + VERGE.x, camera.y + VERGE.y];
    view.fill(THEME.space);
    for (let y = Math.max(0, top); y < Math.min(height, top + view.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + view.width); x++) {
        const index = y * width + x;
        view.putCode(
          x - left,
          y - top,
          glyphs[index] ?? BLANK,
          foregrounds[index] ?? 0,
          backgrounds[index] ?? 0,
        );
      }
    }
  }
}

function paintRooms(map: Surface, dresser: Dresser): void {
  const lightAt = lightUp(dresser);
  for (const cell of cellsOf({ x: 0, y: 0, width: map.width, height: map.height })) {
    const kind = dresser.kindAt(cell);
    if (kind === "street") continue;
    const { look, ground } = INDOOR_TILES[kind];
    const { glyph, ink, fill } = kind === "hull" ? dresser.groundAt(cell) : dresser.daubAt(cell);
    const light = lightAt(cell);
    const isFlat = kind === "floor" || kind === "rug" || kind === "hull";
    const isRaised = ground === "obstacle" && look.fill !== undefined;
    const litInk = look.glow ? ink : light.shade(ink, isFlat ? GAIN.floor : GAIN.furniture, 0);
    const litFill =
      look.glow && look.fill !== undefined
        ? fill
        : light.shade(fill, isRaised ? GAIN.furniture : GAIN.floor, 0);
    map.put(cell.x, cell.y, glyph, litInk, litFill);
  }
  paintHull(map, dresser);
  const plaque = scale(dresser.style.wall.fill, PLAQUE);
  for (const { x, y, text } of labelsOf(dresser.interior))
    map.write(x, y, text, dresser.style.wall.line, plaque);
}
