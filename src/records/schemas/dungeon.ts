/** A small dungeon's record, and as much of it as anyone's layout carries. */
import * as v from "valibot";
import {
  ALL_ENVIRONMENTS,
  ALL_STRUCTURES,
  ENVIRONMENTS,
  MAX_LAYOUT_WIDTH,
} from "../../content/dungeons.ts";
import { about, positive, STAMP, text, whole } from "./parts.ts";

const LAYOUT = {
  width: about("In tiles. The map is square.", v.pipe(positive, v.maxValue(MAX_LAYOUT_WIDTH))),
  size: about("The width squared.", positive),
  layout: about("Row by row: X is wall, a space floor, D a door, i a point of interest.", text),
  numDoors: whole,
  numPoints: about("Points of interest.", whole),
  numFloors: about("Every open tile, doors and points among them.", whole),
};

export const dungeonRecord = about(
  "A small, square dungeon.",
  v.object({
    id: positive,
    name: text,
    environment: about(
      "The number of `environmentName`, from 0.",
      v.pipe(whole, v.maxValue(ALL_ENVIRONMENTS.length - 1)),
    ),
    environmentName: v.picklist(Object.values(ENVIRONMENTS).map(({ name }) => name)),
    structure: v.picklist(ALL_STRUCTURES),
    ...LAYOUT,
    ...STAMP,
  }),
);

export const layoutRecord = about("A layout that was read.", v.object(LAYOUT));

/** It has no seed, so that a faulty generated record can't pass for one of these. */
export const seedlessLayout = about(
  "A layout read by --from.",
  v.object({ ...LAYOUT, seed: v.optional(v.never()) }),
);
