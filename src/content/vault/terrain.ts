/** The ground of a vault. Levels, charts and recordings hold its codes; a pack gives its looks. */
import { namesOf } from "../../core/tables.ts";

export const TERRAIN = {
  rock: " ",
  floor: ".",
  passage: "#",
  doorway: "+",
  wallAcross: "-",
  wallDown: "|",
  /** Solid wall that runs no one way, as round a cave. */
  wall: "*",
  pillar: "I",
  tree: "T",
  closedDoor: "=",
  openDoor: "'",
  lava: "~",
  /** It stops feet, but not sight or missiles. */
  water: "w",
  /** It may lead both ways, and nobody arrives on it. */
  stairs: "%",
  stairsUp: "<",
  stairsDown: ">",
  portal: "}",
} as const;
export type Terrain = keyof typeof TERRAIN;

export const TERRAINS = namesOf(TERRAIN);

/** In a chart, a cell that the hero knows nothing of. */
export const UNCHARTED = "?";

const OPEN: readonly string[] = [
  TERRAIN.floor,
  TERRAIN.passage,
  TERRAIN.doorway,
  TERRAIN.openDoor,
  TERRAIN.stairs,
  TERRAIN.stairsUp,
  TERRAIN.stairsDown,
  TERRAIN.portal,
];

/** Whether feet can safely stand on it. */
export function isOpenCode(code: string): boolean {
  return OPEN.includes(code);
}

/** Whether the hero can be on it at all. */
export function isFootingCode(code: string): boolean {
  return isOpenCode(code) || code === TERRAIN.lava;
}

/** Whether sight and missiles cross it. */
export function isClearCode(code: string): boolean {
  return isFootingCode(code) || code === TERRAIN.water;
}

/** Whether it is a way through for one who can open doors. */
export function isWayCode(code: string): boolean {
  return isOpenCode(code) || code === TERRAIN.closedDoor;
}

export function terrainOfCode(code: string): Terrain | undefined {
  return TERRAINS.find((terrain) => TERRAIN[terrain] === code);
}
