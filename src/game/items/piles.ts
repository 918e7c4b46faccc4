/** Things lying on the floor of a map. */
import { type Point, pointOf, samePoint } from "../../core/geometry.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Lying } from "./commands.ts";

export interface Pile extends Point {
  stacks: Lying[];
}

interface Littered {
  piles: Pile[];
}

export function pileAt({ piles }: Littered, cell: Point): Pile | undefined {
  return piles.find((pile) => samePoint(pile, cell));
}

/** Replaces what lies in a cell. An empty pile is no pile. */
export function setPile(place: Littered, cell: Point, stacks: Lying[]): void {
  place.piles = place.piles.filter((pile) => !samePoint(pile, cell));
  if (stacks.length > 0) place.piles.push({ ...pointOf(cell), stacks });
}

/** Puts things on top of whatever lies in a cell, as finds that walking over them will pick up. */
export function addFinds(place: Littered, cell: Point, stacks: readonly Stack[]): void {
  const finds = stacks.map(({ item, count }) => ({ item, count, wasYours: false }));
  setPile(place, cell, [...(pileAt(place, cell)?.stacks ?? []), ...finds]);
}

export function stacksOn(piles: readonly Pile[]): Lying[] {
  return piles.flatMap(({ stacks }) => stacks);
}

/** Whether nothing that was found there is still lying there. */
export function isStripped(piles: readonly Pile[]): boolean {
  return stacksOn(piles).every((stack) => stack.wasYours);
}
