/** What a ship, a town, a dungeon and a mine have in common as tile maps. Everything is in cells. */
import type { Colour } from "../../../core/colour.ts";
import type { Box, Point, Size } from "../../../core/geometry.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Sprite } from "./sprite.ts";

export type Properties = Record<string, string | number | boolean | undefined>;

/** How a cell bears on sight. `tall` is furniture that blocks it; `void` lies outside the walls. */
export type Barrier = "open" | "wall" | "tall" | "shut-door" | "open-door" | "void";

export interface Terrain {
  kind: string;
  name: string;
  walkable: boolean;
  barrier: Barrier;
  glow?: { colour: Colour; radius: number } | undefined;
}

/** Something on the map: a token in one cell, a box, or an outline. */
export interface Marker {
  name: string;
  kind: string;
  shape: (Point & { token: Sprite }) | Box | Point[];
  properties?: Properties;
}

export interface Layer {
  name: string;
  colour: Colour;
  markers: Marker[];
}

export interface Board extends Size {
  properties: Properties;
  /** Also answers for cells just off the map. */
  terrainAt(cell: Point): Terrain;
  paint(): Mosaic;
  layers: Layer[];
  /** The light where nothing glows. */
  ambient: Colour;
}

/** As much of a board as its walls and doors are found from. */
export type Floorplan = Pick<Board, "width" | "height" | "terrainAt">;

export function isDoor(barrier: Barrier): boolean {
  return barrier === "shut-door" || barrier === "open-door";
}

export function cellMarker(
  { x, y }: Point,
  kind: string,
  name = kind,
  properties: Properties = {},
): Marker {
  return { name, kind, shape: { x, y, width: 1, height: 1 }, properties };
}
