import type { Weights } from "../core/dice.ts";
import { tableOf } from "../core/tables.ts";
import type { Source } from "./items.ts";

/** A sort of thing to find. Tools and strange weapons are weapons of a narrower kind. */
export type Find =
  | "weapon"
  | "tool"
  | "strange-weapon"
  | "armour"
  | "warded-armour"
  | "medpatch"
  | "food"
  | "salvage"
  | "artifact";

interface RoomEntry {
  name: string;
  /** Stands in for a plural name in a ship's log, whose sentences take a singular. */
  singular?: string;
  /** Short enough to be lettered in its wall. */
  label: string;
  /** Stands in for a long label where doors leave no space for it. */
  brief?: string;
  /** How often it fills a spare compartment on any ship. A hull's trade adds to this. */
  commonness: number;
  /** How many things lie here, on average. */
  plenty: number;
  finds: Weights<Find>;
  /** The first thing found here is always of this sort. */
  staple?: Find;
  /** Its gear is rolled as if the wreck were this much more dangerous. */
  stock?: number;
  /** Where its weapons and armour come from, if not the crew's own lockers. */
  source?: Source;
}

export const ROOMS = tableOf<RoomEntry>()({
  airlock: { name: "airlock", label: "", commonness: 0, plenty: 0, finds: {} },
  corridor: {
    name: "corridor",
    label: "",
    commonness: 0,
    plenty: 0.2,
    finds: { salvage: 3, medpatch: 1 },
  },
  "engine-room": {
    name: "engine room",
    label: "engines",
    commonness: 0,
    plenty: 2,
    staple: "salvage",
    finds: { salvage: 4, tool: 1 },
  },
  bridge: {
    name: "bridge",
    label: "bridge",
    brief: "helm",
    commonness: 0,
    plenty: 2,
    staple: "artifact",
    finds: { weapon: 3, salvage: 2, armour: 1, medpatch: 1 },
  },
  "cargo-hold": {
    name: "cargo hold",
    label: "hold",
    commonness: 3,
    plenty: 2,
    staple: "salvage",
    finds: { salvage: 8, food: 2, weapon: 1, artifact: 0.5 },
  },
  "machine-shop": {
    name: "machine shop",
    label: "workshop",
    brief: "shop",
    commonness: 4,
    plenty: 1.8,
    staple: "tool",
    source: "tool",
    finds: { tool: 2, salvage: 3, armour: 1 },
  },
  armoury: {
    name: "armoury",
    label: "armoury",
    brief: "arms",
    commonness: 3,
    plenty: 3,
    staple: "weapon",
    stock: 2,
    source: "military",
    finds: { weapon: 2, armour: 3 },
  },
  berths: {
    name: "crew berths",
    singular: "bunkroom",
    label: "bunks",
    commonness: 4,
    plenty: 1.5,
    staple: "armour",
    finds: { armour: 3, food: 2, weapon: 1, medpatch: 1 },
  },
  "med-bay": {
    name: "med-bay",
    label: "med-bay",
    brief: "med",
    commonness: 2,
    plenty: 2,
    staple: "medpatch",
    finds: { medpatch: 4, salvage: 1 },
  },
  galley: {
    name: "galley",
    label: "galley",
    brief: "mess",
    commonness: 4,
    plenty: 2,
    staple: "food",
    finds: { food: 6, tool: 1 },
  },
  chapel: {
    name: "chapel",
    label: "chapel",
    commonness: 2,
    plenty: 1.6,
    staple: "strange-weapon",
    finds: { "warded-armour": 3, artifact: 2 },
  },
  reliquary: {
    name: "reliquary",
    label: "relics",
    commonness: 1.5,
    plenty: 2.5,
    staple: "artifact",
    stock: 1,
    finds: { "strange-weapon": 3, "warded-armour": 3, artifact: 2 },
  },
  nave: {
    name: "nave",
    label: "nave",
    commonness: 0,
    plenty: 1.2,
    finds: { artifact: 2, "warded-armour": 2, "strange-weapon": 1, food: 1 },
  },
  saloon: {
    name: "saloon",
    label: "saloon",
    commonness: 0,
    plenty: 1.6,
    finds: { food: 3, weapon: 2, artifact: 1, armour: 1 },
  },
  stateroom: {
    name: "stateroom",
    label: "cabin",
    commonness: 1,
    plenty: 0.8,
    finds: { armour: 2, weapon: 2, artifact: 1, medpatch: 1, food: 1 },
  },
  garden: {
    name: "garden",
    label: "garden",
    commonness: 1.5,
    plenty: 1.2,
    staple: "food",
    finds: { food: 4, medpatch: 1, tool: 1 },
  },
  cistern: {
    name: "cistern",
    label: "cistern",
    brief: "tanks",
    commonness: 1,
    plenty: 0.7,
    finds: { salvage: 3, artifact: 1 },
  },
  laboratory: {
    name: "laboratory",
    label: "lab",
    commonness: 0.7,
    plenty: 1.4,
    finds: { salvage: 3, medpatch: 2, artifact: 2, "strange-weapon": 1 },
  },
  "chart-room": {
    name: "chart room",
    label: "charts",
    brief: "maps",
    commonness: 1,
    plenty: 1,
    finds: { salvage: 3, artifact: 1 },
  },
  archive: {
    name: "archive",
    label: "archive",
    brief: "books",
    commonness: 0.7,
    plenty: 1,
    finds: { artifact: 2, salvage: 2 },
  },
  "cold-sleep": {
    name: "cold-sleep bay",
    label: "sleepers",
    brief: "cryo",
    commonness: 1,
    plenty: 1,
    finds: { medpatch: 2, armour: 1, salvage: 2 },
  },
  brig: {
    name: "brig",
    label: "brig",
    commonness: 0.7,
    plenty: 1,
    finds: { weapon: 3, armour: 1, food: 1 },
  },
  "gun-deck": {
    name: "gun deck",
    label: "guns",
    source: "military",
    commonness: 0,
    plenty: 1,
    finds: { salvage: 3, weapon: 2, armour: 1 },
  },
  "fuel-store": {
    name: "fuel store",
    label: "fuel",
    commonness: 1.5,
    plenty: 1,
    finds: { salvage: 4, tool: 1 },
  },
  refinery: {
    name: "refinery",
    label: "smelter",
    brief: "ore",
    commonness: 0.3,
    plenty: 1.5,
    finds: { salvage: 4, tool: 1 },
  },
});

export type RoomKind = keyof typeof ROOMS;
