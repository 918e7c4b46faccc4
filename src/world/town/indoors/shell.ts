import { INDOOR_TILES, type IndoorKind } from "../../../content/town/indoors/tiles.ts";
import type { Role } from "../../../content/town/roles.ts";
import { CellSet } from "../../../core/cell-set.ts";
import {
  type Box,
  cellsBeside,
  cellsOf,
  contains,
  FOUR_WAYS,
  inBounds,
  inset,
  isAmong,
  type Point,
} from "../../../core/geometry.ts";
import { cutIntoRows } from "../../../core/text-map.ts";
import { staysWhole } from "../../stamps.ts";
import type { Floorplan, Resident } from "../types.ts";
import type { Layout } from "./layout.ts";

/** A tile to set down, somebody to stand there, or both. */
export interface Fitting extends Point {
  kind?: IndoorKind | undefined;
  role?: Role | undefined;
}

/** The inside of a building while it is being fitted out. It starts as bare rooms with no doors. */
export class Shell {
  readonly residents: Resident[] = [];
  /** Cells that must stay open: those before doors, counters and people. */
  readonly keptClear: CellSet;
  private readonly kinds: IndoorKind[];
  private readonly open: Uint8Array;

  constructor(private readonly layout: Layout) {
    this.keptClear = new CellSet(layout);
    this.kinds = new Array<IndoorKind>(layout.width * layout.height).fill("street");
    this.open = new Uint8Array(layout.width * layout.height);
    for (const room of layout.rooms) {
      for (const cell of cellsOf(inset(room, -1)))
        this.set(cell, contains(room, cell) ? "floor" : "wall");
    }
  }

  kindAt({ x, y }: Point): IndoorKind {
    return (inBounds(this.layout, x, y) && this.kinds[y * this.layout.width + x]) || "street";
  }

  /** Whether a cell can be walked on, and has nobody on it. */
  isOpen({ x, y }: Point): boolean {
    return inBounds(this.layout, x, y) && this.open[y * this.layout.width + x] === 1;
  }

  set({ x, y }: Point, kind: IndoorKind): void {
    this.kinds[y * this.layout.width + x] = kind;
    this.open[y * this.layout.width + x] = INDOOR_TILES[kind].walkable ? 1 : 0;
  }

  /**
   * Sets down all of some fittings in a room, or none of them: none if any would cover something solid,
   * stand in a doorway, cut one part of the floor off from another, or leave somebody out of reach.
   */
  place(room: Box, fittings: readonly Fitting[]): boolean {
    if (!fittings.every((cell) => contains(room, cell) && this.isOpen(cell))) return false;
    const solid = fittings.filter(
      ({ kind, role }) => role || (kind && !INDOOR_TILES[kind].walkable),
    );
    if (solid.some(({ x, y }) => this.keptClear.has(x, y))) return false;
    if (solid.length > 0 && !staysWhole(this.open, this.layout.width, room, solid)) return false;

    const isFree = (cell: Point) =>
      contains(room, cell) && this.isOpen(cell) && !isAmong(cell, solid);
    const people = fittings.filter(({ role }) => role);
    const approaches = people.flatMap((cell) => cellsBeside(cell, FOUR_WAYS).find(isFree) ?? []);
    if (approaches.length < people.length) return false;

    for (const { x, y } of approaches) this.keptClear.add(x, y);
    for (const fitting of fittings) this.fit(fitting);
    return true;
  }

  toFloorplan(): Floorplan {
    const { width, height } = this.layout;
    const codes = this.kinds.map((kind) => INDOOR_TILES[kind].code).join("");
    return { width, height, rows: cutIntoRows(codes, this.layout) };
  }

  private fit({ x, y, kind, role }: Fitting): void {
    if (kind) this.set({ x, y }, kind);
    if (!role) return;
    this.residents.push({ x, y, role });
    this.open[y * this.layout.width + x] = 0;
  }
}
