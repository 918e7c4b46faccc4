import { WALL, WIDTHS } from "../../../content/dungeons.ts";
import { counted } from "../../../core/words.ts";
import { type Found, isSquare, LineFault, unsquare, wholeLayout } from "./found.ts";
import { opensJson } from "./json.ts";

export interface Row {
  text: string;
  line: number;
  length: number;
}

/** Fewer lines than this are too few to be sure of a grid. */
const FEWEST_OF_A_GRID = 4;

export function isBlank({ text }: Row): boolean {
  return text.trim() === "";
}

/** Whether a line, taken as a whole map, is large enough, has a wall along its top, and is not all wall. */
function couldBeDungeon({ text, length }: Row): boolean {
  const side = Math.sqrt(length);
  return side >= WIDTHS.min && text.startsWith(WALL.repeat(side)) && text !== WALL.repeat(length);
}

/**
 * Lines of one length, n, in a row. Where n isn't a square they can only be grids. Where it is, each
 * could be a map, and exactly n of them are one map. Any other number are a map each, unless the first
 * is solid wall: that is no map, but it is the top of most grids.
 */
export class Run {
  private held: Row[] = [];
  /** What the lines have turned out to be, once there are enough to tell. */
  private reading: "grids" | "layouts" | undefined;
  private readonly startsLikeGrid: boolean;
  readonly length: number;

  constructor(first: Row) {
    this.length = first.length;
    this.startsLikeGrid = !isSquare(first.length) || first.text === WALL.repeat(first.length);
  }

  /** Whether it is part of the way down a grid, which a blank line then doesn't end. */
  get wantsRows(): boolean {
    return this.startsLikeGrid && !this.held.every(isBlank);
  }

  *take(row: Row): Iterable<Found> {
    this.held.push(row);
    if (this.startsLikeGrid && this.held.length === this.length) {
      this.reading = "grids";
      yield this.grid();
    } else if (this.reading === "layouts" || this.held.length > this.length) {
      this.reading = "layouts";
      yield* this.layouts();
    }
  }

  /** `next` is the line that ends the run, unless the input does. */
  *end(next?: Row): Iterable<Found> {
    const [first] = this.held;
    if (!first) return;
    if (this.held.length === this.length) yield this.grid();
    else if (isSquare(this.length) && !this.isCutShort(next)) yield* this.layouts();
    else if (!this.held.every(isBlank)) throw this.fault(first, next);
  }

  /** Whether lines that could each be a map are likelier a grid with a row missing or ragged. */
  private isCutShort(next: Row | undefined): boolean {
    const rows = this.held.length;
    if (this.reading === "grids") return true;
    if (!this.startsLikeGrid || rows === 1) return false;
    if (next && !isSquare(next.length) && !opensJson(next.text)) return true;
    return rows >= (next ? FEWEST_OF_A_GRID : Math.max(FEWEST_OF_A_GRID, this.length / 2));
  }

  private layouts(): Found[] {
    return this.held.splice(0).map(({ text, line }) => wholeLayout(text, line));
  }

  private grid(): Found {
    const rows = this.held.splice(0);
    const width = this.length;
    const layout = rows.map(({ text }) => text).join("");
    const found = { line: rows[0]?.line ?? 0, layout, width };
    if (!isSquare(width) || !rows.every(couldBeDungeon)) return found;
    const advice = "if each is a map, put a blank line among them";
    return { ...found, doubt: `starts ${width} lines of ${width}, read as one map; ${advice}` };
  }

  private fault(first: Row, next: Row | undefined): LineFault {
    const { length } = this;
    const rows = this.held.length;
    if (rows > 1 && next) {
      const grid = `row ${rows + 1} of the ${length}x${length} grid from line ${first.line}`;
      const has = counted(next.length, "character");
      const isPadded = this.held.every(({ text }) => text.endsWith(" "));
      const spaces = isPadded ? "\nThe rows above end in spaces, which count as floor." : "";
      return new LineFault(next.line, `isn't square: it has ${has}, as ${grid}${spaces}`);
    }
    const asGrid = `As a grid's top row it needs ${length} lines of that length, and has ${rows}.`;
    if (!isSquare(length)) {
      const odd = next ? ` Line ${next.line} has ${counted(next.length, "character")}.` : "";
      const spaces = first.text.endsWith(" ") ? ", counting the spaces at its end" : "";
      const has = `it has ${unsquare(length)}${spaces}`;
      return new LineFault(first.line, `isn't square: ${has}\n${asGrid}${odd}`);
    }
    return new LineFault(
      first.line,
      `starts a grid that isn't square: ${counted(rows, "line")} of ${length} characters\n` +
        'If each line is a map, give them as JSON lines: {"layout": "..."}',
    );
  }
}
