import { TILES } from "../content/tiles.ts";
import type { Point } from "../core/geometry.ts";
import type { Seed } from "../core/seed.ts";
import type { Deck } from "../world/derelict/deck.ts";
import type { Derelict } from "../world/derelict/derelict.ts";
import { tipOffDerelict } from "../world/derelict/generate.ts";
import { itemName, itemValue } from "../world/gear/describe.ts";
import type { Item, Stack } from "../world/gear/item.ts";
import { armourFields, weaponFields } from "./gear.ts";
import type { ShipItem, ShipRecord, TileMap } from "./schemas.ts";
import { stamp } from "./stamp.ts";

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
    map: tileMap(derelict.deck),
    airlock: { x: derelict.airlock.x, y: derelict.airlock.y },
    rooms: derelict.rooms.map(({ x, y, width, height, kind }) => ({ x, y, width, height, kind })),
    monsters: derelict.monsters.map(({ x, y, kind }) => ({ x, y, kind })),
    items: derelict.items.map(shipItem),
  };
}

/** The legend has just the tiles that are on this map. */
function tileMap({ width, height, rows }: Deck): TileMap {
  const used = new Set(rows.join(""));
  const legend = Object.values(TILES)
    .filter(({ code }) => used.has(code))
    .map(({ code, name, walkable }) => [code, { name, walkable }]);
  return { width, height, rows, legend: Object.fromEntries(legend) };
}

function shipItem({ x, y, item, count }: Point & Stack): ShipItem {
  const { category, kind } = item;
  const value = itemValue(item);
  return { x, y, name: itemName(item), category, kind, count, value, ...particulars(item) };
}

function particulars(item: Item): Pick<ShipItem, "gear" | "title"> {
  if (item.category === "weapon") return { gear: weaponFields(item) };
  if (item.category === "armour") return { gear: armourFields(item) };
  return item.category === "artifact" ? { title: item.title } : {};
}
