import { TILES, type Tile, type TileKind } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import { cellsOf, EIGHT_WAYS, inBounds, type Point, plus } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Room, Wreck } from "../../world/derelict/derelict.ts";
import { joinedGlyph, WALL_GLYPHS } from "../walls.ts";
import { labelsFor } from "./labels.ts";

const WALLS: ReadonlySet<TileKind> = new Set(["wall", "viewport"]);
const IN_WALLS: ReadonlySet<TileKind> = new Set([...WALLS, "door", "open-door", "airlock"]);

export interface Mark {
  kind: TileKind;
  tile: Tile;
  glyph: string;
  isWall: boolean;
  /** Part of a room's name, lettered in its wall. */
  isLabel: boolean;
  /** Tall furniture that stands before it, and may hide it from everywhere. */
  screens?: Point[];
}

/**
 * What to draw in each cell of a deck, to someone who knows of only some of its rooms. Walls join up
 * round those rooms alone, so that no junction betrays what lies behind.
 */
export class Chart {
  private readonly marks: Mark[] = [];
  private readonly floors: CellSet;

  constructor(
    private readonly wreck: Wreck,
    known: readonly Room[],
  ) {
    const { deck } = wreck;
    for (let y = 0; y < deck.height; y++) {
      for (let x = 0; x < deck.width; x++) this.marks.push(bareMark(kindAt(deck, x, y)));
    }
    const inRooms = known.flatMap(cellsOf);
    this.floors = new CellSet(deck);
    for (const { x, y } of inRooms) {
      if (!this.isInWall(x, y) && this.at(x, y)?.kind !== "space") this.floors.add(x, y);
    }
    this.marks.forEach((mark, index) => {
      if (mark.kind !== "space")
        this.join(mark, index % deck.width, Math.floor(index / deck.width));
    });
    for (const room of known) this.letter(room);
    for (const cell of inRooms) if (this.isTall(cell)) this.screen(cell);
  }

  at(x: number, y: number): Mark | undefined {
    const { deck } = this.wreck;
    return inBounds(deck, x, y) ? this.marks[y * deck.width + x] : undefined;
  }

  readonly isOpaque: CellTest = (x, y) => this.at(x, y)?.tile.opaque ?? true;

  /** Whether a cell can be taken as read, like the wall behind a stack of crates that has been seen. */
  isImplied({ screens }: Mark, isSeen: CellTest): boolean {
    return screens?.some(({ x, y }) => isSeen(x, y)) ?? false;
  }

  /** Tall furniture screens its neighbours, and those of any more that is stacked against it. */
  private screen(cell: Point): void {
    const stack = [cell, ...around(cell).filter((next) => this.isTall(next))];
    for (const { x, y } of stack.flatMap(around)) {
      const hidden = this.at(x, y);
      if (hidden?.tile.opaque) hidden.screens = [...(hidden.screens ?? []), cell];
    }
  }

  private isTall({ x, y }: Point): boolean {
    return this.isOpaque(x, y) && this.floors.has(x, y);
  }

  private isInWall(x: number, y: number): boolean {
    return IN_WALLS.has(this.at(x, y)?.kind ?? "space");
  }

  private join(mark: Mark, x: number, y: number): void {
    if (mark.isWall) {
      mark.glyph = joinedGlyph(WALL_GLYPHS, (way) => this.wallRuns(x, y, way));
    } else if (mark.tile.joins) {
      mark.glyph = joinedGlyph(
        mark.tile.joins,
        (way) => this.at(x + way.x, y + way.y)?.kind === mark.kind,
      );
    } else if (mark.kind === "open-door" && this.isInWall(x, y - 1)) {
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

  private letter(room: Room): void {
    const label = labelsFor(this.wreck, room).find((each) => this.isBare(each, each.text.length));
    [...(label?.text ?? "")].forEach((glyph, index) => {
      const mark = label && this.at(label.x + index, label.y);
      if (mark) Object.assign(mark, { glyph, isLabel: true });
    });
  }

  private isBare({ x, y }: Point, width: number): boolean {
    for (let along = 0; along < width; along++) {
      const mark = this.at(x + along, y);
      if (mark?.kind !== "wall" || mark.isLabel) return false;
    }
    return true;
  }
}

function bareMark(kind: TileKind): Mark {
  const tile = TILES[kind];
  return { kind, tile, glyph: tile.glyph, isWall: WALLS.has(kind), isLabel: false };
}

function around(cell: Point): Point[] {
  return EIGHT_WAYS.map((way) => plus(cell, way));
}
