import { EIGHT_WAYS, type Point, plus } from "../../../core/geometry.ts";
import type { Draft } from "./draft.ts";

/** Turns to wall all the rock that can be seen from what has been dug. */
export function faceWalls(draft: Draft): void {
  const isDug = (cell: Point) => (draft.at(cell) ?? "rock") !== "rock";
  const faces = draft
    .allOf("rock")
    .filter((cell) => EIGHT_WAYS.some((step) => isDug(plus(cell, step))));
  for (const cell of faces) draft.put(cell, "wall");
}
