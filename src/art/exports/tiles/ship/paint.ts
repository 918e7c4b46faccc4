import type { Tile } from "../../../../content/tiles/tile.ts";
import { TILES, type TileKind } from "../../../../content/tiles.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import { contains, FOUR_WAYS, type Point, plus } from "../../../../core/geometry.ts";
import { kindAt } from "../../../../world/derelict/deck.ts";
import type { Wreck } from "../../../../world/derelict/derelict.ts";
import { bakeHull } from "../../../derelict/hull.ts";
import { LIVERIES } from "../../../derelict/liveries.ts";
import { speckle } from "../../../noise.ts";
import { everyCell } from "../../patches.ts";
import { type Board, isDoor } from "../board.ts";
import { doorSprite } from "../doors.ts";
import { doorwayAt } from "../doorways.ts";
import { drawingOf, hasDrawing, turnsToward } from "../drawings.ts";
import { flat, inksOf, raised } from "../inks.ts";
import { castersOf, type Joins, joinsOf, shadowFrom, sidesOf, slab } from "../joins.ts";
import { Mosaic } from "../mosaic.ts";
import type { Sprite } from "../sprite.ts";
import { carpet, deckPlate, grating, paintedLine, spill } from "./floors.ts";
import { layOutside } from "./hull.ts";
import { DECKS, LOOKS, type Look } from "./looks.ts";
import { layStencils } from "./stencils.ts";

const STEEL = 0x585c68;
const LIVERY_SHARE = 0.14;
const PLATE_VARIANTS = 3;
const WALL_SHADOW = 4;
const BULKHEAD = "k54322g1";
const GLAZING = "..k23345";

const COVERINGS: Partial<Record<TileKind, (tile: Tile, joins: Joins) => Sprite>> = {
  grating,
  "guide-line": paintedLine,
};

export function paintShip(wreck: Wreck, board: Board): Mosaic {
  return new ShipPainter(wreck, board).paint();
}

class ShipPainter {
  private readonly mosaic: Mosaic;
  private readonly metal: Colour;
  private readonly stripe: Colour;

  constructor(
    private readonly wreck: Wreck,
    private readonly board: Board,
  ) {
    const livery = LIVERIES[wreck.people];
    this.mosaic = new Mosaic(board);
    this.metal = livery.gleam;
    this.stripe = livery.stripe({ along: 0, out: 0, side: 1, depth: 1 });
  }

  paint(): Mosaic {
    const hull = bakeHull(this.wreck);
    for (const cell of everyCell(this.board)) {
      const { barrier } = this.board.terrainAt(cell);
      if (barrier === "void") layOutside(this.mosaic, hull, cell);
      else if (barrier === "wall") this.layWall(cell);
      else this.layInside(cell);
    }
    layStencils(this.mosaic, this.wreck);
    return this.mosaic;
  }

  private kindAt({ x, y }: Point): TileKind {
    return kindAt(this.wreck.deck, x, y);
  }

  private isWall = (cell: Point) => this.board.terrainAt(cell).barrier === "wall";

  private layWall(cell: Point): void {
    const kind = this.kindAt(cell);
    const joins = joinsOf(cell, this.isWall);
    const inks = () => inksOf(scale(this.metal, 0.9), this.stripe);
    this.mosaic.lay(cell, `wall ${joins}`, () => flat(slab(joins, BULKHEAD), inks()));
    if (kind === "wall") return;
    const panes = joinsOf(cell, (other) => this.kindAt(other) === kind);
    this.mosaic.lay(cell, `${kind} ${panes}`, () =>
      flat(slab(panes, GLAZING), inksOf(TILES[kind].colour)),
    );
  }

