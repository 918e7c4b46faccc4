/** The mouse. A scene says, as it draws, which parts of its picture answer to it. */
import type { Point } from "../core/geometry.ts";
import type { Cells, Surface } from "../core/surface.ts";

/** What a part of the picture does for the mouse. Points are in that surface's own coordinates. */
export interface Target {
  click?(at: Point): void;
  /** An action in the scene's own key table, which a click then asks for. */
  action?: string;
  /** The pointer has come to rest on another cell. */
  hover?(at: Point): void;
  /** A notch of the wheel: 1 is down. */
  wheel?(by: 1 | -1): void;
}

interface Region {
  surface: Surface;
  target: Target;
}

/** All that has been offered on one picture. */
interface Offers {
  regions: Region[];
  /** Where a panel lies, if a click outside it should close it. */
  sheet?: Surface;
  /** What the wheel does away from any target. */
  wheel?: Target["wheel"];
}

const offersByPicture = new WeakMap<Cells, Offers>();

/** Makes `surface` answer to the mouse until the next frame. What is offered last lies on top. */
export function offerPointer(surface: Surface, target: Target): void {
  offersByPicture.get(surface.cells)?.regions.push({ surface, target });
}

/** Gives `surface` the wheel, and also wherever else on the screen nothing takes it. */
export function offerWheel(surface: Surface, wheel: (by: 1 | -1) => void): void {
  offerPointer(surface, { wheel });
  const offers = offersByPicture.get(surface.cells);
  if (offers) offers.wheel = wheel;
}

/** Says where a panel lies, so that a click outside it closes it. */
export function offerSheet(sheet: Surface): void {
  const offers = offersByPicture.get(sheet.cells);
  if (offers) offers.sheet = sheet;
}

/** Forgets everything offered on this picture so far. */
export function clearTargets(screen: Surface): void {
  offersByPicture.set(screen.cells, { regions: [] });
}

/** The topmost target under a cell of the screen that answers to `gesture`. */
export function targetAt(
  screen: Surface,
  cell: Point,
  gesture: "click" | "hover" | "wheel",
): { target: Target; at: Point } | undefined {
  const { regions = [], wheel } = offersByPicture.get(screen.cells) ?? {};
  for (const { surface, target } of regions.toReversed()) {
    const at = target[gesture] && surface.locate(cell);
    if (at) return { target, at };
  }
  return gesture === "wheel" && wheel ? { target: { wheel }, at: cell } : undefined;
}

export function isOutsideSheet(screen: Surface, cell: Point): boolean {
  const sheet = offersByPicture.get(screen.cells)?.sheet;
  return sheet !== undefined && sheet.locate(cell) === undefined;
}
