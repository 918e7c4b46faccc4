/** Universal VTT: a map's picture with its walls, doors and lights, all measured in squares. */
import type { Colour } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { ExportOptions, Subject } from "./subject.ts";
import type { Board } from "./tiles/board.ts";
import { boardOf, cellSizeOf } from "./tiles/boards.ts";
import { type Doorway, doorwaysOf } from "./tiles/doorways.ts";
import { mosaicPng } from "./tiles/image.ts";
import { lightsOf } from "./tiles/lights.ts";
import type { Mosaic } from "./tiles/mosaic.ts";
import { obstaclesOf, wallsOf } from "./tiles/walls.ts";

const FORMAT = 0.3;
const LARGEST_DEFAULT_SIZE = 64;

export function uvttOf(subject: Subject, options: ExportOptions): string {
  const board = boardOf(subject, options);
  const cellSize = cellSizeOf(board, options, LARGEST_DEFAULT_SIZE);
  const map = {
    format: FORMAT,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: board.width, y: board.height },
      pixels_per_grid: cellSize,
    },
    line_of_sight: wallsOf(board),
    objects_line_of_sight: obstaclesOf(board),
    portals: doorwaysOf(board).map((doorway) => portalOf(board, doorway)),
    environment: { baked_lighting: false, ambient_light: argb(board.ambient) },
    lights: lightsOf(board).map(({ x, y, radius, colour }) => ({
      position: { x, y },
      range: radius,
      intensity: 1,
      color: argb(colour),
      shadows: true,
    })),
    image: mosaicPng(withTokens(board), cellSize),
  };
  return `${JSON.stringify(map)}\n`;
}

/** It runs through the middle of its cells, from one jamb to the other. */
function portalOf(board: Board, { first, length, isAcross, jambs }: Doorway) {
  const along = (share: number): Point =>
    isAcross
      ? { x: first.x + length * share, y: first.y + 0.5 }
      : { x: first.x + 0.5, y: first.y + length * share };
  return {
    position: along(0.5),
    bounds: [along(0), along(1)],
    rotation: isAcross ? 0 : Math.PI / 2,
    closed: board.terrainAt(first).barrier === "shut-door",
    freestanding: jambs === 0,
  };
}

/** The format has no place for monsters and items but the picture. */
function withTokens(board: Board): Mosaic {
  const mosaic = board.paint();
  board.layers
    .flatMap(({ markers }) => markers)
    .forEach(({ shape }, index) => {
      if ("token" in shape) mosaic.lay(shape, `token ${index}`, () => shape.token);
    });
  return mosaic;
}

function argb(colour: Colour): string {
  return `ff${colour.toString(16).padStart(6, "0")}`;
}
