/** The schema for a wreck's fabric. What it can't name becomes something plain and passable. */
import * as v from "valibot";
import { MAX_DANGER } from "../../content/dangers.ts";
import { HULLS } from "../../content/hulls.ts";
import { ROOMS } from "../../content/rooms.ts";
import { TILES, tileKindOf } from "../../content/tiles.ts";
import { inBounds, type Point, type Size } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Deck, tileAt } from "../../world/derelict/deck.ts";
import {
  PLATE_ROLES,
  type Plate,
  type Room,
  type ShipLog,
  type Wreck,
} from "../../world/derelict/derelict.ts";
import { areWithin, isSized } from "./grids.ts";
import { peopleSchema } from "./items.ts";
import { between, listOf, objectOf, type Schema, TEXT, wholeBetween } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

const MAX_SIDE = 400;
const MAX_ROOMS = 500;
/** Corridors cross, so rooms may overlap; but not many times over the whole deck. */
const MAX_ROOM_COVER = 2;
const MAX_LOGS = 100;
const MAX_PLATES = 200;
const MAX_CORNERS = 400;

const SIDE = wholeBetween(1, MAX_SIDE);
export const CELL = { x: wholeBetween(0, MAX_SIDE), y: wholeBetween(0, MAX_SIDE) };
export const ROWS = listOf(v.pipe(v.string(), v.maxLength(MAX_SIDE)), MAX_SIDE);

/** Fins and nozzles may reach off the deck. */
const REACH = between(-MAX_SIDE, 2 * MAX_SIDE);
const PLATE = objectOf<Plate>({
  role: v.picklist(PLATE_ROLES),
  outline: v.pipe(listOf(objectOf<Point>({ x: REACH, y: REACH }), MAX_CORNERS), v.minLength(3)),
});

/** What a wreck and the record of boarding it have in common. */
export function wreckIdentity(unknowns: Unknowns) {
  return {
    name: TEXT,
    people: peopleSchema(unknowns),
    hull: unknowns.nameIn(HULLS, "hull", "hauler"),
    danger: wholeBetween(1, MAX_DANGER),
  };
}

export function wreckSchema(unknowns: Unknowns): Schema<Wreck> {
  const kind = unknowns.nameIn(ROOMS, "room", "corridor");
  return v.pipe(
    objectOf<Wreck>({
      ...wreckIdentity(unknowns),
      deck: deckSchema(unknowns),
      plates: listOf(PLATE, MAX_PLATES),
      rooms: listOf(objectOf<Room>({ ...CELL, width: SIDE, height: SIDE, kind }), MAX_ROOMS),
      airlock: objectOf<Point>(CELL),
      logs: listOf(objectOf<ShipLog>({ ...CELL, text: TEXT }), MAX_LOGS),
    }),
    v.check(fitsItsDeck),
  );
}

export function deckSchema(unknowns: Unknowns): Schema<Deck> {
  const known = (code: string) =>
    tileKindOf(code) ? code : unknowns.replace("tile", code, TILES.floor.code);
  return v.pipe(
    objectOf<Deck>({ width: SIDE, height: SIDE, rows: ROWS }),
    v.check((deck) => isSized(deck.rows, deck)),
    v.transform((deck) => ({ ...deck, rows: deck.rows.map((row) => row.replace(/./gs, known)) })),
  );
}

function fitsItsDeck({ deck, rooms, airlock, logs }: Wreck): boolean {
  return (
    tileAt(deck, airlock.x, airlock.y).walkable &&
    areWithin(deck, logs) &&
    rooms.every(({ x, y, width, height }) => inBounds(deck, x + width - 1, y + height - 1)) &&
    sumOf(rooms, areaOf) <= MAX_ROOM_COVER * areaOf(deck)
  );
}

function areaOf({ width, height }: Size): number {
  return width * height;
}
