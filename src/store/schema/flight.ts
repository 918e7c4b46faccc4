/** The schemas for flight at a place, and for the rocks that have been worked. */
import * as v from "valibot";
import { ORES } from "../../content/ores.ts";
import type { Point } from "../../core/geometry.ts";
import type { Craft, Flight, Nugget, Rock, Working } from "../../game/flight/state.ts";
import { MAX_GRAIN, ROCK_SIZES } from "../../world/space/locale-rocks.ts";
import {
  between,
  listOf,
  objectOf,
  peek,
  type Schema,
  TALLY,
  TEXT,
  wholeBetween,
} from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";

const MAX_BODIES = 5000;
const MAX_WORKINGS = 50_000;

const COORDINATE = between(-1000, 1000);
const SPEED = between(-100, 100);
const BODY = { x: COORDINATE, y: COORDINATE, velocity: objectOf<Point>({ x: SPEED, y: SPEED }) };
const CRAFT = objectOf<Craft>({ ...BODY, heading: between(-2 * Math.PI, 2 * Math.PI) });
const WORKING = objectOf<Working>({
  system: wholeBetween(1),
  place: TEXT,
  lode: TALLY,
  day: between(0),
});

export const WORKINGS = listOf(WORKING, MAX_WORKINGS);

export function flightSchema(unknowns: Unknowns): Schema<Flight> {
  const ore = unknowns.nameIn(ORES, "ore", "iron");
  const ofKnownOre = <T>(schema: Schema<T>) =>
    unknowns.dropping("ore", (input) => missingFrom(ORES, peek(input, "ore")), schema);
  const rock = objectOf<Rock>({
    ...BODY,
    size: v.picklist(ROCK_SIZES),
    ore,
    grain: wholeBetween(0, MAX_GRAIN),
    wear: between(0, 1),
    lode: v.nullable(TALLY),
  });
  return objectOf<Flight>({
    craft: CRAFT,
    rocks: listOf(ofKnownOre(rock), MAX_BODIES),
    nuggets: listOf(ofKnownOre(objectOf<Nugget>({ ...BODY, ore })), MAX_BODIES),
  });
}
