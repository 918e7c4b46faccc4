import type { Level, LevelOrder } from "./types.ts";

export function levelOf({ place }: LevelOrder): Level {
  throw new Error(`there is no layout for ${place.branch}`);
}
