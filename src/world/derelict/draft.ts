import { TILES, type TileKind } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import { type Box, FOUR_WAYS, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { Flood } from "../../core/paths.ts";
import { cutIntoRows } from "../../core/text-map.ts";
import { staysWhole } from "../stamps.ts";
import type { Deck } from "./deck.ts";
import type { Room } from "./derelict.ts";

export interface Placing extends Point {
  kind: TileKind;
}

/** A deck while it is being built. */
export class Draft implements Size {
  /** Cells that must stay walkable: those before doors and terminals. */
  readonly keptClear: CellSet;
  private readonly kinds: TileKind[];
  private readonly open: Uint8Array;
  private readonly owners: (Room | undefined)[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.keptClear = new CellSet(this);
    this.kinds = new Array<TileKind>(width * height).fill("space");
    this.open = new Uint8Array(width * height);
    this.owners = new Array<Room | undefined>(width * height).fill(undefined);
  }

  kindAt(x: number, y: number): TileKind {
    return (inBounds(this, x, y) && this.kinds[y * this.width + x]) || "space";
  }

  /** The room whose floor this is. Walls and doors belong to none. */
  roomAt(x: number, y: number): Room | undefined {
    return inBounds(this, x, y) ? this.owners[y * this.width + x] : undefined;
  }

  readonly isWalkable = (x: number, y: number): boolean =>
    inBounds(this, x, y) && this.open[y * this.width + x] === 1;

  set(x: number, y: number, kind: TileKind): void {
    this.kinds[y * this.width + x] = kind;
    this.open[y * this.width + x] = TILES[kind].walkable ? 1 : 0;
  }

  /** Makes a cell part of a room's floor, and walls off any space that it touches. */
  carve({ x, y }: Point, room: Room): void {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        if (this.kinds[row * this.width + column] === "space") this.set(column, row, "wall");
      }
    }
    this.set(x, y, "floor");
    this.owners[y * this.width + x] = room;
  }

  /** It holds only until the deck is next changed. */
  stepsFrom(source: Point, limit = Infinity): Flood {
    return new Flood(this, source, { ways: FOUR_WAYS, isOpen: this.isWalkable, limit });
  }

  /** The cells of a room that can be stood on. */
  standingIn(room: Room): Point[] {
    const cells: Point[] = [];
    for (let y = room.y; y < room.y + room.height; y++) {
      for (let x = room.x; x < room.x + room.width; x++) {
        if (this.open[y * this.width + x]) cells.push({ x, y });
      }
    }
    return cells;
  }

  /**
   * Sets down all of some tiles in a room, or none of them: none if any would cover something solid,
   * stand in a doorway or cut one part of the floor off from another.
   */
  place(room: Room, placings: readonly Placing[]): boolean {
    const fits = ({ x, y, kind }: Placing) =>
      this.roomAt(x, y) === room &&
      this.isWalkable(x, y) &&
      (TILES[kind].walkable || !this.keptClear.has(x, y));
    if (!placings.every(fits)) return false;
    const solid = placings.filter(({ kind }) => !TILES[kind].walkable);
    if (solid.length > 0 && !this.staysWhole(room, solid)) return false;
    for (const { x, y, kind } of placings) this.set(x, y, kind);
    return true;
  }

  /** Whether a room's floor could still be walked, four ways, with some cells blocked. */
  staysWhole(room: Box, blocked: readonly Point[]): boolean {
    return staysWhole(this.open, this.width, room, blocked);
  }

  toDeck(): Deck {
    const { width, height } = this;
    const codes = this.kinds.map((kind) => TILES[kind].code).join("");
    return { width, height, rows: cutIntoRows(codes, this) };
  }
}
