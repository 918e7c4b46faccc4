import { ALL_ENVIRONMENTS, ENVIRONMENTS } from "../content/dungeons.ts";
import type { Seed } from "../core/seed.ts";
import { type Dungeon, dungeonOf } from "../world/dungeon/dungeon.ts";
import { countsOf } from "../world/dungeon/layout.ts";
import type { DungeonRecord, LayoutRecord } from "./dungeon-schema.ts";
import { stamp } from "./stamp.ts";

/** A universe's dungeon, counting from 1. */
export function dungeon(seed: Seed, id: number): DungeonRecord {
  const made = dungeonOf(seed, id);
  return {
    id,
    name: made.name,
    environment: ALL_ENVIRONMENTS.indexOf(made.environment),
    environmentName: ENVIRONMENTS[made.environment].name,
    structure: made.structure,
    ...layoutFields(made),
    ...stamp(seed),
  };
}

/** As much of the record as a layout carries. */
export function layoutFields({ width, layout }: Dungeon): LayoutRecord {
  const { doors, points, floors } = countsOf(layout);
  const size = width * width;
  return { width, size, layout, numDoors: doors, numPoints: points, numFloors: floors };
}
