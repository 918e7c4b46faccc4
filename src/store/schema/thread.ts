import * as v from "valibot";
import { ALL_PARTS } from "../../content/thread/parts.ts";
import {
  type Appointment,
  type Chapter,
  INSIGHTS,
  type Search,
  type Tally,
  type Thread,
} from "../../game/thread/state.ts";
import { between, DAY, listOf, objectOf, TALLY, TEXT } from "./parts.ts";

const MAX_CHAPTERS = 40;
const DEGREES = between(0, 360);

const SEARCH = objectOf<Search>({
  insight: v.picklist(INSIGHTS),
  hasMetKeeper: v.boolean(),
  wreckId: v.nullable(TEXT),
  hasToken: v.boolean(),
  barredUntil: DAY,
});

export const THREAD = objectOf<Thread>({
  begunDay: v.nullable(DAY),
  foundDays: listOf(DAY, ALL_PARTS.length),
  search: SEARCH,
  appointment: v.nullable(
    objectOf<Appointment>({
      day: DAY,
      toleranceDeg: DEGREES,
      separationDeg: DEGREES,
      sign: TEXT,
    }),
  ),
  epilogue: v.nullable(listOf(objectOf<Chapter>({ heading: TEXT, text: TEXT }), MAX_CHAPTERS)),
  tally: objectOf<Tally>({
    jumps: TALLY,
    tows: TALLY,
    rescues: TALLY,
    ruinDeaths: TALLY,
    readings: TALLY,
    missed: TALLY,
  }),
});
