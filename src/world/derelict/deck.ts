import type { Tile } from "../../content/tiles/tile.ts";
import { TILES, type TileKind } from "../../content/tiles.ts";
import type { Size } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";

/** The terrain of a ship: a row of text for each row of cells, in the tiles' `code` characters. */
export interface Deck extends Size {
  rows: string[];
}

/** By character code, since sight and paths ask about thousands of cells a turn. */
const KINDS_BY_CODE: TileKind[] = [];
const TILES_BY_CODE: Tile[] = [];
for (const kind of namesOf(TILES)) {
  KINDS_BY_CODE[TILES[kind].code.charCodeAt(0)] = kind;
  TILES_BY_CODE[TILES[kind].code.charCodeAt(0)] = TILES[kind];
}

/** Beyond the map there is only space. */
export function kindAt(deck: Deck, x: number, y: number): TileKind {
  return KINDS_BY_CODE[codeAt(deck, x, y)] ?? "space";
}

export function tileAt(deck: Deck, x: number, y: number): Tile {
  return TILES_BY_CODE[codeAt(deck, x, y)] ?? TILES.space;
}

/** Off the map it is 0, which is no tile's. */
function codeAt({ rows }: Deck, x: number, y: number): number {
  const row = y >= 0 ? rows[y] : undefined;
  return row !== undefined && x >= 0 && x < row.length ? row.charCodeAt(x) : 0;
}

export function setTile(deck: Deck, x: number, y: number, kind: TileKind): void {
  const row = deck.rows[y];
  if (row?.[x] === undefined) throw new RangeError(`${x},${y} is off the deck`);
  deck.rows[y] = row.slice(0, x) + TILES[kind].code + row.slice(x + 1);
}
