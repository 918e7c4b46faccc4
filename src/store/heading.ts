/** A save's first line, which tells the list of characters all that it needs without the rest. */
import fs from "node:fs";
import * as v from "valibot";
import { PEOPLES } from "../content/peoples.ts";
import { EDITION } from "../core/seed.ts";
import { namesOf } from "../core/tables.ts";
import type { Progress } from "../game/guide/progress.ts";
import type { PlaceNames } from "../game/voyage/place-names.ts";
import type { Captain } from "../game/voyage/voyage.ts";
import { ifPossible, withFile } from "./disk/files.ts";
import { markOf, SAVE_FORMAT } from "./migrations.ts";
import { between, objectOf, TALLY, TEXT } from "./schema/parts.ts";
import { PROGRESS } from "./schema/progress.ts";

const { O_RDONLY, O_NONBLOCK } = fs.constants;
const MAX_HEADING_BYTES = 16 * 1024;
const LINE_END = ",\n";

/** It only repeats what the rest of the save says, and no game is ever loaded from it. */
export interface Summary {
  captain: Captain;
  day: number;
  credits: number;
  bearings: PlaceNames;
  progress: Progress;
}

export interface Heading {
  playedAt: Date;
  summary: Summary;
}

const HEADING = v.object({
  format: v.literal(SAVE_FORMAT.name),
  version: v.custom((version) => version === markOf(SAVE_FORMAT).version),
  edition: v.literal(EDITION),
  playedAt: v.pipe(v.string(), v.toDate()),
  summary: objectOf<Summary>({
    captain: objectOf<Captain>({ name: TEXT, people: v.picklist(namesOf(PEOPLES)), ship: TEXT }),
    day: between(0),
    credits: TALLY,
    bearings: objectOf<PlaceNames>({
      wreck: v.optional(TEXT),
      city: v.optional(TEXT),
      place: TEXT,
      placeType: v.picklist(["planet", "moon", "belt", "station"]),
      isLanded: v.boolean(),
    }),
    progress: PROGRESS,
  }),
  bytesAfter: TALLY,
});

/** The line opens a JSON object, which the `bytesAfter` it go on with and close. */
export function headingFor({ playedAt, summary }: Heading, bytesAfter: number): Buffer {
  const marks = { ...markOf(SAVE_FORMAT), edition: EDITION };
  const object = JSON.stringify({ ...marks, playedAt, summary, bytesAfter });
  return Buffer.from(object.slice(0, -1) + LINE_END);
}

/** Undefined unless the file is of this version, and still as long as it was written. */
export function readHeading(path: string): Heading | undefined {
  return ifPossible(() => withFile(path, O_RDONLY | O_NONBLOCK, headingIn));
}

function headingIn(file: number): Heading | undefined {
  const stats = fs.fstatSync(file);
  if (!stats.isFile()) return undefined;
  const room = Buffer.allocUnsafe(MAX_HEADING_BYTES);
  const start = room.subarray(0, fs.readSync(file, room));
  const end = start.indexOf(LINE_END);
  if (end < 0) return undefined;
  const heading = v.parse(HEADING, JSON.parse(`${start.toString("utf8", 0, end)}}`));
  return end + LINE_END.length + heading.bytesAfter === stats.size ? heading : undefined;
}
