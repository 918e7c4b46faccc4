/** Finds layouts in lines of text: bare, drawn as grids, or in JSON, in any mixture. */
import { MAX_LAYOUT_WIDTH } from "../../../content/dungeons.ts";
import { grouped } from "../../../core/words.ts";
import { type Found, isSquare, LineFault, lengthOf, unsquare, wholeLayout } from "./found.ts";
import { JsonLayouts, opensJson } from "./json.ts";
import { isBlank, type Row, Run } from "./run.ts";

/** Gives each layout as soon as no later line could change it. Throws a LineFault. */
export class LayoutFinder {
  private readonly json = new JsonLayouts();
  private run: Run | undefined;
  private linesRead = 0;
  private followsJson = false;

  *take(text: string): Iterable<Found> {
    const row = { text, line: ++this.linesRead, length: lengthOf(text) };
    const isWantedRow = this.run?.wantsRows && this.run.length === row.length;
    if (this.json.isOpen || (opensJson(text) && !isWantedRow)) {
      yield* this.endRun(row);
      this.followsJson = true;
      yield* this.json.take(text, row.line);
    } else if (!this.isGap(row)) {
      this.followsJson = false;
      yield* this.takeTiles(row);
    } else if (!this.run?.wantsRows) {
      yield* this.endRun();
    }
  }

  *end(): Iterable<Found> {
    this.json.end();
    yield* this.endRun();
  }

  /** Spaces are floor, so a line of them is a gap only where it could be nothing else. */
  private isGap(row: Row): boolean {
    if (!isBlank(row) || row.length === this.run?.length) return false;
    const couldBeFloor = /^ {2,}$/.test(row.text) && !this.followsJson;
    return !couldBeFloor || (this.run?.wantsRows === true && !isSquare(row.length));
  }

  private *takeTiles(row: Row): Iterable<Found> {
    if (row.length !== this.run?.length) yield* this.endRun(row);
    if (row.length <= MAX_LAYOUT_WIDTH) {
      this.run ??= new Run(row);
      yield* this.run.take(row);
    } else if (isSquare(row.length)) {
      yield wholeLayout(row.text, row.line);
    } else {
      throw new LineFault(
        row.line,
        `isn't square: it has ${unsquare(row.length)}\n` +
          `Nor can it be a grid's row: the longest side is ${grouped(MAX_LAYOUT_WIDTH)}.`,
      );
    }
  }

  private *endRun(next?: Row): Iterable<Found> {
    yield* this.run?.end(next) ?? [];
    this.run = undefined;
  }
}
