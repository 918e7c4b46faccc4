/** The mouse. A scene says, as it draws, which parts of its picture answer to it. */
import type { Point } from "../core/geometry.ts";
import type { Cells, Surface } from "../core/surface.ts";

/** What a part of the picture does for the mouse. Points are in that surface's own coordinates. */
export interface Target {
  click?(at: Point): void;
  /** The pointer has come to rest on another cell. */
  hover?(at: Point): void;
  /** A notch of the wheel: 1 is down. */
  wheel?(by: 1 | -1): void;
}

interface Region {
  surface: Surface;
  target: Target;
}

const regionsByPicture = new WeakMap<Cells, Region[]>();

/** Makes `surface` answer to the mouse until the next frame. What is offered last lies on top. */
export function offerPointer(surface: Surface, target: Target): void {
  regionsByPicture.get(surface.cells)?.push({ surface, target });
}

/** Forgets everything offered on this picture so far. */
export function clearTargets(screen: Surface): void {
  regionsByPicture.set(screen.cells, []);
}

/** The topmost target under a cell of the screen that answers to `gesture`. */
export function targetAt(
  screen: Surface,
  cell: Point,
  gesture: keyof Target,
): { target: Target; at: Point } | undefined {
  for (const { surface, target } of regionsByPicture.get(screen.cells)?.toReversed() ?? []) {
    const at = target[gesture] && surface.locate(cell);
    if (at) return { target, at };
  }
  return undefined;
}
