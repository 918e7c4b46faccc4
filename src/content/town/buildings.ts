import type { Colour } from "../../core/colour.ts";
import { namesOf, tableOf } from "../../core/tables.ts";

interface BuildingEntry {
  name: string;
}

/** A building that a map marks, and that has its trade painted on its roof. */
interface LandmarkEntry extends BuildingEntry {
  sign: string;
  /** One letter, for a map too small for the sign. */
  mark: string;
  colour: Colour;
}

/** Every city has each of these. */
export const SHOPS = tableOf<LandmarkEntry>()({
  broker: { name: "ore broker", sign: "ORE", mark: "O", colour: 0xffd050 },
  doctor: { name: "doctor", sign: "DOCTOR", mark: "D", colour: 0xff8f9f },
  scholar: { name: "scholar", sign: "SCHOLAR", mark: "S", colour: 0xff9cf0 },
  tavern: { name: "tavern", sign: "TAVERN", mark: "T", colour: 0xffa860 },
  shipyard: { name: "shipyard", sign: "SHIPYARD", mark: "Y", colour: 0x70e0ff },
  armourer: { name: "armourer", sign: "ARMS", mark: "A", colour: 0x9cc8ff },
});

export const LANDMARKS = tableOf<LandmarkEntry>()({
  ...SHOPS,
  palace: { name: "palace", sign: "PALACE", mark: "P", colour: 0xf2ecdc },
  temple: { name: "temple", sign: "TEMPLE", mark: "†", colour: 0xe0b0ff },
});

export const BUILDINGS = tableOf<BuildingEntry>()({
  ...LANDMARKS,
  house: { name: "house" },
  mansion: { name: "mansion" },
  tenement: { name: "tenement" },
  workshop: { name: "workshop" },
  warehouse: { name: "warehouse" },
  shrine: { name: "shrine" },
  bathhouse: { name: "bathhouse" },
  barracks: { name: "barracks" },
  bakery: { name: "bakery" },
  glasshouse: { name: "glasshouse" },
});

export type ShopKind = keyof typeof SHOPS;
export type LandmarkKind = keyof typeof LANDMARKS;
export type BuildingKind = keyof typeof BUILDINGS;
export const ALL_BUILDINGS = namesOf(BUILDINGS);
