import type { Colour } from "../core/colour.ts";
import { tableOf } from "../core/tables.ts";

interface StarClassEntry {
  description: string;
  /** The masses, in Suns, that come out in this class. */
  massSolar: { min: number; max: number };
  temperatureK: { min: number; max: number };
  /** At the cool end of the class, and at the hot. */
  colours: [Colour, Colour];
}

/** The main sequence, coolest first. */
export const STAR_CLASSES = tableOf<StarClassEntry>()({
  M: {
    description: "red dwarf",
    massSolar: { min: 0.22, max: 0.51 },
    temperatureK: { min: 2400, max: 3900 },
    colours: [0xff5030, 0xff8c58],
  },
  K: {
    description: "orange dwarf",
    massSolar: { min: 0.6, max: 0.85 },
    temperatureK: { min: 3900, max: 5300 },
    colours: [0xff9c50, 0xffcc80],
  },
  G: {
    description: "yellow dwarf",
    massSolar: { min: 0.88, max: 1.05 },
    temperatureK: { min: 5300, max: 6000 },
    colours: [0xffd880, 0xfff0b8],
  },
  F: {
    description: "yellow-white star",
    massSolar: { min: 1.08, max: 1.45 },
    temperatureK: { min: 6000, max: 7300 },
    colours: [0xfff4d0, 0xf4f4ff],
  },
  A: {
    description: "blue-white star",
    massSolar: { min: 1.5, max: 2.1 },
    temperatureK: { min: 7300, max: 10_000 },
    colours: [0xe4ecff, 0xb0c8ff],
  },
});

export type StarClass = keyof typeof STAR_CLASSES;
