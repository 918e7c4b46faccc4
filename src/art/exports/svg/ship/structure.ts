/** Floors, walls and doors. A wall is a line through the middle of its cells. */
import { TILES, type TileKind } from "../../../../content/tiles.ts";
import { mix } from "../../../../core/colour.ts";
import {
  DIRECTIONS,
  FOUR_WAYS,
  inset,
  ORIGIN,
  type Point,
  plus,
} from "../../../../core/geometry.ts";
import { times } from "../../../../core/vectors.ts";
import { type Deck, kindAt } from "../../../../world/derelict/deck.ts";
import { centredBox } from "../../boxes.ts";
import type { Grid } from "../grid.ts";
import type { LegendEntry } from "../legend.ts";
import { defined, element, group, path, use } from "../markup.ts";
import { filled, movedTo, stroked } from "../paints.ts";
import { line, rectangle, rounded } from "../shapes.ts";

export const DECK = 0x172034;
export const BULKHEAD = mix(TILES.wall.colour, 0x4a6090, 0.35);
const SHADOW = 0x05070c;
const DECK_SEAM = 0x25314c;
const THICKNESS = 6;
const IN_WALLS = new Set<TileKind>(["wall", "viewport", "door", "open-door", "airlock"]);

/** A doorway in a wall that runs across the page. */
function doorway(isShut: boolean): string {
  const { colour } = TILES.door;
  const leaf = isShut
    ? path(rounded(centredBox(ORIGIN, 16, 7), 1.5), { ...stroked(SHADOW, 1), ...filled(colour) })
    : path("M-7 0h14", { ...stroked(colour, 1.6), "stroke-dasharray": "2.8" });
  return (
    path(rectangle(centredBox(ORIGIN, 20, 13)), filled(DECK)) +
    leaf +
    path("M-10-6v12M10-6v12", stroked(BULKHEAD, 3))
  );
}

export const STRUCTURE_LEGEND: readonly LegendEntry[] = [
  { label: TILES.wall.name, symbol: path("M-11 0h22", stroked(BULKHEAD, THICKNESS)) },
  { label: TILES.viewport.name, symbol: path("M-11 0h22", stroked(TILES.viewport.colour, 4)) },
  { label: TILES.door.name, symbol: doorway(true) },
  { label: TILES["open-door"].name, symbol: doorway(false) },
];

export class Structure {
  constructor(
    private readonly deck: Deck,
    private readonly grid: Grid,
  ) {}

  /** The deck, ruled in cells, with `light` falling on it and nowhere else. */
  floors(light: string): string {
    const { unit } = this.grid;
    const blocks = this.grid.blocks((x, y) => this.isFloor({ x, y }));
    const floor = blocks.map((block) => rectangle(inset(block, -unit / 2, -unit))).join("");
    const cell = { width: unit, height: unit * 2 };
    const seams = path(rectangle({ x: 0, y: 0, ...cell }), stroked(DECK_SEAM, 1));
    return group(
      { id: "floors" },
      element("pattern", { id: "seams", ...cell, patternUnits: "userSpaceOnUse" }, seams),
      defined("deck", floor),
      element("clipPath", { id: "indoors" }, use("deck", {})),
      use("deck", { ...stroked(SHADOW, 20, 0.45), "stroke-linejoin": "round" }),
      use("deck", filled(DECK)),
      use("deck", { fill: "url(#seams)" }),
      group({ "clip-path": "url(#indoors)" }, light),
    );
  }

  walls(): string {
    const walls = this.linesFrom((kind) => IN_WALLS.has(kind), [DIRECTIONS.east, DIRECTIONS.south]);
    const glass = this.linesFrom((kind) => kind === "viewport", FOUR_WAYS, 0.5);
    return group(
      { id: "walls" },
      group(
        { "stroke-linecap": "square" },
        defined("bulkheads", walls),
        use("bulkheads", stroked(SHADOW, THICKNESS + 4)),
        use("bulkheads", stroked(BULKHEAD, THICKNESS)),
        path(glass, stroked(TILES.viewport.ground ?? SHADOW, THICKNESS)),
        path(glass, stroked(TILES.viewport.colour, THICKNESS / 2)),
      ),
      this.doors("door"),
      this.doors("open-door"),
    );
  }

  private doors(kind: "door" | "open-door"): string {
    const cells = this.grid.cells((x, y) => kindAt(this.deck, x, y) === kind);
    const uses = cells.map((cell) => {
      const turn = this.isInWall(plus(cell, DIRECTIONS.east)) ? "" : " rotate(90) scale(1.4 1)";
      const { transform } = movedTo(this.grid.middle(cell));
      return use(kind, { transform: `${transform}${turn}` });
    });
    return element("defs", {}, group({ id: kind }, doorway(kind === "door"))) + uses.join("");
  }

  /** Lines from some cells, `reach` of the way to each neighbour that the wall runs on to. */
  private linesFrom(test: (kind: TileKind) => boolean, ways: readonly Point[], reach = 1): string {
    const { grid, deck } = this;
    const linesOf = (cell: Point) =>
      ways
        .filter((way) => this.runsOn(cell, way))
        .map((way) => line(grid.middle(cell), grid.middle(plus(cell, times(way, reach)))));
    return grid
      .cells((x, y) => test(kindAt(deck, x, y)))
      .flatMap(linesOf)
      .join("");
  }

  /** Only a wall with floor beside it is drawn, or a thick one would look like a ladder. */
  private runsOn(cell: Point, way: Point): boolean {
    const next = plus(cell, way);
    const sides = [1, -1].map((side) => ({ x: way.y * side, y: way.x * side }));
    const hasFloor = (at: Point) => sides.some((side) => this.isFloor(plus(at, side)));
    return this.isInWall(next) && (hasFloor(cell) || hasFloor(next));
  }

  private isInWall({ x, y }: Point): boolean {
    return IN_WALLS.has(kindAt(this.deck, x, y));
  }

  private isFloor(cell: Point): boolean {
    return !this.isInWall(cell) && kindAt(this.deck, cell.x, cell.y) !== "space";
  }
}
