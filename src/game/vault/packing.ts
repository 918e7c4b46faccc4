/** Levels that have been left, packed small enough for a save to hold them all. */
import type { Size } from "../../core/geometry.ts";
import type { Floor, KeptFloor } from "./state.ts";

/** In a packed chart, a cell that is known for what it is. No terrain has this code, or a digit. */
const AS_IT_IS = "^";

export function packed({ rows, chart, ...rest }: Floor): KeptFloor {
  const ground = rows.join("");
  const known = [...chart.join("")].map((code, at) => (code === ground[at] ? AS_IT_IS : code));
  return { ...rest, packedRows: inRuns(ground), packedChart: inRuns(known.join("")) };
}

/** Never throws. Maps that have been damaged come out the wrong size. */
export function unpacked({ packedRows, packedChart, ...rest }: KeptFloor): Floor {
  const ground = fromRuns(packedRows, rest);
  const known = [...fromRuns(packedChart, rest)].map((code, at) =>
    code === AS_IT_IS ? (ground[at] ?? "") : code,
  );
  return { ...rest, rows: rowsOf(ground, rest), chart: rowsOf(known.join(""), rest) };
}

/** "....." is "5.". */
function inRuns(cells: string): string {
  return cells.replace(/(.)\1{2,}/g, (run, code) => `${run.length}${code}`);
}

/** It stops one cell past the map's size, whatever the counts say. */
function fromRuns(runs: string, { width, height }: Size): string {
  const most = width * height + 1;
  let cells = "";
  for (const [, count, code = ""] of runs.matchAll(/(\d{0,6})(\D)/g)) {
    cells += code.repeat(Math.min(Number(count || 1), most - cells.length));
  }
  return cells;
}

function rowsOf(cells: string, { width }: Size): string[] {
  const length = Math.ceil(cells.length / width);
  return Array.from({ length }, (_, y) => cells.slice(y * width, (y + 1) * width));
}
