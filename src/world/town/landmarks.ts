import { LANDMARKS, type LandmarkKind } from "../../content/town/buildings.ts";
import { namesOf } from "../../core/tables.ts";
import type { Building, Town } from "./types.ts";

export type Landmark = Building & { kind: LandmarkKind };

/** The buildings that a city's maps name, in the order that they list them. */
export function landmarksOf({ buildings }: Town): Landmark[] {
  return namesOf(LANDMARKS).flatMap((kind) =>
    buildings.filter((each) => each.kind === kind).map((each) => ({ ...each, kind })),
  );
}
