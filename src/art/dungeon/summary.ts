import { ENVIRONMENTS } from "../../content/dungeons.ts";
import { counted, grouped } from "../../core/words.ts";
import { countsOf } from "../../world/dungeon/layout.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";

export function titleOf({ name }: Dungeon): string {
  return name ?? "Dungeon";
}

/** What a heading says of a dungeon, a phrase at a time. */
export function summaryOf({ width, layout, environment, structure }: Dungeon): string[] {
  const size = `${grouped(width)} by ${grouped(width)}`;
  const floors = counted(countsOf(layout).floors, "open tile");
  return structure ? [ENVIRONMENTS[environment].name, structure, size, floors] : [size, floors];
}
