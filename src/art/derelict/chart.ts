import type { Tile } from "../../content/tiles/tile.ts";
import { TILES, type TileKind, tileKindOf } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import { cellsOf, EIGHT_WAYS, inBounds, type Point, plus } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import type { Room, Wreck } from "../../world/derelict/derelict.ts";
import { joinedGlyph, WALL_GLYPHS } from "../walls.ts";
import { type Label, labelsFor } from "./labels.ts";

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

/** Most of a deck is space, where nothing is ever joined or lettered. */
const SPACE = bareMark(TILES.space.code);

/**
 * What to draw in each cell of a deck, to someone who knows of only some of its rooms. Walls join up
 * round those rooms alone, so that no junction betrays what lies behind.
 */
export class Chart {
  /** In reading order. */
  readonly marks: Mark[] = [];
  private readonly floors: CellSet;
  /** The tall furniture that stands before a cell, and may hide it from everywhere. */
  private screens: Map<Mark, Point[]> | undefined;

  constructor(
    private readonly wreck: Wreck,
    private readonly known: readonly Room[],
  ) {
    const { deck } = wreck;
    for (const row of deck.rows) {
      for (let x = 0; x < deck.width; x++) {
        const code = row.charAt(x);
        this.marks.push(code === SPACE.tile.code ? SPACE : bareMark(code));
      }
    }
    this.floors = new CellSet(deck);
    for (const room of known) this.addFloor(room);
    this.marks.forEach((mark, index) => {
      if (mark.kind !== "space")
        this.join(mark, index % deck.width, Math.floor(index / deck.width));
    });
    for (const room of known) this.letter(room);
  }

  at(x: number, y: number): Mark | undefined {
    const { deck } = this.wreck;
    return inBounds(deck, x, y) ? this.marks[y * deck.width + x] : undefined;
  }

  readonly isOpaque: CellTest = (x, y) => this.at(x, y)?.tile.opaque ?? true;

  /** Whether a cell can be taken as read, like the wall behind a stack of crates that has been seen. */
  isImplied(mark: Mark, isSeen: CellTest): boolean {
    this.screens ??= this.findScreens();
    return this.screens.get(mark)?.some(({ x, y }) => isSeen(x, y)) ?? false;
  }

  private addFloor(room: Room): void {
    for (let y = room.y; y < room.y + room.height; y++) {
      for (let x = room.x; x < room.x + room.width; x++) {
        const kind = this.at(x, y)?.kind ?? "space";
        if (kind !== "space" && !IN_WALLS.has(kind)) this.floors.add(x, y);
      }
    }
  }

  /** Tall furniture screens its neighbours, and those of any more that is stacked against it. */
  private findScreens(): Map<Mark, Point[]> {
    const screens = new Map<Mark, Point[]>();
    for (const cell of this.known.flatMap(cellsOf).filter((each) => this.isTall(each))) {
      const stack = [cell, ...around(cell).filter((next) => this.isTall(next))];
      for (const { x, y } of stack.flatMap(around)) {
        const hidden = this.at(x, y);
        if (hidden?.tile.opaque) screens.set(hidden, [...(screens.get(hidden) ?? []), cell]);
      }
    }
    return screens;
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
    const label = labelsFor(this.wreck, room).find((each) => this.canLetter(each, room));
    if (!label) return;
    for (const [index, glyph] of [...label.text].entries()) {
      const mark = this.at(label.x + index, label.y);
      if (mark) Object.assign(mark, { glyph, isLabel: true });
    }
  }

  /** Only plain wall that has the room's floor beside it will do: where that ends, there is a corner. */
  private canLetter({ x, y, text }: Label, room: Room): boolean {
    const inward = y < room.y ? 1 : -1;
    for (let column = x; column < x + text.length; column++) {
      const mark = this.at(column, y);
      if (mark?.kind !== "wall" || mark.isLabel || !this.floors.has(column, y + inward))
        return false;
    }
    return true;
  }
}

function bareMark(code: string): Mark {
  const kind = tileKindOf(code) ?? "space";
  const tile = TILES[kind];
  return { kind, tile, glyph: tile.glyph, isWall: WALLS.has(kind), isLabel: false };
}

function around(cell: Point): Point[] {
  return EIGHT_WAYS.map((way) => plus(cell, way));
}
