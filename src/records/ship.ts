import { TILES } from "../content/tiles.ts";
import type { Point } from "../core/geometry.ts";
import type { Seed } from "../core/seed.ts";
import type { Derelict } from "../world/derelict/derelict.ts";
import { tipOffDerelict } from "../world/derelict/generate.ts";
import { itemName, itemValue } from "../world/gear/describe.ts";
import type { Item, Stack } from "../world/gear/item.ts";
import { armourFields, weaponFields } from "./gear.ts";
import type { ShipItem, ShipRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";
import { tileMap } from "./tile-map.ts";

/** The `n`th derelict that a tip-off leads to in this universe, counting from 1. */
export function ship(seed: Seed, n: number): ShipRecord {
  return { n, ...shipFields(tipOffDerelict(seed, n)), ...stamp(seed) };
}

export function shipFields(derelict: Derelict): Omit<ShipRecord, "n" | "edition" | "seed"> {
  return {
    name: derelict.name,
    people: derelict.people,
    hull: derelict.hull,
    danger: derelict.danger,
    logs: derelict.logs.map((log) => log.text),
    map: tileMap(derelict.deck, Object.values(TILES)),
    airlock: { x: derelict.airlock.x, y: derelict.airlock.y },
    rooms: derelict.rooms.map(({ x, y, width, height, kind }) => ({ x, y, width, height, kind })),
    monsters: derelict.monsters.map(({ x, y, kind }) => ({ x, y, kind })),
    items: derelict.items.map(shipItem),
  };
}

function shipItem({ x, y, item, count }: Point & Stack): ShipItem {
  const { category, kind } = item;
  if (category === "keepsake") throw new Error("no derelict is generated with a keepsake aboard");
  const value = itemValue(item);
  return { x, y, name: itemName(item), category, kind, count, value, ...particulars(item) };
}

function particulars(item: Item): Pick<ShipItem, "gear" | "title"> {
  if (item.category === "weapon") return { gear: weaponFields(item) };
  if (item.category === "armour") return { gear: armourFields(item) };
  return item.category === "artifact" ? { title: item.title } : {};
}
