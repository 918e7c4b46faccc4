/** What the builders and the years have put on a ruin's floors. None of it bars the way. */
import type { Habitat } from "../../content/ruins/habitats.ts";
import { TILES, type TileKind } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import {
  type Box,
  boxAround,
  cellsOf,
  FOUR_WAYS,
  type Point,
  stepsBetween,
} from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import type { Dig } from "./dig.ts";

/** In cells across. */
const POOL_RADIUS = { min: 4, max: 8 };
const PATCH_RADIUS = { min: 3, max: 6 };
/** How far a patch's edge wanders, as a share of its radius. */
const RAGGEDNESS = 0.3;
const RUBBLE_PER_THOUSAND = 14;
/** In cells across, whatever the scale. */
const COLUMN_SPACING = 8;
const LIGHT_SPACING = 7;
/** A light is kept apart from only so many of the last, which in any usual ruin is all of them. */
const LIGHTS_COMPARED = 40;
/** From the walls inward. */
const BANDS: readonly TileKind[] = ["shallows", "growth", "growth", "shallows", "floor"];

export function dress(dig: Dig, block: Box, habitat: Habitat, dice: Dice): void {
  const floor = dig.cellsWhere((x, y) => dig.kindAt(x, y) === "floor");
  if (floor.length === 0) return;
  const some = (perThousand: number) =>
    Array.from({ length: Math.ceil((floor.length * perThousand) / 1000) }, () => dice.pick(floor));

  if (habitat.isInlaid) inlay(dig, floor);
  for (const cell of floor.filter((each) => isColumnsPlace(dig, block, each))) {
    lay(dig, cell, dice.chance(habitat.columns) ? "pillar" : "debris");
  }
  for (const middle of some(habitat.patches)) {
    for (const { cell } of blot(middle, dice.roll(PATCH_RADIUS), dice)) lay(dig, cell, "growth");
  }
  for (const middle of some(habitat.pools)) pour(dig, middle, habitat.depth, dice);
  standLights(dig, dice.shuffled(floor), some(habitat.lights).length);
  for (const cell of some(RUBBLE_PER_THOUSAND)) if (isByWall(dig, cell)) lay(dig, cell, "debris");
}

function pour(dig: Dig, middle: Point, depth: number, dice: Dice): void {
  for (const { cell, out } of blot(middle, dice.roll(POOL_RADIUS), dice)) {
    lay(dig, cell, "shallows");
    if (out < depth) lay(dig, cell, "depths");
  }
}

/** Puts a tile on bare or covered floor, unless it would be in the way. */
function lay(dig: Dig, cell: Point, kind: TileKind): boolean {
  const fits = dig.isGround(cell.x, cell.y) && (TILES[kind].walkable || dig.canBlock(cell));
  if (fits) dig.set(cell, kind);
  return fits;
}

/** A ragged disc from its middle outward, with how far `out` each cell is as a share of the radius. */
function blot(middle: Point, radius: number, dice: Dice): { cell: Point; out: number }[] {
  const square = boxAround(middle, radius, Math.ceil(radius / 2));
  const measured = cellsOf(square).map((cell) => {
    const across = cell.x - middle.x;
    const down = (cell.y - middle.y) * 2;
    const out = Math.sqrt(across * across + down * down) / radius;
    return { cell, out: out * (1 + RAGGEDNESS * dice.fraction()) };
  });
  return measured.filter(({ out }) => out < 1).sort((a, b) => a.out - b.out);
}

/** Whether a test holds for a row up and down from a cell, and two columns to each side. */
function holdsAround(cell: Point, test: CellTest): boolean {
  for (let y = cell.y - 1; y <= cell.y + 1; y++) {
    for (let x = cell.x - 2; x <= cell.x + 2; x++) if (!test(x, y)) return false;
  }
  return true;
}

/** Each band is laid over what is left of the last, once its edge is pared away. */
function inlay(dig: Dig, floor: readonly Point[]): void {
  let cells = floor;
  let isWithin: CellTest = dig.isOpen;
  for (const band of BANDS) {
    const inner = new CellSet(dig);
    cells = cells.filter((cell) => holdsAround(cell, isWithin));
    for (const cell of cells) {
      inner.add(cell.x, cell.y);
      lay(dig, cell, band);
    }
    isWithin = (x, y) => inner.has(x, y);
  }
}

/** Columns stand in ranks, on the lines between the dungeon's tiles, wherever there is a hall. */
function isColumnsPlace(dig: Dig, block: Box, cell: Point): boolean {
  const isInFile = (cell.x - block.x) % COLUMN_SPACING === COLUMN_SPACING / 2;
  const isInRank = (cell.y - block.y) % (COLUMN_SPACING / 2) === COLUMN_SPACING / 4;
  return isInFile && isInRank && holdsAround(cell, dig.isOpen);
}

function isByWall(dig: Dig, { x, y }: Point): boolean {
  return FOUR_WAYS.some((way) => dig.isRock(x + way.x, y + way.y));
}

function standLights(dig: Dig, cells: readonly Point[], count: number): void {
  const lights: Point[] = [];
  for (const cell of cells) {
    if (lights.length >= count) return;
    if (!isByWall(dig, cell)) continue;
    const isNear = (light: Point) => stepsBetween(light, cell) < LIGHT_SPACING;
    if (!lights.slice(-LIGHTS_COMPARED).some(isNear) && lay(dig, cell, "light")) lights.push(cell);
  }
}
