import { FOUR_WAYS, type Point } from "../../../core/geometry.ts";
import type { Drawing } from "./inks.ts";
import { FIGURES } from "./sheets/figures.ts";
import { FURNITURE } from "./sheets/furniture.ts";
import { MACHINERY } from "./sheets/machinery.ts";
import { MINE } from "./sheets/mine.ts";
import { RUIN } from "./sheets/ruin.ts";
import { STREETS } from "./sheets/streets.ts";
import { SIDE } from "./sprite.ts";

/** A sheet is bands of drawings side by side, each under its name, in the letters of `inks.ts`. */
const SHEETS = [FURNITURE, MACHINERY, RUIN, STREETS, FIGURES, MINE];
/** A drawing leaves this much of its square all round, for an outline. */
const MARGIN = 1;
const CLEAR = ".";

const ROWS_BY_NAME = new Map(
  SHEETS.flatMap((sheet) => sheet.trim().split("\n\n")).flatMap(readBand),
);

function readBand(band: string): [string, string[]][] {
  const [names = [], ...rows] = band.split("\n").map((line) => line.split(/ +/));
  return names.map((name, column) => [name, rows.map((row) => row[column] ?? "")]);
}

export function hasDrawing(name: string): boolean {
  return ROWS_BY_NAME.has(name);
}

/** After some quarter turns clockwise. A name that no sheet has gives a plain box. */
export function drawingOf(name: string, quarters = 0): Drawing {
  if (quarters > 0) {
    const before = drawingOf(name, quarters - 1);
    return (x, y) => before(y, SIDE - 1 - x);
  }
  const rows = ROWS_BY_NAME.get(name) ?? ROWS_BY_NAME.get("something") ?? [];
  return (x, y) => {
    const letter = rows[y - MARGIN]?.[x - MARGIN];
    return letter === CLEAR ? undefined : letter;
  };
}

/** The quarter turns that take north to the first way that passes a test: none, if none does. */
export function turnsToward(isWanted: (way: Point) => boolean): number {
  return Math.max(0, FOUR_WAYS.findIndex(isWanted));
}
