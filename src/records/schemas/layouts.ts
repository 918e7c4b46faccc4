/** The small dungeons' records as they are published: described, and open to new fields. */
import * as v from "valibot";
import { DUNGEON_SCHEMA } from "../dungeon-schema.ts";
import { about, STAMP } from "./parts.ts";

const [{ entries: generated }, { entries: read }] = DUNGEON_SCHEMA.options;

const LAYOUT = {
  width: about("In tiles. The map is square.", read.width),
  size: about("The width squared.", read.size),
  layout: about(
    "Row by row: X is wall, a space floor, D a door, i a point of interest.",
    read.layout,
  ),
  numDoors: read.numDoors,
  numPoints: about("Points of interest.", read.numPoints),
  numFloors: about("Every open tile, doors and points among them.", read.numFloors),
};

export const dungeonRecord = about(
  "A small, square dungeon.",
  v.object({
    ...generated,
    environment: about("The number of `environmentName`, from 0.", generated.environment),
    ...LAYOUT,
    ...STAMP,
  }),
);

/** It has no seed, so that a faulty generated record can't pass for one of these. */
export const layoutRecord = about(
  "A layout read by --from.",
  v.object({ ...LAYOUT, seed: v.optional(v.never()) }),
);
