/** The schema for the level that the hero is on, and the things in it. */
import * as v from "valibot";
import { MARKS } from "../../content/vault/conditions.ts";
import { isClearCode } from "../../content/vault/terrain.ts";
import { codeAt } from "../../game/vault/ground.ts";
import type { Floor, KeptFloor, Noted } from "../../game/vault/state.ts";
import type { Place } from "../../world/pack/types.ts";
import type { Creature, Item, Lying, Room, Secret, Stair, Trap } from "../../world/vault/types.ts";
import { areDistinct, areWithin, isSized } from "./grids.ts";
import { type Fields, listOf, objectOf, POSITIVE, TALLY, TEXT, WHOLE } from "./parts.ts";
import {
  AT,
  BOX,
  CHART_ROWS,
  COUNTED,
  FLAG,
  farCornerOf,
  MARK_LIST,
  MAX_CELLS,
  MAX_THINGS,
  POINT,
  SIZE,
  TERRAIN_ROWS,
} from "./vault-parts.ts";

export const PLACE = objectOf<Place>({ branch: TEXT, depth: COUNTED });

export const ITEM_FIELDS: Fields<Item> = {
  kind: TEXT,
  count: TALLY,
  plus: WHOLE,
  damagePlus: WHOLE,
  armour: WHOLE,
  charges: TALLY,
  isCursed: FLAG,
  isProtected: FLAG,
  isKnown: FLAG,
  wasCarried: FLAG,
};
const ITEM = objectOf<Item>(ITEM_FIELDS);

const CREATURE = objectOf<Creature>({
  ...AT,
  id: TALLY,
  kind: TEXT,
  level: COUNTED,
  health: POSITIVE,
  fullHealth: POSITIVE,
  accuracy: WHOLE,
  evasion: WHOLE,
  armour: WHOLE,
  speed: TALLY,
  xp: TALLY,
  isAwake: FLAG,
  marks: MARK_LIST,
  disguise: v.nullable(ITEM),
  carried: listOf(ITEM, MAX_THINGS),
  goal: v.nullable(POINT),
  grip: TALLY,
  magic: TALLY,
  fullMagic: TALLY,
  fading: v.record(v.picklist(MARKS), TALLY),
  wielded: v.nullable(TALLY),
  worn: v.nullable(TALLY),
});

const ROOM = objectOf<Room>({
  ...BOX,
  isLit: FLAG,
  isMaze: FLAG,
  isTreasury: FLAG,
  exits: listOf(POINT, MAX_THINGS),
});

const SECRET = objectOf<Secret>({ ...AT, terrain: v.picklist(["doorway", "passage"]) });
const STAIR = objectOf<Stair>({ ...AT, up: v.nullable(PLACE), down: v.nullable(PLACE) });

const CONTENTS: Fields<Omit<Floor, "rows" | "chart">> = {
  place: PLACE,
  ...SIZE,
  rooms: listOf(ROOM, MAX_THINGS),
  secrets: listOf(SECRET, MAX_THINGS),
  traps: listOf(objectOf<Trap>({ ...AT, kind: TEXT, isFound: FLAG }), MAX_THINGS),
  stairs: listOf(STAIR, MAX_THINGS),
  things: listOf(objectOf<Lying>({ ...AT, item: ITEM }), MAX_THINGS),
  noted: listOf(objectOf<Noted>({ ...AT, item: ITEM, isSensed: FLAG }), MAX_THINGS),
  creatures: listOf(CREATURE, MAX_THINGS),
  start: POINT,
};

const PACKED = v.pipe(v.string(), v.maxLength(2 * MAX_CELLS));

export const FLOOR = objectOf<Floor>({ ...CONTENTS, rows: TERRAIN_ROWS, chart: CHART_ROWS });
export const KEPT_FLOOR = objectOf<KeptFloor>({
  ...CONTENTS,
  packedRows: PACKED,
  packedChart: PACKED,
});

/** Whether its maps are of its size, and all that is on it has somewhere to be. */
export function isSoundFloor(floor: Floor): boolean {
  const { rows, chart, rooms, secrets, traps, stairs, things, noted, creatures, start } = floor;
  const goals = creatures.flatMap(({ goal }) => goal ?? []);
  const ofRooms = rooms.flatMap((room) => [farCornerOf(room), ...room.exits]);
  return (
    isSized(rows, floor) &&
    isSized(chart, floor) &&
    areWithin(floor, [start, ...ofRooms, ...goals, ...secrets, ...traps, ...things, ...noted]) &&
    [...stairs, ...creatures].every((cell) => isClearCode(codeAt(rows, cell))) &&
    areDistinct(creatures.map(({ id }) => id))
  );
}

export function itemsOn({ things, noted, creatures }: Floor | KeptFloor): Item[] {
  return [
    ...[...things, ...noted].map(({ item }) => item),
    ...creatures.flatMap(({ carried, disguise }) => (disguise ? [...carried, disguise] : carried)),
  ];
}
