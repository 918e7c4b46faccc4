import type { Point } from "../../core/geometry.ts";

/** Where one cell is from another, in steps: "3 north 2 east", or "here". */
export function bearingWords(from: Point, to: Point): string {
  const legs = [leg(to.y - from.y, "south", "north"), leg(to.x - from.x, "east", "west")];
  return legs.filter((words) => words !== "").join(" ") || "here";
}

function leg(steps: number, forward: string, back: string): string {
  return steps === 0 ? "" : `${Math.abs(steps)} ${steps > 0 ? forward : back}`;
}
