import { ROOMS } from "../../content/rooms.ts";
import { TILES, type Tile, type TileKind } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import { cellsOf, FOUR_WAYS, inBounds, type Point } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Room, Wreck } from "../../world/derelict/derelict.ts";

const WALLS: ReadonlySet<TileKind> = new Set(["wall", "viewport"]);
const IN_WALLS: ReadonlySet<TileKind> = new Set([...WALLS, "door", "open-door", "airlock"]);

export interface Mark {
  kind: TileKind;
  tile: Tile;
  glyph: string;
  isWall: boolean;
  /** Part of a room's name, lettered in its wall. */
  isLabel: boolean;
}

/**
 * What to draw in each cell of a deck, to someone who knows of only some of its rooms. Walls join up
 * round those rooms alone, so that no junction betrays what lies behind.
 */
export class Chart {
  private readonly marks: Mark[];
  private readonly floors: CellSet;

  /** `walls` are a livery's wall glyphs. */
  constructor(
    private readonly wreck: Wreck,
    known: readonly Room[],
    walls: string,
  ) {
    const { deck } = wreck;
    const cells = cellsOf({ x: 0, y: 0, ...deck });
    this.marks = cells.map(({ x, y }) => {
      const kind = kindAt(deck, x, y);
      const tile = TILES[kind];
      return { kind, tile, glyph: tile.glyph, isWall: WALLS.has(kind), isLabel: false };
    });
    this.floors = new CellSet(deck);
    for (const { x, y } of known.flatMap(cellsOf)) {
      if (!this.isInWall(x, y) && this.at(x, y)?.kind !== "space") this.floors.add(x, y);
    }
    for (const cell of cells) this.join(cell, walls);
    for (const room of known) this.letter(room);
  }

  at(x: number, y: number): Mark | undefined {
    const { deck } = this.wreck;
    return inBounds(deck, x, y) ? this.marks[y * deck.width + x] : undefined;
  }

  readonly isOpaque: CellTest = (x, y) => this.at(x, y)?.tile.opaque ?? true;

  private isInWall(x: number, y: number): boolean {
    return IN_WALLS.has(this.at(x, y)?.kind ?? "space");
  }

  private join({ x, y }: Point, walls: string): void {
    const mark = this.at(x, y);
    if (mark?.isWall) {
      mark.glyph = walls.charAt(maskOf((way) => this.wallRuns(x, y, way)));
    } else if (mark?.tile.joins) {
      mark.glyph = mark.tile.joins.charAt(
        maskOf((way) => this.at(x + way.x, y + way.y)?.kind === mark.kind),
      );
    } else if (mark?.kind === "open-door" && this.isInWall(x, y - 1)) {
      mark.glyph = "╎";
    }
  }

  /** A wall runs on to the next cell if there is known floor along either side of the two. */
  private wallRuns(x: number, y: number, way: Point): boolean {
    if (!this.isInWall(x + way.x, y + way.y)) return false;
    const hasFloor = (side: number) =>
      this.floors.has(x + way.y * side, y + way.x * side) ||
      this.floors.has(x + way.x + way.y * side, y + way.y + way.x * side);
    return hasFloor(1) || hasFloor(-1);
  }

  /** Letters a room's name in the wall further from the keel, or else the nearer, as centrally as fits. */
  private letter(room: Room): void {
    const { label } = ROOMS[room.kind];
    if (label === "") return;
    const rows = [room.y - 1, room.y + room.height];
    if (room.y > this.wreck.deck.height / 2) rows.reverse();
    for (const text of [` ${label} `, label]) {
      const spot = rows
        .flatMap((y) => startsFor(room, text).map((x) => ({ x, y })))
        .find((start) => this.isBare(start, text.length));
      if (!spot) continue;
      [...text].forEach((glyph, index) => {
        Object.assign(this.at(spot.x + index, spot.y) ?? {}, { glyph, isLabel: true });
      });
      return;
    }
  }

  private isBare({ x, y }: Point, width: number): boolean {
    return cellsOf({ x, y, width, height: 1 }).every((cell) => {
      const mark = this.at(cell.x, y);
      return mark?.kind === "wall" && !mark.isLabel;
    });
  }
}

function maskOf(isJoined: (way: Point) => boolean): number {
  return FOUR_WAYS.reduce((mask, way, bit) => mask | (isJoined(way) ? 1 << bit : 0), 0);
}

/** The columns where some text could start over a room, the most central first. */
function startsFor(room: Room, text: string): number[] {
  const slack = room.width - text.length;
  return Array.from({ length: Math.max(0, slack + 1) }, (_, offset) => offset)
    .sort((a, b) => Math.abs(a - slack / 2) - Math.abs(b - slack / 2))
    .map((offset) => room.x + offset);
}
