import { boundsOf, boxAround, inBounds, inset, type Point, type Size } from "./geometry.ts";
import { FURTHEST_SIGHT, shadowcast } from "./shadowcast.ts";
import { CLEAR, OPAQUE, SightMask, type Visit } from "./sight-mask.ts";
import type { TextMap } from "./text-map.ts";

export type CellTest = (x: number, y: number) => boolean;

const ASCII_CODES = 128;

/**
 * Sight over one kind of text map, beyond whose edges all is opaque.
 *
 * It keeps a mask, and the text that each row of the mask was read from. Every look first reads
 * again any row in reach whose text is different. So it may be given any map, changed in any way,
 * and never needs telling.
 */
export class TextSight {
  private readonly bytesByCode: Uint8Array;
  private size: Size = { width: 0, height: 0 };
  private mask = maskRound(this.size);
  private rowsRead: string[] = [];

  constructor(isOpaque: (code: string) => boolean) {
    this.bytesByCode = Uint8Array.from({ length: ASCII_CODES }, (_, code) =>
      isOpaque(String.fromCharCode(code)) ? OPAQUE : CLEAR,
    );
  }

  /** As `castSight`. Nothing is seen from off the map. */
  cast(map: TextMap, from: Point, radius: number, reveal: Visit): void {
    if (!inBounds(map, from.x, from.y)) return;
    const reach = reachOf(radius);
    this.fit(map);
    const bottom = Math.min(map.height - 1, from.y + reach);
    for (let y = Math.max(0, from.y - reach); y <= bottom; y++) {
      const row = map.rows[y] ?? "";
      if (row !== this.rowsRead[y]) this.read(row, y);
    }
    shadowcast(this.mask, from, reach, reveal);
  }

  private fit({ width, height }: Size): void {
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.mask = maskRound(this.size);
    this.rowsRead = new Array<string>(height).fill("");
  }

  private read(row: string, y: number): void {
    const { bytesByCode } = this;
    const { bytes } = this.mask;
    const { width } = this.size;
    const first = this.mask.numberOf({ x: 0, y });
    for (let x = 0; x < width; x++) bytes[first + x] = bytesByCode[row.charCodeAt(x)] ?? OPAQUE;
    this.rowsRead[y] = row;
  }
}

/**
 * Calls `reveal` for each cell in sight within `radius` steps, some of them twice. `isOpaque` is
 * asked only about the cells that sight comes to, and neither may itself cast sight. Where the map
 * is text, `TextSight` is quicker.
 */
export function castSight(from: Point, radius: number, isOpaque: CellTest, reveal: Visit): void {
  const reach = reachOf(radius);
  shadowcast(new SightMask(boxAround(from, reach), isOpaque), from, reach, reveal);
}

function reachOf(radius: number): number {
  return Math.min(Math.floor(radius), FURTHEST_SIGHT);
}

/** A mask for a map and a border of one cell. */
function maskRound(size: Size): SightMask {
  return new SightMask(inset(boundsOf(size), -1));
}
