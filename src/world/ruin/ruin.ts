/** A crawl is played in a wreck or in a ruin. This is what a ruin is, and how to treat the two alike. */
import type { Environment } from "../../content/dungeons.ts";
import { ruinTile } from "../../content/ruins/tiles.ts";
import type { Tile } from "../../content/tiles/tile.ts";
import { TILES, type TileKind } from "../../content/tiles.ts";
import type { Point } from "../../core/geometry.ts";
import type { Contents, Premises, Wreck } from "../derelict/derelict.ts";

/**
 * A dungeon at the scale that it is walked, without its contents. Its stair is an `airlock` tile and
 * its inscriptions are `log-terminal` tiles, since that is how they behave; `tileIn` names them.
 */
export interface Ruin extends Premises {
  environment: Environment;
  stair: Point;
}

export type WreckOrRuin = Wreck | Ruin;

export function isRuin(premises: WreckOrRuin): premises is Ruin {
  return "environment" in premises;
}

/** The cell that you walk into to leave. */
export function exitOf(premises: WreckOrRuin): Point {
  return isRuin(premises) ? premises.stair : premises.airlock;
}

/** What a kind of tile is called here, and how it looks. A secret door gives the wall. */
export function tileIn(premises: WreckOrRuin, kind: TileKind): Tile {
  return isRuin(premises) ? ruinTile(premises.environment, kind) : TILES[kind];
}

/** A ruin as it is first found. */
export interface FoundRuin extends Ruin, Contents {}
