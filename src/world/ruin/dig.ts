import { TILES, type TileKind } from "../../content/tiles.ts";
import { EIGHT_WAYS, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import type { Deck } from "../derelict/deck.ts";

/** The cells round one, each sharing a side with the next. */
// biome-ignore format: it reads best as two halves
const RING = [
  { x: 0, y: -1 }, { x: 1, y: -1 }, { x: 1, y: 0 }, { x: 1, y: 1 },
  { x: 0, y: 1 }, { x: -1, y: 1 }, { x: -1, y: 0 }, { x: -1, y: -1 },
];

const GROUND: readonly TileKind[] = ["floor", "growth", "shallows"];
const WALKABLE = new Set(namesOf(TILES).filter((kind) => TILES[kind].walkable));

/** A ruin being cut. It starts as solid rock, and gets its walls last. */
export class Dig implements Size {
  private readonly kinds: TileKind[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.kinds = new Array<TileKind>(width * height).fill("space");
  }

  kindAt(x: number, y: number): TileKind {
    return (inBounds(this, x, y) && this.kinds[y * this.width + x]) || "space";
  }

  set({ x, y }: Point, kind: TileKind): void {
    if (inBounds(this, x, y)) this.kinds[y * this.width + x] = kind;
  }

  readonly isOpen = (x: number, y: number): boolean => WALKABLE.has(this.kindAt(x, y));

  readonly isRock = (x: number, y: number): boolean => this.kindAt(x, y) === "space";

  /** Whether it is floor, bare or covered, that nothing has been set on. */
  isGround(x: number, y: number): boolean {
    return GROUND.includes(this.kindAt(x, y));
  }

  /** In reading order. */
  cellsWhere(test: (x: number, y: number) => boolean): Point[] {
    const cells: Point[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (test(x, y)) cells.push({ x, y });
    }
    return cells;
  }

  /** Whether something can stand on an open cell and leave every way round it open. */
  canBlock({ x, y }: Point): boolean {
    const kinds = RING.map((way) => this.kindAt(x + way.x, y + way.y));
    if (kinds.some(needsRoom)) return false;
    const open = kinds.map((kind) => TILES[kind].walkable);
    const stretches = open.filter((isOpen, index) => isOpen && !open.at(index - 1));
    return stretches.length <= 1;
  }

  /** Faces the rock with wall wherever it could be seen. */
  toDeck(): Deck {
    const { width, height } = this;
    const isFace = (x: number, y: number) =>
      this.isRock(x, y) && EIGHT_WAYS.some((way) => isHollow(this.kindAt(x + way.x, y + way.y)));
    const codeAt = (x: number, y: number) => TILES[isFace(x, y) ? "wall" : this.kindAt(x, y)].code;
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => codeAt(x, y)).join(""),
    );
    return { width, height, rows };
  }
}

function needsRoom(kind: TileKind): boolean {
  return ["door", "open-door", "secret-door", "airlock", "log-terminal", "dais"].includes(kind);
}

function isHollow(kind: TileKind): boolean {
  return kind !== "space" && kind !== "secret-door";
}
