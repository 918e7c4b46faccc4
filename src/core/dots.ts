import { brightness, type Colour } from "./colour.ts";
import type { Point } from "./geometry.ts";
import { lerp } from "./numbers.ts";
import type { Surface } from "./surface.ts";

export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;

export const EMPTY_BRAILLE = 0x2800;
/** The bit of a braille character that raises each dot, in reading order. */
export const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/**
 * Fine drawing in braille over a surface: 2 by 4 roughly square dots to a cell. A cell has only one
 * foreground, so its dots all take the brightest colour plotted in it.
 */
export class Dots {
  readonly width: number;
  readonly height: number;
  private readonly raised = new Map<number, { bits: number; colour: Colour }>();

  constructor(private readonly surface: Surface) {
    this.width = surface.width * DOTS_ACROSS;
    this.height = surface.height * DOTS_DOWN;
  }

  /** Raises the dot that holds a point, keeping the cell's background. */
  plot(x: number, y: number, colour: Colour): void {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return;
    const column = Math.floor(x / DOTS_ACROSS);
    const row = Math.floor(y / DOTS_DOWN);
    const index = row * this.surface.width + column;
    const known = this.raised.get(index);
    const cell = known ?? { bits: 0, colour };
    const dot = (Math.floor(y) % DOTS_DOWN) * DOTS_ACROSS + (Math.floor(x) % DOTS_ACROSS);
    cell.bits |= DOT_BITS[dot] ?? 0;
    if (!known) this.raised.set(index, cell);
    else if (colour !== cell.colour && brightness(colour) > brightness(cell.colour))
      cell.colour = colour;
    const behind = this.surface.backgroundAt(column, row);
    this.surface.putCode(column, row, EMPTY_BRAILLE + cell.bits, cell.colour, behind);
  }

  line(from: Point, to: Point, colour: Colour): void {
    const steps = Math.max(
      1,
      Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))),
    );
    for (let step = 0; step <= steps; step++) {
      this.plot(lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps), colour);
    }
  }
}
