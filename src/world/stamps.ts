/** Furnishing a room from stamps: small pictures in tile codes, repeated and mirrored. */
import type { Box, Point } from "../core/geometry.ts";

/** Where a stamp's top left goes, and which ways it is mirrored. */
export interface Spot extends Point {
  flipX?: boolean;
  flipY?: boolean;
}

/** The cells that a stamp covers. A `.` covers nothing. */
export function stamped(rows: readonly string[], spot: Spot): (Point & { code: string })[] {
  const cells: (Point & { code: string })[] = [];
  rows.forEach((row, down) => {
    const y = spot.y + (spot.flipY ? rows.length - 1 - down : down);
    for (let column = 0; column < row.length; column++) {
      const code = row.charAt(column);
      const x = spot.x + (spot.flipX ? row.length - 1 - column : column);
      if (code !== ".") cells.push({ x, y, code });
    }
  });
  return cells;
}

/** Where each of as many things as fit begins, when they are centred in a length. */
export function spaced(length: number, size: number, gap: number, margin: number): number[] {
  const count = Math.max(0, Math.floor((length - 2 * margin + gap) / (size + gap)));
  const first = half(length - count * (size + gap) + gap);
  return Array.from({ length: count }, (_, index) => first + index * (size + gap));
}

/** The spots and their mirror images across the room. `slack` is how much bigger that is than the stamp. */
export function withEast(spots: Spot[], slack: Point): Spot[] {
  return [...spots, ...spots.map((spot) => ({ ...spot, x: slack.x - spot.x, flipX: true }))];
}

/** The same, down the room. */
export function withSouth(spots: Spot[], slack: Point): Spot[] {
  return [...spots, ...spots.map((spot) => ({ ...spot, y: slack.y - spot.y, flipY: true }))];
}

export function half(length: number): number {
  return Math.floor(length / 2);
}

/**
 * Whether a room's floor could still be walked, four ways, with some cells blocked. `open` holds a 1 for
 * each walkable cell of a map that is `width` across.
 */
export function staysWhole(
  open: Uint8Array,
  width: number,
  room: Box,
  blocked: readonly Point[],
): boolean {
  // A copy of the floor with a closed border, so that the flood needs no bounds.
  const stride = room.width + 2;
  const floor = new Uint8Array(stride * (room.height + 2));
  for (let row = 0; row < room.height; row++) {
    const start = (room.y + row) * width + room.x;
    floor.set(open.subarray(start, start + room.width), (row + 1) * stride + 1);
  }
  for (const { x, y } of blocked) floor[(y - room.y + 1) * stride + x - room.x + 1] = 0;

  const pending = [floor.indexOf(1)];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (floor[cell] !== 1) continue;
    // A whole run of a row is flooded at once, and leads on to each run above and below it.
    const start = floor.lastIndexOf(0, cell) + 1;
    const end = floor.indexOf(0, cell);
    floor.fill(0, start, end);
    addRuns(floor, start - stride, end - stride, pending);
    addRuns(floor, start + stride, end + stride, pending);
  }
  return !floor.includes(1);
}

/** Adds one cell of each run of floor from `start` up to, but not, `end`. */
function addRuns(floor: Uint8Array, start: number, end: number, pending: number[]): void {
  for (let at = floor.indexOf(1, start); at >= 0 && at < end; ) {
    pending.push(at);
    at = floor.indexOf(1, floor.indexOf(0, at));
  }
}
