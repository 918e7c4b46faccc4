/** Cuts side streets through the vacant land until it is all in blocks of the size that its quarter likes. */
import { LAYOUTS } from "../../../content/town/streets/layouts.ts";
import { MASONRY } from "../../../content/town/streets/peoples.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { atan2 } from "../../../core/maths.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";
import { type Draft, type Ward, wardAt } from "./draft.ts";
import { type Plat, ROW, rounded, TILE } from "./plat.ts";

export interface Block {
  ward: Ward;
  /** Indices into the plat, in reading order. */
  cells: number[];
  centre: Point;
}

const RIGHT_ANGLE = FULL_TURN / 4;
/** How far a street may stray from square across its block, in radians, and from its middle. */
const SKEW = 0.35;
const SHIFT = 3;

export function* cutBlocks(dice: Dice, draft: Draft): Steps<Block[]> {
  const { plat } = draft;
  const blocks: Block[] = [];
  const pending = vacantParcels(plat);
  for (const cells of pending) {
    yield;
    const ward = wardAt(draft, plat.pointAt(cells[cells.length >> 1] ?? 0));
    if (!ward) continue;
    const { centre, lengthwise } = measure(plat, cells);
    const layout = LAYOUTS[ward.kind];
    if (cells.length <= layout.block) {
      blocks.push({ ward, cells, centre });
      continue;
    }
    const isTrue = dice.chance(MASONRY[draft.charter.people].order + layout.order);
    const angle = isTrue
      ? Math.round(lengthwise / RIGHT_ANGLE) * RIGHT_ANGLE
      : lengthwise + dice.between(-SKEW, SKEW);
    const through = {
      x: centre.x + dice.between(-SHIFT, SHIFT),
      y: centre.y + dice.between(-SHIFT, SHIFT) / ROW,
    };
    pending.push(...cut(plat, cells, through, polar(angle), ward));
  }
  return blocks;
}

/** Each stretch of vacant land that hangs together. */
function vacantParcels({ tiles, width }: Plat): number[][] {
  const parcelOf = new Uint16Array(tiles.length);
  const parcels: number[][] = [];
  const steps = [1, -1, width, -width];
  const claim = (first: number) => {
    parcelOf[first] = parcels.push([]);
    const queue = [first];
    for (const cell of queue) {
      for (const step of steps) {
        if (tiles[cell + step] !== TILE.yard || parcelOf[cell + step]) continue;
        parcelOf[cell + step] = parcels.length;
        queue.push(cell + step);
      }
    }
  };
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== TILE.yard) continue;
    if (!parcelOf[cell]) claim(cell);
    parcels[(parcelOf[cell] ?? 0) - 1]?.push(cell);
  }
  return parcels;
}

/** The middle of some cells, and the angle of their longest axis. */
function measure({ width }: Plat, cells: readonly number[]): { centre: Point; lengthwise: number } {
  const sums = { x: 0, y: 0, xx: 0, yy: 0, xy: 0 };
  for (const cell of cells) {
    const x = cell % width;
    const y = ((cell - x) / width) * ROW;
    sums.x += x;
    sums.y += y;
    sums.xx += x * x;
    sums.yy += y * y;
    sums.xy += x * y;
  }
  const x = sums.x / cells.length;
  const y = sums.y / cells.length;
  const lengthwise =
    atan2(2 * (sums.xy - sums.x * y), sums.xx - sums.x * x - (sums.yy - sums.y * y)) / 2;
  return { centre: rounded({ x, y: y / ROW }), lengthwise };
}

/** Lays a street through a point, square to `normal`, and returns the land left on each side. */
function cut(
  { tiles, width }: Plat,
  cells: readonly number[],
  through: Point,
  normal: Point,
  ward: Ward,
): number[][] {
  const { halfWidth, street } = LAYOUTS[ward.kind];
  const before: number[] = [];
  const beyond: number[] = [];
  for (const cell of cells) {
    const x = cell % width;
    const offset = (x - through.x) * normal.x + ((cell - x) / width - through.y) * ROW * normal.y;
    if (offset < -halfWidth) before.push(cell);
    else if (offset > halfWidth) beyond.push(cell);
    else tiles[cell] = TILE[street];
  }
  return [before, beyond].filter((side) => side.length > 0);
}
