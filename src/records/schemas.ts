/**
 * The generators' public JSON, defined once. Code that makes records imports only the types, so that
 * generating never loads a schema.
 */
import { type InferOutput, union } from "valibot";
import { dungeonRecord, type layoutRecord, seedlessLayout } from "./schemas/dungeon.ts";
import { type armour, armourRecord, type weapon, weaponRecord } from "./schemas/gear.ts";
import { mineRecord } from "./schemas/mine.ts";
import { nameRecord } from "./schemas/names.ts";
import type { tileMap } from "./schemas/parts.ts";
import { type playerShip, printedShip, type shipItem, type shipRecord } from "./schemas/ship.ts";
import { skyRecord } from "./schemas/sky.ts";
import { galaxyRecord, type place, systemRecord } from "./schemas/space.ts";
import { type building, type interior, townRecord } from "./schemas/town.ts";

/** The record that each command prints. */
export const SCHEMAS = {
  names: nameRecord,
  weapons: weaponRecord,
  armour: armourRecord,
  ship: printedShip,
  galaxy: galaxyRecord,
  system: systemRecord,
  town: townRecord,
  sky: skyRecord,
  dungeon: union([dungeonRecord, seedlessLayout]),
  mine: mineRecord,
};

export type TileMap = InferOutput<typeof tileMap>;
export type WeaponFields = InferOutput<typeof weapon>;
export type ArmourFields = InferOutput<typeof armour>;
export type ShipItem = InferOutput<typeof shipItem>;
export type PlaceFields = InferOutput<typeof place>;
export type BuildingFields = InferOutput<typeof building>;
export type InteriorFields = InferOutput<typeof interior>;

export type NameRecord = InferOutput<typeof nameRecord>;
export type WeaponRecord = InferOutput<typeof weaponRecord>;
export type ArmourRecord = InferOutput<typeof armourRecord>;
export type ShipRecord = InferOutput<typeof shipRecord>;
export type PlayerShipRecord = InferOutput<typeof playerShip>;
export type GalaxyRecord = InferOutput<typeof galaxyRecord>;
export type SystemRecord = InferOutput<typeof systemRecord>;
export type TownRecord = InferOutput<typeof townRecord>;
export type SkyRecord = InferOutput<typeof skyRecord>;
export type DungeonRecord = InferOutput<typeof dungeonRecord>;
export type LayoutRecord = InferOutput<typeof layoutRecord>;
export type MineRecord = InferOutput<typeof mineRecord>;
