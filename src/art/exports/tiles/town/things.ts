/** Walls, monuments and whatever else stands in the open. */

import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import type { Point } from "../../../../core/geometry.ts";
import { extentOf } from "../../../../core/geometry.ts";
import { chosen, speckle } from "../../../noise.ts";
import type { Townscape } from "../../../town/townscape.ts";
import { everyCell, patchesOf } from "../../patches.ts";
import type { Board } from "../board.ts";
import { doorwayAt } from "../doorways.ts";
import { drawingOf } from "../drawings.ts";
import { type Drawing, flat, inksOf, raised, SHADOW } from "../inks.ts";
import { depthAt, type Joins, joinsOf, slab } from "../joins.ts";
import type { Mosaic } from "../mosaic.ts";
import { SIDE, Sprite } from "../sprite.ts";
import { BRICKS } from "./textures.ts";
import { treeSprite } from "./trees.ts";

/** A world or a people shows what it has made of a kind by its glyph. */
const DRAWINGS_BY_GLYPH: Record<string, string> = {
  "●": "boulder",
  "♠": "shrub",
  ψ: "cactus",
  "▲": "crystal",
  "♦": "crystal",
  "^": "vent",
  τ: "fungus",
  "¡": "lamp",
  "•": "beacon",
  "▪": "crate",
  δ: "jars",
  "◘": "casks",
  "¤": "scrap",
  Ω: "statue",
  Λ: "gnomon",
  "¶": "tank",
  Ψ: "mast",
};
/** These are drawn with the ground, the buildings, the trees or the landing field. */
const DRAWN_ELSEWHERE: readonly StreetKind[] = ["sea", "pond", "roof", "barred", "tree", "ship"];
const AWNINGS = [0xd04838, 0x3888c0, 0xe0a830, 0x48a060];
const CRENEL = 4;

/** Kinds that run on from cell to cell. */
const JOINED: Partial<Record<StreetKind, (scape: Townscape, joins: Joins) => Sprite>> = {
  wall: ({ masonry }, joins) => rampart(scale(masonry.stone, 0.86), joins),
  tower: ({ masonry }, joins) => rampart(masonry.stone, joins),
  court: (_, joins) => raised(fence(joins), inksOf(0)),
  monument: basin,
};

export function layThings(mosaic: Mosaic, scape: Townscape, board: Board): void {
  const is = (kind: StreetKind) => (cell: Point) => scape.kindAt(cell.x, cell.y) === kind;
  for (const cell of everyCell(mosaic)) {
    const kind = scape.kindAt(cell.x, cell.y);
    const joined = JOINED[kind];
    if (joined) {
      const joins = joinsOf(cell, is(kind));
      mosaic.lay(cell, `${kind} ${joins}`, () => joined(scape, joins));
    } else if (kind === "gate") {
      const turns = doorwayAt(board, cell).isAcross ? 0 : 1;
      mosaic.lay(cell, `gate ${turns}`, () => flat(PORTCULLIS, inksOf(0)).turned(turns));
    } else if (kind !== "stall" && isLoose(scape, kind)) {
      mosaic.lay(cell, kind, () => looseThing(scape, kind));
    }
  }
  for (const cells of patchesOf(mosaic, is("stall"))) layStall(mosaic, cells, is("stall"));
  for (const cells of patchesOf(mosaic, is("monument"))) layCentrepiece(mosaic, scape, cells);
}

function isLoose({ tiles }: Townscape, kind: StreetKind): boolean {
  return kind === "flowers" || !(tiles[kind].walkable || DRAWN_ELSEWHERE.includes(kind));
}

function looseThing({ tiles }: Townscape, kind: StreetKind): Sprite {
  const { glyph, colour, glow } = tiles[kind];
  if (kind === "flowers") return flat(drawingOf(kind), inksOf(colour));
  if (glyph === "♣") return treeSprite(glyph, colour);
  return raised(drawingOf(DRAWINGS_BY_GLYPH[glyph] ?? kind), inksOf(colour, glow));
}

const PORTCULLIS: Drawing = (x, y) => {
  const fromMiddle = Math.abs(y + 0.5 - SIDE / 2);
  if (fromMiddle > 3) return undefined;
  if (fromMiddle > 2) return "b";
  return x % 4 < 2 && fromMiddle < 1 ? "c" : "k";
};

/** A walk of stone between battlements. */
function rampart(stone: Colour, joins: Joins): Sprite {
  return Sprite.of((x, y) => {
    const depth = Math.floor(depthAt(joins, x, y));
    if (depth === 0) return mix(stone, SHADOW, 0.8);
    if (depth > CRENEL) return scale(stone, 0.82 * BRICKS(x, y));
    if (depth === CRENEL) return scale(stone, 0.45);
    const along = depthAt(joins, x, y + 1) === depthAt(joins, x, y) ? y : x;
    return scale(stone, (along + 2) % (2 * CRENEL) <= CRENEL ? 1.15 : 0.62);
  });
}

function fence(joins: Joins): Drawing {
  const rails = slab(joins, ".oo.");
  return (x, y) => rails(x, y) && ((x + y) % 4 === 0 ? "n" : "o");
}

/** A stone rim round water, fire or scrap. */
function basin({ tiles, masonry }: Townscape, joins: Joins): Sprite {
  const rim = slab(joins, ".4543", SIDE / 2);
  const filling = slab(joins, ".....1223", SIDE / 2);
  const rippled: Drawing = (x, y) =>
    filling(x, y) === "3" && speckle(x >> 2, y) < 0.15 ? "4" : filling(x, y);
  return raised(rim, inksOf(masonry.stone)).draw(flat(rippled, inksOf(tiles.monument.colour)));
}

function layCentrepiece(mosaic: Mosaic, { tiles, masonry }: Townscape, cells: Point[]): void {
  const { glyph, colour, glow } = tiles.monument;
  const { x, y, width, height } = extentOf(cells);
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  const drawing = DRAWINGS_BY_GLYPH[glyph];
  // Scrap and fire fill the basin; water has a spout.
  const isInside = (cell: Point) =>
    cell.x > x && cell.x < x + width - 1 && cell.y > y && cell.y < y + height - 1;
  const heaped = cells.filter((cell) => isInside(cell) && (cell.x + cell.y) % 2 === 0);
  for (const cell of drawing ? heaped : [middle]) {
    const inks = () => (drawing ? inksOf(colour, glow) : inksOf(masonry.stone, colour));
    mosaic.lay(cell, "centrepiece", () => raised(drawingOf(drawing ?? "spout"), inks()));
  }
}

/** A striped awning. */
function layStall(mosaic: Mosaic, cells: Point[], isStall: (cell: Point) => boolean): void {
  const { x: left, y: top } = extentOf(cells);
  const colour = chosen(AWNINGS, speckle(left, top));
  for (const cell of cells) {
    const joins = joinsOf(cell, isStall);
    const shape = slab(joins, ".4");
    const awning: Drawing = (x, y) => {
      const [stripe, cloth] = y < SIDE / 2 ? ["4", "w"] : ["3", "c"];
      return shape(x, y) && (x & 4 ? stripe : cloth);
    };
    mosaic.lay(cell, `stall ${colour} ${joins}`, () => raised(awning, inksOf(colour)));
  }
}
