/** The peer for drawing: terminal-kit's own ScreenBufferHD, writing to nowhere. */
import terminalKit from "terminal-kit";
import { blueOf, type Colour, greenOf, redOf } from "../../src/core/colour.ts";
import type { Size } from "../../src/core/geometry.ts";
import { glyphText } from "../../src/core/glyphs.ts";
import type { Cells } from "../../src/core/surface.ts";
import { createKit } from "../../src/terminal/kit.ts";

/** The part of a ScreenBufferHD that is used here. Its published types leave some of it out. */
interface ScreenBuffer {
  buffer: Buffer;
  put(options: { x: number; y: number; attr: object }, text: string): void;
  draw(options: { delta: boolean }): void;
}

const kit = createKit();

export class Peer {
  private readonly screen: ScreenBuffer;

  constructor({ width, height }: Size) {
    const options = { dst: Object.assign(kit, { width, height }), width, height };
    this.screen = new terminalKit.ScreenBufferHD(options as never) as unknown as ScreenBuffer;
  }

  fill({ width, glyphs, foregrounds, backgrounds }: Cells): void {
    for (let index = 0; index < glyphs.length; index++) {
      const attr = { color: rgba(foregrounds[index]), bgColor: rgba(backgrounds[index]) };
      const place = { x: index % width, y: Math.floor(index / width), attr };
      this.screen.put(place, glyphText(glyphs[index] ?? 0));
    }
  }

  /** A picture in its own format, so that drawing can be timed without filling. */
  converted(cells: Cells): Buffer {
    this.fill(cells);
    return Buffer.from(this.screen.buffer);
  }

  /** Sends what has changed, in `picture` or else in what it was last filled with. */
  draw(picture = this.screen.buffer): void {
    this.screen.buffer = picture;
    this.screen.draw({ delta: true });
  }
}

function rgba(colour: Colour = 0) {
  return { r: redOf(colour), g: greenOf(colour), b: blueOf(colour), a: 255 };
}
