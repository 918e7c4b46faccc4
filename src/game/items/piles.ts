/** Things lying on the floor of a map. */
import { type Point, pointOf, samePoint } from "../../core/geometry.ts";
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
