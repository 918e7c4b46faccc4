/** What the generators return. The published declarations spell these out from their schemas. */
export type { DungeonRecord } from "../records/dungeon-schema.ts";
export type {
  ArmourRecord,
  GalaxyRecord,
  NameRecord,
  ShipRecord,
  SystemRecord,
  TownRecord,
  WeaponRecord,
} from "../records/schemas.ts";
