import type { ArmourRecord, NameRecord, WeaponRecord } from "./records.ts";

interface Seeded {
  /**
   * A whole number from 0 to 2^64-1, or any text. Past 2^53, write it as a string or a bigint.
   * Left out, it is random, and each record says what it was.
   */
  seed?: string | bigint | number | undefined;
}

interface Counted extends Seeded {
  /** How many: 20 unless given. A list is the start of any longer one. */
  count?: number | undefined;
}

export interface NamesOptions extends Counted {
  /** Left out, the peoples are mixed. */
  culture?: NameRecord["culture"] | undefined;
  /** "person" unless given. */
  kind?: NameRecord["kind"] | undefined;
  /** Never repeat a name. It throws if they run out. */
  unique?: boolean | undefined;
}

export interface WeaponsOptions extends Counted {
  kind?: WeaponRecord["kind"] | undefined;
  condition?: WeaponRecord["condition"] | undefined;
}

export interface ArmourOptions extends Counted {
  kind?: ArmourRecord["kind"] | undefined;
  condition?: ArmourRecord["condition"] | undefined;
}

export interface ShipOptions extends Seeded {
  /** Which of the wrecks that tip-offs lead to: 1 unless given. */
  n?: number | undefined;
  /** Instead of `n`, the id of one of a system's `wrecks`. */
  wreck?: string | undefined;
  /** Leave out its danger, monsters, items and logs. */
  player?: boolean | undefined;
}

export interface GalaxyOptions extends Seeded {}

interface InSystem extends Seeded {
  /** Which system, as the galaxy numbers them: 1 unless given. */
  n?: number | undefined;
  /** From 0, the default, to 1,000,000. Fractions are allowed. */
  day?: number | undefined;
}

export interface SystemOptions extends InSystem {
  /** Leave out the wrecks. */
  player?: boolean | undefined;
}

export interface TownOptions extends InSystem {
  /** The id of one of the system's `places`: its capital unless given. */
  place?: string | undefined;
  /** Add an interior for every kind of building. */
  inside?: boolean | undefined;
}

export interface SkyOptions extends InSystem {
  /** How many days it covers, from `day`: 120 unless given, and at most 36,500. */
  days?: number | undefined;
}

export interface LayoutOptions {
  /** Leave out points of interest and secret rooms. */
  player?: boolean | undefined;
}

export interface DungeonOptions extends Seeded, LayoutOptions {
  /** The dungeon's id: 1 unless given. */
  n?: number | undefined;
}

export interface MineOptions {
  /** Any text, which with the size decides every floor. Left out or "random", one is made up. */
  name?: string | undefined;
  /** Width and height, each from 24 to 400: "40x40" unless given. */
  size?: string | undefined;
  /** A 0 or a 1 for each stair taken down, as in "0110": the first floor unless given. */
  path?: string | undefined;
  /** Leave out the monsters and items. */
  player?: boolean | undefined;
}
