import { type Colour, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { textWidth } from "../../core/text.ts";

/** Where a label may go, from where it belongs: nearest first. */
const NUDGES = [0, 1, -1, 2, -2]
  .flatMap((y) => [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y * 2.5) - Math.hypot(b.x, b.y * 2.5));

interface Style {
  colour: Colour;
  /** With none, the map is shaded. */
  background?: Colour;
  /** How many columns to keep clear of other labels. */
  gap?: number;
}

/** Writes labels on top of what they name, never over each other. */
export class Lettering {
  private readonly taken: Uint8Array;

  constructor(private readonly view: Surface) {
    this.taken = new Uint8Array(view.width * view.height);
  }

  /** Centred near a spot. Returns whether there was room. */
  write(spot: Point, lines: readonly string[], { colour, background, gap = 0 }: Style): boolean {
    const runsAt = (nudge: Point) =>
      lines.map((text, down) => ({
        x: spot.x + nudge.x - (textWidth(text) >> 1),
        y: spot.y + nudge.y + down,
        text,
      }));
    const nudge = NUDGES.find((each) =>
      runsAt(each).every((run) => this.isFree(run, textWidth(run.text), gap)),
    );
    if (!nudge) return false;
    const { view, taken } = this;
    for (const { x, y, text } of runsAt(nudge)) {
      const width = textWidth(text);
      for (let along = x; along < x + width; along++) {
        view.put(along, y, " ", colour, background ?? scale(view.backgroundAt(along, y), 0.3));
      }
      view.write(x, y, text, colour);
      taken.fill(1, y * view.width + x, y * view.width + x + width);
    }
    return true;
  }

  private isFree({ x, y }: Point, width: number, gap: number): boolean {
    const { view, taken } = this;
    if (x < 0 || y < 0 || x + width > view.width || y >= view.height) return false;
    const row = taken.subarray(y * view.width, (y + 1) * view.width);
    return !row.subarray(Math.max(0, x - gap), x + width + gap).includes(1);
  }
}
