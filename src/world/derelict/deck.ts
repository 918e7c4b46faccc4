import { TILES, type Tile, type TileKind, tileKindOf } from "../../content/tiles.ts";
import type { Size } from "../../core/geometry.ts";

/** The terrain of a ship: a row of text for each row of cells, in the tiles' `code` characters. */
export interface Deck extends Size {
  rows: string[];
}

/** Beyond the map there is only space. */
export function kindAt(deck: Deck, x: number, y: number): TileKind {
  return tileKindOf(deck.rows[y]?.[x] ?? "") ?? "space";
}

export function tileAt(deck: Deck, x: number, y: number): Tile {
  return TILES[kindAt(deck, x, y)];
}

export function setTile(deck: Deck, x: number, y: number, kind: TileKind): void {
  const row = deck.rows[y];
  if (row?.[x] === undefined) throw new RangeError(`${x},${y} is off the deck`);
  deck.rows[y] = row.slice(0, x) + TILES[kind].code + row.slice(x + 1);
}
