/** Whatever stands or lies on the deck, and the light that it gives. */
import type { Tile } from "../../../../content/tiles/tile.ts";
import { TILES, type TileKind } from "../../../../content/tiles.ts";
import { mix } from "../../../../core/colour.ts";
import { type Box, FOUR_WAYS, inset, ORIGIN, type Point, plus } from "../../../../core/geometry.ts";
import { namesOf } from "../../../../core/tables.ts";
import { times } from "../../../../core/vectors.ts";
import { type Deck, kindAt } from "../../../../world/derelict/deck.ts";
import { centredBox } from "../../boxes.ts";
import type { Grid } from "../grid.ts";
import type { LegendEntry } from "../legend.ts";
import { element, group, path, use } from "../markup.ts";
import { filled, stop, stroked } from "../paints.ts";
import { disc, line, rounded } from "../shapes.ts";
import { DECK } from "./structure.ts";
import { type Furnishing, SYMBOLS } from "./symbols.ts";

const LINE = 1.3;
/** How far a light shows, as a share of its reach in the game. */
const GLOW_REACH = 0.75;
const GLOW_FADE = [
  { offset: 0, opacity: 0.42 },
  { offset: 0.45, opacity: 0.14 },
  { offset: 1, opacity: 0 },
];
const PLUMBED = new Set<TileKind>(["pump", "tank", "shielding"]);
const ROUNDED = { "stroke-linecap": "round", "stroke-linejoin": "round" };

function bodyOf({ colour, ground }: Tile) {
  return { ...stroked(colour, LINE), ...filled(mix(DECK, ground ?? colour, ground ? 0.7 : 0.3)) };
}

/** What is drawn in each cell. Marks on the floor are fainter than things in the way. */
function iconOf(kind: Furnishing): string {
  const { shape = "", lines = "", solid = "" } = SYMBOLS[kind];
  const tile = TILES[kind];
  const ink = tile.walkable && !tile.glow ? mix(DECK, tile.colour, 0.6) : tile.colour;
  return path(shape, bodyOf(tile)) + path(lines, stroked(ink, LINE)) + path(solid, filled(ink));
}

/** What neighbouring cells make together, given them as blocks and as a line through them. */
function mergedOf(kind: Furnishing, blocks: readonly Box[], run: string): string {
  const tile = TILES[kind];
  const outline = (across: number, down: number, radius: number) =>
    blocks.map((block) => rounded(inset(block, across, down), radius)).join("");
  switch (SYMBOLS[kind].merges) {
    case "block":
      return path(outline(1, 5, 3), bodyOf(tile));
    case "wash":
      return path(outline(-1, -1, 6), filled(tile.ground ?? tile.colour, 0.3));
    case "run":
      return (
        path(run, stroked(tile.colour, 7)) + path(run, stroked(mix(DECK, tile.colour, 0.3), 4.4))
      );
    default:
      return "";
  }
}

export class Furniture {
  private readonly placed: { kind: Furnishing; cells: Point[] }[];

  constructor(
    private readonly deck: Deck,
    private readonly grid: Grid,
  ) {
    const aboard = grid.cells((x, y) => kindAt(deck, x, y) in SYMBOLS);
    const byKind = Map.groupBy(aboard, ({ x, y }) => kindAt(deck, x, y));
    this.placed = namesOf(SYMBOLS)
      .map((kind) => ({ kind, cells: byKind.get(kind) ?? [] }))
      .filter(({ cells }) => cells.length > 0);
  }

  draw(): string {
    const layers = this.placed.map(({ kind, cells }) => {
      const blocks = this.grid.blocks((x, y) => kindAt(this.deck, x, y) === kind);
      const run = cells.map((cell) => this.runFrom(cell, kind)).join("");
      return mergedOf(kind, blocks, run) + this.stamped(kind, iconOf(kind), cells);
    });
    return group({ id: "furniture", ...ROUNDED }, ...layers);
  }

  glows(): string {
    const pools = this.placed.map(({ kind, cells }) => {
      const { glow } = TILES[kind];
      if (!glow) return "";
      const stops = GLOW_FADE.map(({ offset, opacity }) => stop(offset, glow.colour, opacity));
      const id = `${kind}-light`;
      const pool = disc(ORIGIN, glow.radius * GLOW_REACH * this.grid.unit);
      return (
        element("radialGradient", { id }, ...stops) +
        this.stamped(`${kind}-glow`, path(pool, { fill: `url(#${id})` }), cells)
      );
    });
    return pools.join("");
  }

  /** One entry for each name, in alphabetical order. */
  legend(): LegendEntry[] {
    const entries = this.placed.map(({ kind }) => {
      const block = centredBox(ORIGIN, 26, SYMBOLS[kind].merges === "wash" ? 20 : 32);
      const sample = mergedOf(kind, [block], "M-10 0h20") + iconOf(kind);
      const symbol = group({ transform: "scale(.8)", ...ROUNDED }, sample);
      return { symbol, label: TILES[kind].name };
    });
    return entries
      .filter((entry, index) => entries.findIndex(({ label }) => label === entry.label) === index)
      .sort((a, b) => (a.label < b.label ? -1 : 1));
  }

  /** Markup defined once, and used in the middle of each cell. */
  private stamped(id: string, markup: string, cells: readonly Point[]): string {
    if (markup === "") return "";
    const uses = cells.map((cell) => use(id, { ...this.grid.middle(cell) }));
    return element("defs", {}, element("g", { id }, markup)) + uses.join("");
  }

  private runFrom(cell: Point, kind: Furnishing): string {
    const here = this.grid.middle(cell);
    const joins = ({ x, y }: Point) => {
      const next = kindAt(this.deck, x, y);
      return next === kind || (kind === "pipe" && PLUMBED.has(next));
    };
    const arms = FOUR_WAYS.filter((way) => joins(plus(cell, way))).map((way) =>
      line(here, this.grid.middle(plus(cell, times(way, 0.5)))),
    );
    return arms.join("") || line(here, here);
  }
}