  private layInside(cell: Point): void {
    const kind = this.kindAt(cell);
    const { barrier } = this.board.terrainAt(cell);
    const variant = Math.floor(speckle(cell.x, cell.y) * PLATE_VARIANTS);
    const deck = this.deckAt(cell);
    this.mosaic.lay(cell, `deck ${deck} ${variant}`, () => deckPlate(deck, variant));
    if (this.isCarpeted(cell)) this.layCarpet(cell);
    const isCovering =
      TILES[kind].walkable && !isDoor(barrier) && kind !== "floor" && kind !== "carpet";
    if (isCovering) this.layCovering(cell, kind);
    const casters = castersOf(cell, this.isWall);
    this.mosaic.lay(cell, `shadow ${casters}`, () => shadowFrom(casters, WALL_SHADOW));
    if (isDoor(barrier)) this.layDoor(cell, kind, barrier === "shut-door");
    else if (!TILES[kind].walkable) this.layFurniture(cell, kind, LOOKS[kind] ?? {});
  }

  private deckAt(cell: Point): Colour {
    const room = this.wreck.rooms.find((each) => contains(each, cell));
    return mix((room && DECKS[room.kind]) ?? STEEL, this.metal, LIVERY_SHARE);
  }

  /** A carpet runs on under whatever stands or has fallen on it. */
  private isCarpeted = (cell: Point): boolean => {
    const kind = this.kindAt(cell);
    if (kind === "floor" || this.isWall(cell)) return false;
    const beside = FOUR_WAYS.filter((way) => this.kindAt(plus(cell, way)) === "carpet");
    return kind === "carpet" || beside.length >= 2;
  };

  private layCarpet(cell: Point): void {
    const joins = joinsOf(cell, this.isCarpeted);
    this.mosaic.lay(cell, `carpet ${joins}`, () => carpet(TILES.carpet, joins));
  }

  private layCovering(cell: Point, kind: TileKind): void {
    const tile = TILES[kind];
    if (hasDrawing(kind)) {
      const turns = Math.floor(speckle(cell.y, cell.x) * FOUR_WAYS.length);
      this.mosaic.lay(cell, `${kind} ${turns}`, () =>
        flat(drawingOf(kind, turns), inksOf(tile.colour)),
      );
      return;
    }
    const joins = joinsOf(cell, (other) => this.kindAt(other) === kind);
    this.mosaic.lay(cell, `${kind} ${joins}`, () => (COVERINGS[kind] ?? spill)(tile, joins));
  }

  private layDoor(cell: Point, kind: TileKind, isShut: boolean): void {
    const { isAcross } = doorwayAt(this.board, cell);
    this.mosaic.lay(cell, `${kind} ${isAcross}`, () =>
      doorSprite(TILES[kind].colour, isShut, isAcross),
    );
  }

  private layFurniture(cell: Point, kind: TileKind, look: Look): void {
    const { colour, glow } = TILES[kind];
    const inks = () => inksOf(look.colour ?? colour, glow?.colour);
    const { profile, drawing = profile === undefined ? kind : undefined } = look;
    if (profile !== undefined) {
      const kin = [kind, ...(look.joins ?? [])];
      const around = joinsOf(cell, (other) => kin.includes(this.kindAt(other)));
      const joins = look.isLine ? sidesOf(around) : around;
      this.mosaic.lay(cell, `${kind} shape ${joins}`, () =>
        raised(slab(joins, profile, look.radius), inks()),
      );
    }
    if (drawing === undefined || !this.bearsDrawing(cell, look)) return;
    const turns = this.turnsOf(cell, look);
    this.mosaic.lay(cell, `${kind} ${turns}`, () => raised(drawingOf(drawing, turns), inks()));
  }

  private bearsDrawing(cell: Point, { share = 1, beside }: Look): boolean {
    if (beside) return FOUR_WAYS.some((way) => this.kindAt(plus(cell, way)) === beside);
    return speckle(cell.y, cell.x) < share;
  }

  /** A drawing has its back to the north until it is turned. */
  private turnsOf(cell: Point, { faces = [], isUpright }: Look): number {
    if (isUpright) return 0;
    const ahead = (way: Point) => this.kindAt({ x: cell.x - way.x, y: cell.y - way.y });
    const facing = FOUR_WAYS.findIndex((way) => faces.includes(ahead(way)));
    if (facing >= 0) return facing;
    return turnsToward((way) => this.isWall(plus(cell, way)));
  }
}
