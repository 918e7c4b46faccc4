import type { Point } from "../../../core/geometry.ts";
import type { Shown } from "../view.ts";

export type MagicEvent =
  /** `was` is what it was called before. */
  | { type: "identified"; was: string; item: Shown }
  | { type: "bolt"; element: string; path: Point[] };
