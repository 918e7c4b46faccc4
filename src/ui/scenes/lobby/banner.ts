import type { Size } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Pixels } from "../../../core/pixels.ts";
import type { Surface } from "../../../core/surface.ts";

const ROWS = { least: 5, most: 21 };

export interface Picture {
  /** Plain data. It is painted again only when this or the size changes. */
  subject: unknown;
  paint(size: Size): Pixels;
}

/** A picture across the head of a screen. */
export class Banner {
  private painted: { subject: string; pixels: Pixels } | undefined;

  /** `wordsRows` are left beneath it, before it takes more than its least. */
  constructor(private readonly wordsRows: number) {}

  /** Returns what is left of the screen. */
  draw(screen: Surface, picture: Picture): Surface {
    const { width } = screen;
    const height = clamp(screen.height - this.wordsRows, ROWS.least, ROWS.most);
    const subject = JSON.stringify([width, height, picture.subject]);
    if (this.painted?.subject !== subject) {
      this.painted = { subject, pixels: picture.paint({ width, height }) };
    }
    this.painted.pixels.drawOn(screen, 0, 0);
    return screen.part({ x: 0, y: height + 1, width, height: screen.height - height - 1 });
  }
}
