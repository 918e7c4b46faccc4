import { ALL_ARMOUR } from "../content/armour.ts";
import { ALL_CONDITIONS } from "../content/items.ts";
import { NAME_KINDS } from "../content/names/tongue.ts";
import { ALL_PEOPLES } from "../content/peoples.ts";
import { ALL_WEAPONS } from "../content/weapons.ts";
import { dungeon as dungeonRecord, layoutFields } from "../records/dungeon.ts";
import { galaxy as galaxyRecord } from "../records/galaxy.ts";
import { armour as armourRecords, weapons as weaponRecords } from "../records/gear.ts";
import { mineFloor } from "../records/mine.ts";
import { names as nameRecords } from "../records/names.ts";
import { shipForPlayers, systemForPlayers } from "../records/players.ts";
import { ship as shipRecord } from "../records/ship.ts";
import { sky as skyRecord } from "../records/sky.ts";
import { system as systemRecord } from "../records/system.ts";
import { town as townRecord } from "../records/town.ts";
import { wreck as wreckRecord } from "../records/wreck.ts";
import { findCity, findSystem, findWreck } from "./find.ts";
import { dungeonsIn } from "./layouts.ts";
import { MINE_READERS } from "./mines.ts";
import type {
  ArmourOptions,
  DungeonOptions,
  GalaxyOptions,
  LayoutOptions,
  MineOptions,
  NamesOptions,
  ShipOptions,
  SkyOptions,
  SystemOptions,
  TownOptions,
  WeaponsOptions,
} from "./options.ts";
import * as read from "./read.ts";
import type {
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
} from "./records.ts";

const SEEDED = { seed: read.seed };
const COUNTED = { ...SEEDED, count: read.count };
const GEAR = { ...COUNTED, condition: read.oneOf(ALL_CONDITIONS) };
const NUMBERED = { ...SEEDED, n: read.index };
const WITH_SECRETS = { ...NUMBERED, player: read.flag };

/** Names of people, ships, places, stars or artifacts. */
export function names(options: NamesOptions = {}): NameRecord[] {
  const { seed, ...query } = read.options(options, {
    ...COUNTED,
    culture: read.oneOf(ALL_PEOPLES),
    kind: read.oneOf(NAME_KINDS),
    unique: read.flag,
  });
  return Array.from(nameRecords(seed, query), owned);
}

/** Weapons, as they are found aboard wrecks. */
export function weapons(options: WeaponsOptions = {}): WeaponRecord[] {
  const { seed, ...query } = read.options(options, { ...GEAR, kind: read.oneOf(ALL_WEAPONS) });
  return Array.from(weaponRecords(seed, query), owned);
}

/** Armour, as it is found aboard wrecks. */
export function armour(options: ArmourOptions = {}): ArmourRecord[] {
  const { seed, ...query } = read.options(options, { ...GEAR, kind: read.oneOf(ALL_ARMOUR) });
  return Array.from(armourRecords(seed, query), owned);
}

/** A derelict, with its map, monsters, loot and logs. */
export function ship(options?: ShipOptions & { player?: false | undefined }): ShipRecord;
/** A derelict without what players are to find for themselves. */
export function ship(options: ShipOptions & { player: true }): PlayerShipRecord;
export function ship(options?: ShipOptions): ShipRecord | PlayerShipRecord;
export function ship(options: ShipOptions = {}): ShipRecord | PlayerShipRecord {
  const { seed, n, wreck, player } = read.options(options, { ...WITH_SECRETS, wreck: read.id });
  if (wreck !== undefined && options.n !== undefined) {
    throw new TypeError("give n or wreck, not both; a wreck's id names its system");
  }
  const found = wreck === undefined ? undefined : findWreck(seed, wreck);
  const record = found ? wreckRecord(seed, found.n, found.beacon) : shipRecord(seed, n);
  return owned(player ? shipForPlayers(record) : record);
}

/** The star map: every system, its lanes and who holds it. */
export function galaxy(options: GalaxyOptions = {}): GalaxyRecord {
  return owned(galaxyRecord(read.options(options, SEEDED).seed));
}

/** A star system on a day: its worlds, their surveys, and the wrecks calling. */
export function system(options: SystemOptions = {}): SystemRecord {
  const { seed, n, day, player } = read.options(options, { ...WITH_SECRETS, day: read.day });
  const record = systemRecord(findSystem(seed, n), day);
  return owned(player ? systemForPlayers(record) : record);
}

/** A city, with its map, quarters and buildings. It throws where there is none. */
export function town(options: TownOptions = {}): TownRecord {
  const { seed, n, place, ...query } = read.options(options, {
    ...NUMBERED,
    place: read.id,
    day: read.day,
    inside: read.flag,
  });
  const found = findSystem(seed, n);
  return owned(townRecord(found, findCity(found, place), query));
}

/** A system's almanac: its signs, the events of some days, and what each people makes of them. */
export function sky(options: SkyOptions = {}): SkyRecord {
  const { seed, n, ...period } = read.options(options, {
    ...NUMBERED,
    day: read.day,
    days: read.days,
  });
  return owned(skyRecord(findSystem(seed, n), period));
}

/** A small, square dungeon. */
export function dungeon(options: DungeonOptions = {}): DungeonRecord {
  const { seed, n, player } = read.options(options, WITH_SECRETS);
  return owned(dungeonRecord(seed, n, player));
}

/** A floor of a mine. It goes by a name, and takes no seed. */
export function mine(options: MineOptions = {}): MineRecord {
  const { name, size, path, player } = read.options(options, MINE_READERS);
  return owned(mineFloor({ name, ...size }, path, player));
}

/** Counts anyone's dungeons. The text holds layouts as bare lines, as drawn grids or in JSON. */
export function readLayouts(text: string, options: LayoutOptions = {}): LayoutRecord[] {
  const { player } = read.options(options, { player: read.flag });
  return dungeonsIn(read.text(text, "the text")).map((found) => layoutFields(found, player));
}

/** A record may share parts with a cached world. Its JSON shares nothing, and is what is printed. */
function owned<Made>(record: Made): Made {
  return JSON.parse(JSON.stringify(record));
}
