import { glyphText } from "../core/glyphs.ts";
import type { ScreenDepth } from "./colour-depth.ts";
import { STYLES } from "./palette-none.ts";

/** A colour or a place that the pen is not known to have. */
const UNKNOWN = -1;
/** More than a move, two colours and a short glyph can take together. */
const MOST_BYTES_A_CELL = 96;

const [MOVE_TO, MOVE_RIGHT, SET_STYLE] = Buffer.from("HCm");
const [DELETE_CELLS, INSERT_CELLS, DELETE_ROWS, INSERT_ROWS] = Buffer.from("P@ML");

/** The colour codes' first numbers, for the foreground. The background's are ten more. */
const BASIC_COLOUR = 30;
const BRIGHT_COLOUR = 90;
const EXTENDED_COLOUR = 38;
const FOREGROUND = 0;
const BACKGROUND = 10;

/** "0;" to "255;", each padded to four bytes so that one store writes it. */
const PARAMETERS = Array.from({ length: 256 }, (_, number) => `${number};`);
const PACKED_PARAMETERS = new Uint32Array(
  new TextEncoder().encode(PARAMETERS.map((text) => text.padEnd(4)).join("")).buffer,
);
const PARAMETER_LENGTHS = new Uint8Array(PARAMETERS.map((text) => text.length));

/**
 * Writes glyphs, colours and moves straight into bytes, which is several times faster than joining
 * strings. It remembers where the terminal's cursor is and what colours it has, and repeats neither.
 */
export class Pen {
  foreground = UNKNOWN;
  background = UNKNOWN;
  private x = UNKNOWN;
  private y = UNKNOWN;
  private bytes = Buffer.alloc(0);
  private words = new DataView(this.bytes.buffer);
  private length = 0;

  /** Colours are 0xRRGGBB at a depth of 24 bits, and what the palette gives otherwise. */
  constructor(private readonly depth: ScreenDepth) {}

  forget(): void {
    this.foreground = this.background = this.x = this.y = UNKNOWN;
  }

  /** Everything written since the last call. The bytes last only until more is written. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  /** Must come before each cell's colours and glyph, as it makes room for them. */
  moveTo(x: number, y: number): void {
    this.reserve(MOST_BYTES_A_CELL);
    if (x === this.x && y === this.y) return;
    this.open();
    if (y === this.y && x > this.x) {
      this.parameter(x - this.x);
      this.close(MOVE_RIGHT);
    } else {
      this.parameter(y + 1);
      this.parameter(x + 1);
      this.close(MOVE_TO);
    }
    this.x = x;
    this.y = y;
  }

  setColours(foreground: number, background: number): void {
    if (foreground === this.foreground && background === this.background) return;
    this.open();
    if (foreground !== this.foreground) this.colour(FOREGROUND, foreground);
    if (background !== this.background) this.colour(BACKGROUND, background);
    this.close(SET_STYLE);
    this.foreground = foreground;
    this.background = background;
  }

  /** Writes a code point below U+10000 that every terminal makes one cell wide. */
  narrowGlyph(code: number): void {
    const { bytes } = this;
    if (code < 0x80) bytes[this.length++] = code;
    else {
      if (code < 0x800) bytes[this.length++] = 0xc0 | (code >> 6);
      else {
        bytes[this.length++] = 0xe0 | (code >> 12);
        bytes[this.length++] = 0x80 | ((code >> 6) & 0x3f);
      }
      bytes[this.length++] = 0x80 | (code & 0x3f);
    }
    this.x++;
  }

  /** Writes any glyph, and makes no guess at where it leaves the cursor. */
  anyGlyph(code: number): void {
    this.text(glyphText(code));
    this.x = this.y = UNKNOWN;
  }

  /** Deletes cells at one column of a row and inserts as many at another, sliding those between. */
  shiftCells(y: number, lost: number, gap: number, count: number): void {
    this.edit(lost, y, count, DELETE_CELLS);
    this.edit(gap, y, count, INSERT_CELLS);
  }

  /** Deletes rows at one place and inserts as many at another, sliding those between. */
  shiftRows(lost: number, gap: number, count: number): void {
    this.edit(0, lost, count, DELETE_ROWS);
    this.edit(0, gap, count, INSERT_ROWS);
  }

  /** Writes text that leaves the cursor and the colours as they are. */
  text(text: string): void {
    this.reserve(Buffer.byteLength(text));
    this.length += this.bytes.write(text, this.length);
  }

  private edit(x: number, y: number, count: number, final = 0): void {
    this.moveTo(x, y);
    this.open();
    this.parameter(count);
    this.close(final);
  }

  private colour(layer: number, colour: number): void {
    if (this.depth === "24-bit") this.trueColour(layer, colour);
    else if (this.depth === "256") {
      this.smallParameter(EXTENDED_COLOUR + layer);
      this.smallParameter(5);
      this.smallParameter(colour);
    } else if (this.depth === "none") this.style(colour);
    else this.smallParameter((colour < 8 ? BASIC_COLOUR : BRIGHT_COLOUR) + layer + (colour % 8));
  }

  /** Most of a frame is these, and the first is written by cold code, so this calls nothing. */
  private trueColour(layer: number, colour: number): void {
    const { words } = this;
    let { length } = this;
    words.setUint32(length, PACKED_PARAMETERS[EXTENDED_COLOUR + layer] ?? 0, true);
    words.setUint32(length + "38;".length, PACKED_PARAMETERS[2] ?? 0, true);
    length += "38;2;".length;
    for (let shift = 16; shift >= 0; shift -= 8) {
      const channel = (colour >> shift) & 0xff;
      words.setUint32(length, PACKED_PARAMETERS[channel] ?? 0, true);
      length += PARAMETER_LENGTHS[channel] ?? 0;
    }
    this.length = length;
  }

  /** Bold and dim add to each other, so each clears the other first. */
  private style(code: number): void {
    if (code === STYLES.bold || code === STYLES.dim) this.smallParameter(STYLES.plain);
    this.smallParameter(code);
  }

  private open(): void {
    this.bytes[this.length++] = 0x1b;
    this.bytes[this.length++] = 0x5b;
  }

  private parameter(number: number): void {
    if (number < PACKED_PARAMETERS.length) this.smallParameter(number);
    else this.length += this.bytes.write(`${number};`, this.length);
  }

  private smallParameter(number: number): void {
    this.words.setUint32(this.length, PACKED_PARAMETERS[number] ?? 0, true);
    this.length += PARAMETER_LENGTHS[number] ?? 0;
  }

  /** Ends a sequence, in place of its last parameter's semicolon. */
  private close(final = 0): void {
    this.bytes[this.length - 1] = final;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = Buffer.alloc(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new DataView(larger.buffer, larger.byteOffset);
  }
}
