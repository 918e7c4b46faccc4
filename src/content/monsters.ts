import { namesOf, tableOf } from "../core/tables.ts";
import { CREATURES } from "./monsters/creatures.ts";
import type { MonsterEntry } from "./monsters/entry.ts";
import { MACHINES } from "./monsters/machines.ts";
import { REVENANTS } from "./monsters/revenants.ts";
import { NATIVES } from "./monsters/ruins.ts";

export const MONSTERS = tableOf<MonsterEntry>()({
  ...CREATURES,
  ...MACHINES,
  ...REVENANTS,
  ...NATIVES,
});

export type MonsterKind = keyof typeof MONSTERS;
export const ALL_MONSTERS = namesOf(MONSTERS);
