/** What the generators return. The published declarations spell these out from their schemas. */
export type {
  ArmourRecord,
  DungeonRecord,
  GalaxyRecord,
  LayoutRecord,
  MineRecord,
  NameRecord,
  PlayerShipRecord,
  ShipRecord,
  SkyRecord,
  SystemRecord,
  TownRecord,
  WeaponRecord,
} from "../records/schemas.ts";
