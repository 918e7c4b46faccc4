import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";
import type { Terrain } from "./terrains.ts";

/** A way for a world to be. It comes up only where its own air would leave it at its own heat. */
export interface Climate {
  terrain: Terrain;
  /** Its chance against the others that fit. */
  weight: number;
  /** The yearly means that it can have. */
  celsius: { min: number; max: number };
  /** The share of starlight that it turns away (Bond albedo). */
  albedo: number;
  /** How much of the seasons' swing is left once air and seas have evened it out. */
  seasons: number;
  air?: Air;
  /** Heat from within, as the temperature that it alone would keep the world at. */
  innerHeatK?: number;
  /** It needs the tides of a giant close by. */
  isTidal?: boolean;
}

interface Air {
  /** What it is, after a word for how much there is: "thin, breathable". */
  name: string;
  bar: { min: number; max: number };
  /** Infrared optical depth for each bar: the greenhouse. The Earth's is 0.87. */
  opacity: number;
  /** The sky by day. */
  sky: string;
  skyColour: Colour;
  isBreathable?: boolean;
  /** Nothing in space shows through it. */
  isOpaque?: boolean;
}

const ANY_COLD = -273;
const ANY_HEAT = 3000;

const BREATHABLE = { name: "breathable", isBreathable: true };
const SULPHUR = { name: "sulphurous", opacity: 1.6, sky: "yellow", skyColour: 0xc8a038 };
/** A giant is surveyed where its air is as thick as the Earth's. */
const HYDROGEN = { name: "hydrogen", bar: { min: 1, max: 1 }, opacity: 2.5 };

// biome-ignore format: each climate reads best as a line for its ground and one for its air
export const CLIMATES = tableOf<Climate>()({
  airless: {
    terrain: "barren", weight: 1, celsius: { min: ANY_COLD, max: ANY_HEAT }, albedo: 0.12, seasons: 1,
  },
  rust: {
    terrain: "barren", weight: 2, celsius: { min: -120, max: 200 }, albedo: 0.25, seasons: 0.9,
    air: { name: "carbon dioxide", bar: { min: 0.005, max: 0.1 }, opacity: 1.6, sky: "tawny", skyColour: 0xb88860 },
  },
  lichen: {
    terrain: "barren", weight: 1, celsius: { min: -20, max: 25 }, albedo: 0.18, seasons: 0.7,
    air: { ...BREATHABLE, bar: { min: 0.45, max: 0.65 }, opacity: 0.5, sky: "indigo", skyColour: 0x384890 },
  },
  dunes: {
    terrain: "desert", weight: 5, celsius: { min: 12, max: 50 }, albedo: 0.32, seasons: 0.65,
    air: { ...BREATHABLE, bar: { min: 0.55, max: 1.2 }, opacity: 0.55, sky: "amber", skyColour: 0xd8a868 },
  },
  scorched: {
    terrain: "desert", weight: 4, celsius: { min: 30, max: 160 }, albedo: 0.36, seasons: 0.7,
    air: { name: "carbon dioxide", bar: { min: 0.15, max: 0.9 }, opacity: 1, sky: "salmon", skyColour: 0xd89078 },
  },
  seas: {
    terrain: "ocean", weight: 7, celsius: { min: 3, max: 32 }, albedo: 0.29, seasons: 0.35,
    air: { ...BREATHABLE, bar: { min: 0.8, max: 1.8 }, opacity: 0.87, sky: "deep blue", skyColour: 0x68a8e8 },
  },
  steam: {
    terrain: "ocean", weight: 2, celsius: { min: 35, max: 85 }, albedo: 0.45, seasons: 0.2,
    air: { name: "steam", bar: { min: 1.5, max: 4 }, opacity: 1.3, sky: "white overcast", skyColour: 0xc8d0d8, isOpaque: true },
  },
  rainforest: {
    terrain: "jungle", weight: 12, celsius: { min: 19, max: 36 }, albedo: 0.24, seasons: 0.3,
    air: { ...BREATHABLE, bar: { min: 1, max: 2.4 }, opacity: 1, sky: "turquoise", skyColour: 0x78c8b8 },
  },
  snowfields: {
    terrain: "ice", weight: 4, celsius: { min: -50, max: -10 }, albedo: 0.55, seasons: 0.5,
    air: { ...BREATHABLE, bar: { min: 0.55, max: 1.4 }, opacity: 0.7, sky: "pale blue", skyColour: 0xa8c8e8 },
  },
  glacier: {
    terrain: "ice", weight: 2, celsius: { min: -190, max: -35 }, albedo: 0.6, seasons: 0.7,
    air: { name: "nitrogen", bar: { min: 0.03, max: 0.6 }, opacity: 0.4, sky: "violet", skyColour: 0x484078 },
  },
  smog: {
    terrain: "ice", weight: 0.8, celsius: { min: -195, max: -150 }, albedo: 0.27, seasons: 0.3,
    air: { name: "methane haze", bar: { min: 0.8, max: 2.2 }, opacity: 0.65, sky: "orange murk", skyColour: 0xa87030, isOpaque: true },
  },
  rime: {
    terrain: "ice", weight: 4, celsius: { min: ANY_COLD, max: -135 }, albedo: 0.62, seasons: 1,
  },
  ashlands: {
    terrain: "forge", weight: 2, celsius: { min: 40, max: 70 }, albedo: 0.15, seasons: 0.35,
    air: { ...BREATHABLE, bar: { min: 1, max: 1.7 }, opacity: 1.4, sky: "smoky red", skyColour: 0xa04830 },
  },
  hothouse: {
    terrain: "forge", weight: 3, celsius: { min: 150, max: 650 }, albedo: 0.6, seasons: 0.1,
    air: { ...SULPHUR, bar: { min: 4, max: 70 }, isOpaque: true },
  },
  molten: {
    terrain: "forge", weight: 8, celsius: { min: 350, max: ANY_HEAT }, albedo: 0.08, seasons: 1,
  },
  kneaded: {
    terrain: "forge", weight: 1, celsius: { min: 40, max: 200 }, albedo: 0.4, seasons: 0.05,
    air: { ...SULPHUR, bar: { min: 2, max: 5 } },
    innerHeatK: 230, isTidal: true,
  },
  "ammonia-clouds": {
    terrain: "gas-giant", weight: 1, celsius: { min: ANY_COLD, max: -70 }, albedo: 0.34, seasons: 0.1,
    air: { ...HYDROGEN, sky: "ochre cloud", skyColour: 0xc8a070 },
    innerHeatK: 80,
  },
  "water-clouds": {
    terrain: "gas-giant", weight: 1, celsius: { min: -110, max: ANY_HEAT }, albedo: 0.5, seasons: 0.1,
    air: { ...HYDROGEN, sky: "cream cloud", skyColour: 0xe0d0b0 },
    innerHeatK: 80,
  },
  "methane-clouds": {
    terrain: "ice-giant", weight: 1, celsius: { min: ANY_COLD, max: ANY_HEAT }, albedo: 0.29, seasons: 0.1,
    air: { ...HYDROGEN, sky: "cyan haze", skyColour: 0x68b8d0 },
    innerHeatK: 45,
  },
});

export type ClimateKind = keyof typeof CLIMATES;
export const ALL_CLIMATES = namesOf(CLIMATES);
