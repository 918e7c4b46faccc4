import { type Colour, mix } from "./colour.ts";
import type { Box, Point } from "./geometry.ts";
import { BLANK, glyphCode, glyphsText, LOWER_HALF, UPPER_HALF, WIDE_TAIL } from "./glyphs.ts";
import type { Line } from "./spans.ts";
import { characters, characterWidth, isNarrow } from "./text.ts";

/** A whole picture's cells, in reading order. See `glyphs.ts` for what the glyph numbers mean. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly glyphs: Uint32Array;
  readonly foregrounds: Uint32Array;
  readonly backgrounds: Uint32Array;
}

/**
 * Something to draw on: a picture made of cells, or a part of one. Coordinates are its own, and
 * whatever falls outside it is left undrawn.
 */
export class Surface {
  readonly width: number;
  readonly height: number;

  /** `area` and `visible` are in the whole picture's coordinates. */
  private constructor(
    readonly cells: Cells,
    private readonly area: Box,
    private readonly visible: Box,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  static blank(width: number, height: number): Surface {
    const cells = {
      width,
      height,
      glyphs: new Uint32Array(width * height).fill(BLANK),
      foregrounds: new Uint32Array(width * height),
      backgrounds: new Uint32Array(width * height),
    };
    const whole = { x: 0, y: 0, width, height };
    return new Surface(cells, whole, whole);
  }

  /** A window on to part of this surface. Drawing on it draws on this. */
  part(box: Box): Surface {
    // Long text may leave a layout less than no room.
    const [width, height] = [Math.max(0, box.width), Math.max(0, box.height)];
    const area = { x: this.area.x + box.x, y: this.area.y + box.y, width, height };
    return new Surface(this.cells, area, intersection(area, this.visible));
  }

  /** A cell of the whole picture in this surface's coordinates, if it shows there. */
  locate(cell: Point): Point | undefined {
    const at = { x: cell.x - this.area.x, y: cell.y - this.area.y };
    return this.indexOf(at.x, at.y) < 0 ? undefined : at;
  }

  /** Blanks every cell to one colour. */
  fill(background: Colour): void {
    const { x, y, width, height } = this.visible;
    for (let row = y; row < y + height && width > 0; row++) {
      const start = row * this.cells.width + x;
      this.unpair(start);
      this.unpair(start + width - 1);
      this.cells.glyphs.fill(BLANK, start, start + width);
      this.cells.foregrounds.fill(background, start, start + width);
      this.cells.backgrounds.fill(background, start, start + width);
    }
  }

  /** Draws one narrow glyph of the game's own. Use `write` for any text that a player supplied. */
  put(x: number, y: number, glyph: string, colour: Colour, background?: Colour): void {
    this.putCode(x, y, glyphCode(glyph), colour, background ?? this.backgroundAt(x, y));
  }

  putCode(x: number, y: number, code: number, colour: Colour, background: Colour): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    this.unpair(index);
    this.cells.glyphs[index] = code;
    this.cells.foregrounds[index] = colour;
    this.cells.backgrounds[index] = background;
  }

  /** Draws a whole picture of narrow glyphs, from the top left. */
  paste(picture: Cells): void {
    const { area, cells } = this;
    const shown = intersection(
      { ...area, width: picture.width, height: picture.height },
      this.visible,
    );
    for (let row = shown.y; row < shown.y + shown.height && shown.width > 0; row++) {
      const from = (row - area.y) * picture.width + shown.x - area.x;
      const to = row * cells.width + shown.x;
      this.unpair(to);
      this.unpair(to + shown.width - 1);
      cells.glyphs.set(picture.glyphs.subarray(from, from + shown.width), to);
      cells.foregrounds.set(picture.foregrounds.subarray(from, from + shown.width), to);
      cells.backgrounds.set(picture.backgrounds.subarray(from, from + shown.width), to);
    }
  }

  /** Writes text, leaving out control codes, and returns the column after it. */
  write(x: number, y: number, text: string, colour: Colour, background?: Colour): number {
    const isAllNarrow = isNarrow(text);
    let column = x;
    for (const character of isAllNarrow ? text : characters(text)) {
      const width = isAllNarrow ? 1 : characterWidth(character);
      if (width === 1) this.put(column, y, character, colour, background);
      if (width === 2) this.putWide(column, y, character, colour, background);
      column += width;
    }
    return column;
  }

  writeLine(x: number, y: number, line: Line): number {
    let column = x;
    for (const part of line)
      column = this.write(column, y, part.text, part.colour, part.background);
    return column;
  }

  /** The colour that a glyph drawn here would sit on: for a half-block, its halves blended. */
  backgroundAt(x: number, y: number): Colour {
    const index = this.indexOf(x, y);
    if (index < 0) return 0;
    const glyph = this.cells.glyphs[index];
    const background = this.cells.backgrounds[index] ?? 0;
    if (glyph !== UPPER_HALF && glyph !== LOWER_HALF) return background;
    return mix(background, this.cells.foregrounds[index] ?? 0, 0.5);
  }

  /** Moves both of a cell's colours `share` of the way to `colour`, keeping its glyph. */
  tint(x: number, y: number, colour: Colour, share: number): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    const { foregrounds, backgrounds } = this.cells;
    foregrounds[index] = mix(foregrounds[index] ?? 0, colour, share);
    backgrounds[index] = mix(backgrounds[index] ?? 0, colour, share);
  }

  /** Gives a cell new colours, keeping its glyph unless that is only half of its background. */
  restyle(x: number, y: number, colour: Colour, background: Colour): void {
    const glyph = this.cells.glyphs[this.indexOf(x, y)] ?? BLANK;
    const isHalf = glyph === UPPER_HALF || glyph === LOWER_HALF;
    this.putCode(x, y, isHalf ? BLANK : glyph, colour, background);
  }

  /** Each row's text, without colours or trailing blanks. */
  rows(): string[] {
    const { area, visible, cells } = this;
    return Array.from({ length: this.height }, (_, y) => {
      const start = this.indexOf(visible.x - area.x, y);
      if (start < 0) return "";
      const text = glyphsText(cells.glyphs.subarray(start, start + visible.width));
      return (" ".repeat(visible.x - area.x) + text).trimEnd();
    });
  }

  private putWide(x: number, y: number, glyph: string, colour: Colour, background?: Colour): void {
    if (this.indexOf(x, y) < 0 || this.indexOf(x + 1, y) < 0) return;
    const behind = background ?? this.backgroundAt(x, y);
    this.put(x, y, glyph, colour, behind);
    this.putCode(x + 1, y, WIDE_TAIL, colour, behind);
  }

  /** Blanks the other half of a wide character, one half of which is about to be drawn over. */
  private unpair(index: number): void {
    const { glyphs } = this.cells;
    if (glyphs[index] === WIDE_TAIL) glyphs.fill(BLANK, index - 1, index + 1);
    else if (glyphs[index + 1] === WIDE_TAIL) glyphs[index + 1] = BLANK;
  }

  /** Where a cell is in the arrays, or -1 if it can't be drawn on. */
  private indexOf(x: number, y: number): number {
    const { area, visible } = this;
    const column = area.x + x;
    const row = area.y + y;
    if (column < visible.x || column >= visible.x + visible.width) return -1;
    if (row < visible.y || row >= visible.y + visible.height) return -1;
    return row * this.cells.width + column;
  }
}

function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}
