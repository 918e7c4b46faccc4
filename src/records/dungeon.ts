import { ALL_ENVIRONMENTS, ENVIRONMENTS } from "../content/dungeons.ts";
import type { Seed } from "../core/seed.ts";
import { dungeonOf } from "../world/dungeon/dungeon.ts";
import { countsOf } from "../world/dungeon/layout.ts";
import { withoutSecrets } from "../world/dungeon/secrets.ts";
import type { Dungeon } from "../world/dungeon/types.ts";
import type { DungeonRecord, LayoutRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

/** A universe's dungeon, counting from 1. */
export function dungeon(seed: Seed, id: number, isForPlayers = false): DungeonRecord {
  const made = dungeonOf(seed, id);
  return {
    id,
    name: made.name,
    environment: ALL_ENVIRONMENTS.indexOf(made.environment),
    environmentName: ENVIRONMENTS[made.environment].name,
    structure: made.structure,
    ...layoutFields(made, isForPlayers),
    ...stamp(seed),
  };
}

/** As much of the record as a layout carries. */
export function layoutFields(whole: Dungeon, isForPlayers = false): LayoutRecord {
  const { width, layout } = isForPlayers ? withoutSecrets(whole) : whole;
  const { doors, points, floors } = countsOf(layout);
  const size = width * width;
  return { width, size, layout, numDoors: doors, numPoints: points, numFloors: floors };
}
