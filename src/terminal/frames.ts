import type { Colour } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import { BLANK, LOWER_HALF, UPPER_HALF, WIDE_TAIL } from "../core/glyphs.ts";
import { clamp } from "../core/numbers.ts";
import { type Cells, Surface } from "../core/surface.ts";
import type { ScreenDepth } from "./colour-depth.ts";
import { numberColours, type Palette } from "./palette.ts";
import { palette16 } from "./palette-16.ts";
import { palette256 } from "./palette-256.ts";
import { paletteNone } from "./palette-none.ts";
import { Pen } from "./pen.ts";
import { isAlwaysNarrow, looksSame, NOT_SHOWN } from "./shown.ts";
import { slide } from "./slides.ts";
import { CSI } from "./tokenizer.ts";
import { sendWholeLines } from "./whole-lines.ts";

/** Between these the terminal shows nothing new, so no frame is seen half drawn. */
const BEGIN_UPDATE = `${CSI}?2026h`;
const END_UPDATE = `${CSI}?2026l`;
const SHOW_CURSOR = `${CSI}?25h`;
const HIDE_CURSOR = `${CSI}?25l`;

const NOTHING = new Uint8Array(0);

const PALETTES = { "24-bit": undefined, "256": palette256, "16": palette16, none: paletteNone };

/** Turns each picture into the bytes that change the last one into it. Wrapping must be off. */
export class Frames {
  private readonly pen: Pen;
  private readonly palette: Palette | undefined;
  private shown = Surface.blank(0, 0).cells;
  private numbered = this.shown;
  private isForgotten = true;
  /** Undefined when it is not known. */
  private isCursorShown: boolean | undefined = false;

  /** `highlights` are dark backgrounds that must show even in 16 colours. */
  constructor(depth: ScreenDepth, highlights: readonly Colour[] = []) {
    this.pen = new Pen(depth);
    this.palette = PALETTES[depth]?.(highlights);
  }

  /** Makes the next frame a whole one, when the terminal may be showing anything. */
  forget(): void {
    this.shown.glyphs.fill(NOT_SHOWN);
    this.isForgotten = true;
    this.pen.forget();
    if (this.isCursorShown) this.isCursorShown = undefined;
  }

  /**
   * The bytes last only until the next call. There are none if nothing changed. A picture with a
   * cursor is plain text for a screen reader, and goes a whole line at a time.
   */
  encode(picture: Cells, cursor?: Point): Uint8Array {
    const { width, height } = picture;
    if (width !== this.shown.width || height !== this.shown.height) {
      this.shown = Surface.blank(width, height).cells;
      this.numbered = Surface.blank(width, height).cells;
      this.forget();
    }
    if (this.palette) numberColours(picture, this.palette, this.numbered);
    const cells = this.palette ? this.numbered : picture;

    this.pen.text(BEGIN_UPDATE);
    if (cursor) {
      sendWholeLines(cells, this.shown, cursor, this.pen);
      this.placeCursor(cursor);
    } else {
      this.showCursor(false);
      if (!this.isForgotten) slide(cells, this.shown, this.pen);
      for (let y = 0; y < height; y++) this.encodeRow(cells, y);
    }
    this.pen.text(END_UPDATE);

    this.isForgotten = false;
    this.shown.glyphs.set(cells.glyphs);
    this.shown.foregrounds.set(cells.foregrounds);
    this.shown.backgrounds.set(cells.backgrounds);
    const frame = this.pen.take();
    return frame.length > BEGIN_UPDATE.length + END_UPDATE.length ? frame : NOTHING;
  }

  private placeCursor({ x, y }: Point): void {
    const { width, height } = this.shown;
    this.pen.moveTo(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
    this.showCursor(true);
  }

  private showCursor(isShown: boolean): void {
    if (isShown !== this.isCursorShown) this.pen.text(isShown ? SHOW_CURSOR : HIDE_CURSOR);
    this.isCursorShown = isShown;
  }

  private encodeRow(cells: Cells, y: number): void {
    const { glyphs, foregrounds, backgrounds, width } = cells;
    const end = (y + 1) * width;
    let index = nextChange(cells, this.shown, y * width, end);
    while (index < end) {
      const glyph = glyphs[index] ?? BLANK;
      this.pen.moveTo(index - y * width, y);
      if (isAlwaysNarrow(glyph) && glyphs[index + 1] !== WIDE_TAIL) {
        this.narrow(glyph, foregrounds[index] ?? 0, backgrounds[index] ?? 0);
      } else this.doubtful(cells, index - y * width, y);
      index = nextChange(cells, this.shown, index + 1, end);
    }
  }

  /**
   * Sends a glyph whose width terminals disagree about. In case it takes less than its cells, they
   * are blanked first; in case it takes more, the rest of the row is sent again.
   */
  private doubtful(cells: Cells, x: number, y: number): void {
    const { pen } = this;
    const index = y * cells.width + x;
    pen.setColours(cells.foregrounds[index] ?? 0, cells.backgrounds[index] ?? 0);
    pen.narrowGlyph(BLANK);
    if (cells.glyphs[index + 1] === WIDE_TAIL) pen.narrowGlyph(BLANK);
    pen.moveTo(x, y);
    pen.anyGlyph(cells.glyphs[index] ?? BLANK);
    this.shown.glyphs.fill(NOT_SHOWN, index, (y + 1) * cells.width);
  }

  private narrow(glyph: number, foreground: number, background: number): void {
    const { pen } = this;
    const isHalf = glyph === UPPER_HALF || glyph === LOWER_HALF;
    if (glyph === BLANK || (isHalf && foreground === background)) {
      pen.setColours(pen.foreground, background);
      pen.narrowGlyph(BLANK);
    } else if (isHalf && (foreground === pen.background || background === pen.foreground)) {
      // The other half-block with the colours swapped looks the same, and needs fewer codes.
      pen.setColours(background, foreground);
      pen.narrowGlyph(glyph === UPPER_HALF ? LOWER_HALF : UPPER_HALF);
    } else {
      pen.setColours(foreground, background);
      pen.narrowGlyph(glyph);
    }
  }
}

/** The first cell from `start` that needs sending, or `end` if there is none before it. */
function nextChange(cells: Cells, shown: Cells, start: number, end: number): number {
  for (let index = start; index < end; index++) {
    if (!looksSame(cells, index, shown, index) && cells.glyphs[index] !== WIDE_TAIL) return index;
  }
  return end;
}
