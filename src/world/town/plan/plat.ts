import { ALL_STREETS, STREETS, type StreetKind } from "../../../content/town/streets/tiles.ts";
import { type Box, inBounds, type Point, type Size } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { crossingsAt } from "../../../core/polygons.ts";
import { cutIntoRows } from "../../../core/text-map.ts";

/** A row is as deep as this many columns are wide. Lengths on a plat are in columns. */
export const ROW = 2;

/** Each tile's code as a byte. */
export const TILE = Object.fromEntries(
  ALL_STREETS.map((kind) => [kind, STREETS[kind].code.charCodeAt(0)]),
) as Record<StreetKind, number>;

/** 1 at the byte of each tile in the set. */
export type TileSet = Uint8Array;

export function tileSet(...kinds: StreetKind[]): TileSet {
  const set = new Uint8Array(128);
  for (const kind of kinds) set[TILE[kind]] = 1;
  return set;
}

const ANYTHING = tileSet(...ALL_STREETS);
export const WALKABLE = tileSet(...ALL_STREETS.filter((kind) => STREETS[kind].walkable));
export const PAVED = tileSet("avenue", "kerb", "street", "alley", "square", "path");
/** Land inside the walls is a yard until something else is made of it. */
export const VACANT = tileSet("yard");

/** The distance between two cells, in columns. */
export function apart(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = (a.y - b.y) * ROW;
  return Math.sqrt(across * across + down * down);
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** The sheet that a city is planned on. */
export class Plat {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  /** Each cell's ward, from 1; 0 outside the walls. */
  readonly wards: Uint8Array;
  /** 1 where nothing may be stood: on a doorstep, say. */
  readonly kept: Uint8Array;

  constructor({ width, height }: Size, ground: number) {
    this.width = width;
    this.height = height;
    this.tiles = new Uint8Array(width * height).fill(ground);
    this.wards = new Uint8Array(width * height);
    this.kept = new Uint8Array(width * height);
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  at(x: number, y: number): number {
    return inBounds(this, x, y) ? (this.tiles[y * this.width + x] ?? 0) : TILE.wall;
  }

  is(x: number, y: number, set: TileSet): boolean {
    return set[this.at(x, y)] === 1;
  }

  set(x: number, y: number, tile: number, over = ANYTHING): void {
    const cell = y * this.width + x;
    if (inBounds(this, x, y) && over[this.tiles[cell] ?? 0]) this.tiles[cell] = tile;
  }

  fill(box: Box, tile: number, over = ANYTHING): void {
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) this.set(x, y, tile, over);
    }
  }

  isAll(box: Box, set: TileSet): boolean {
    for (let y = box.y + box.height - 1; y >= box.y; y--) {
      for (let x = box.x + box.width - 1; x >= box.x; x--) if (!this.is(x, y, set)) return false;
    }
    return true;
  }

  /** Sets one of this plat's layers to `value` inside a polygon that is wholly on it. */
  fillPolygon(layer: Uint8Array, outline: readonly Point[], value: number): void {
    const rows = outline.map(({ y }) => y);
    const last = Math.max(...rows);
    for (let y = Math.ceil(Math.min(...rows)); y <= last; y++) {
      const crossings = crossingsAt(outline, y).map((x) => y * this.width + Math.floor(x) + 1);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        layer.fill(value, crossings[pair], crossings[pair + 1]);
      }
    }
  }

  /** Lays a tile within `radius` of a line. From 1.12 up, it can be walked four ways at any angle. */
  stroke(from: Point, to: Point, radius: number, tile: number, over = ANYTHING): void {
    const across = to.x - from.x;
    const down = (to.y - from.y) * ROW;
    const perLength = 1 / (across * across + down * down || 1);
    const left = Math.ceil(Math.min(from.x, to.x) - radius);
    const right = Math.max(from.x, to.x) + radius;
    const bottom = Math.max(from.y, to.y) + radius / ROW;
    for (let y = Math.ceil(Math.min(from.y, to.y) - radius / ROW); y <= bottom; y++) {
      const dy = (y - from.y) * ROW;
      for (let x = left; x <= right; x++) {
        const dx = x - from.x;
        const along = clamp((dx * across + dy * down) * perLength, 0, 1);
        const offX = dx - along * across;
        const offY = dy - along * down;
        if (offX * offX + offY * offY <= radius * radius) this.set(x, y, tile, over);
      }
    }
  }

  disc(centre: Point, radius: number, tile: number, over = ANYTHING): void {
    this.stroke(centre, centre, radius, tile, over);
  }

  rows(): string[] {
    return cutIntoRows(new TextDecoder().decode(this.tiles), this);
  }
}
