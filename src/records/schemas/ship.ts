import * as v from "valibot";
import { CATEGORIES } from "../../content/items.ts";
import { ROOMS } from "../../content/rooms.ts";
import { namesOf } from "../../core/tables.ts";
import { SHIPBOARD } from "../../world/derelict/lurkers.ts";
import { armour, weapon } from "./gear.ts";
import {
  AT,
  about,
  BOX,
  cell,
  danger,
  hull,
  people,
  positive,
  STAMP,
  text,
  tileMap,
  titled,
  whole,
} from "./parts.ts";

export const shipItem = titled(
  "ShipItem",
  v.object({
    ...AT,
    name: text,
    category: v.picklist(namesOf(CATEGORIES).filter((category) => category !== "keepsake")),
    kind: text,
    count: about("How many lie here.", positive),
    title: v.optional(about("Artifacts only: the name that identifying it reveals.", text)),
    value: about("Of one, in credits.", whole),
    gear: v.optional(about("Weapons and armour only.", v.union([weapon, armour]))),
  }),
);

const room = titled("ShipRoom", v.object({ ...BOX, kind: v.picklist(namesOf(ROOMS)) }));
const monster = titled("Monster", v.object({ ...AT, kind: v.picklist(SHIPBOARD) }));

export const shipRecord = about(
  "A derelict, as it is first found.",
  v.object({
    n: about("Which tip-off leads to it; or, with `wreck`, the number of its system.", positive),
    wreck: v.optional(about("Its id, if it was asked for by one.", text)),
    name: text,
    people,
    hull,
    danger,
    logs: about("Their text, in the order written.", v.array(text)),
    map: tileMap,
    airlock: about("Where you board.", cell),
    rooms: about("The box of each room's floor.", v.array(room)),
    monsters: v.array(monster),
    items: v.array(shipItem),
    ...STAMP,
  }),
);

export const playerShip = about(
  "A derelict for players: its monsters, items and logs are empty lists.",
  v.object({ ...shipRecord.entries, danger: about("Kept back.", v.null()) }),
);

/** As the command line prints it, where `--player` may have kept the danger back. */
export const printedShip = about(
  "A derelict, as it is first found.",
  v.object({
    ...shipRecord.entries,
    danger: about("Null with --player.", v.nullable(danger)),
  }),
);
