/**
 * The captain's log. It keeps only what the seed can't tell again: where you have been and when,
 * and what you found. Names, prices and beacons are looked up from these.
 */
import type { Damage } from "../../content/damage.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import type { Stack } from "../../world/gear/item.ts";

/** A system, or a place in one. */
export interface Location {
  system: number;
  place?: string | undefined;
}

/** The first time that you came to a system. */
export interface SystemNote {
  system: number;
  day: number;
}

/** The first time that you came to a place, and the first that you landed or docked there. */
export interface PlaceNote extends SystemNote {
  place: string;
  landed: number | null;
}

export interface WreckNote {
  id: string;
  /** When you first picked up its beacon. */
  day: number;
  isHeardOf: boolean;
  /** You have been to the place where it lies. */
  isSeen: boolean;
  /** Your latest visit, as an index into the voyage's `boardings`, and what you saw and left. */
  visit: { boarding: number; things: number; worth: number } | null;
}

/** The first of its kind that you saw, and the name of the wreck that it was on. */
export interface Meeting {
  day: number;
  wreck: string;
}

/** A relic that you have owned, or an artifact that you have had identified. */
export interface Find extends SystemNote {
  place: string;
  stack: Stack;
}

export const HAZARDS = ["blast", "flames", "bleeding", "unseen"] as const;

/** Harm that you took: `roll` less `guard` is `dealt`, which is never less than 1. */
export interface Blow {
  turn: number;
  from: MonsterKind | (typeof HAZARDS)[number];
  damageType: Damage;
  roll: number;
  guard: number;
  dealt: number;
}

/** Every list is oldest first. A galaxy has only so many systems and places; the rest are cut. */
export interface Logbook {
  systems: SystemNote[];
  places: PlaceNote[];
  wrecks: WreckNote[];
  monsters: Partial<Record<MonsterKind, Meeting>>;
  finds: Find[];
  /** The last few in the wreck that you are aboard. */
  blows: Blow[];
}

/** How many of each are kept. Wrecks that you boarded aren't crowded out by those you passed by. */
export const KEPT = { boardedWrecks: 100, otherWrecks: 60, finds: 300, blows: 6 };

export function newLogbook(): Logbook {
  return { systems: [], places: [], wrecks: [], monsters: {}, finds: [], blows: [] };
}

export function placeNote({ places }: Logbook, { system, place }: Location): PlaceNote | undefined {
  return places.find((note) => note.system === system && note.place === place);
}
