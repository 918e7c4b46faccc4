import type { Derelict } from "../../world/derelict/derelict.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import type { Mine, MineFloor } from "../../world/mine/types.ts";
import type { Galaxy, StarSystem } from "../../world/space/types.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";

/** One thing that a picture or a tile map can be made of. */
export type Subject =
  | { kind: "ship"; derelict: Derelict }
  | { kind: "town"; town: Town; weather: Weather }
  | { kind: "dungeon"; dungeon: Dungeon }
  | { kind: "mine"; mine: Mine; floor: MineFloor }
  | { kind: "galaxy"; galaxy: Galaxy }
  | { kind: "system"; system: StarSystem; day: number }
  | { kind: "sky"; system: StarSystem; day: number; days: number };

export interface ExportOptions {
  /** Says where it came from: "wreck 2 of seed 1312". It may hold a user's text. */
  caption: string;
  /** In pixels: the width of a cell, or the side of a square. Each export has its own default. */
  cellSize: number | undefined;
  /** Leaves out monsters, items and secrets. */
  isForPlayers: boolean;
}

const MAX_MEGAPIXELS = 100;

/** A picture too large to make. The message is fit to show. */
export class TooLargeError extends Error {}

/** Call before allocating anything for a picture. */
export function checkPictureSize(width: number, height: number): void {
  const megapixels = (width * height) / 1e6;
  if (megapixels <= MAX_MEGAPIXELS) return;
  const size = `${Math.round(width)}x${Math.round(height)}`;
  throw new TooLargeError(`a picture of ${size} is over the limit of ${MAX_MEGAPIXELS} megapixels`);
}
