/** The ground of a vault. Levels, charts and recordings hold its codes; a pack gives its looks. */
import { namesOf } from "../../core/tables.ts";

export const TERRAIN = {
  rock: " ",
  floor: ".",
  passage: "#",
  doorway: "+",
  wallAcross: "-",
  wallDown: "|",
  stairs: "%",
} as const;
export type Terrain = keyof typeof TERRAIN;

export const TERRAINS = namesOf(TERRAIN);

/** In a chart, a cell that the hero knows nothing of. */
export const UNCHARTED = "?";

const OPEN: readonly string[] = [TERRAIN.floor, TERRAIN.passage, TERRAIN.doorway, TERRAIN.stairs];

/** Whether feet can stand on it. */
export function isOpenCode(code: string): boolean {
  return OPEN.includes(code);
}
