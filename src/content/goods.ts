/** Things of which one is as good as another, and so stack. */
import { tableOf } from "../core/tables.ts";

export interface Goods {
  name: string;
  about: string;
  grams: number;
  /** In credits. Zero if nobody buys it. */
  value: number;
}

interface SalvageEntry extends Goods {
  /** 0 is bulk scrap; 2 is small, dear and seldom left behind. */
  grade: 0 | 1 | 2;
}

// biome-ignore format: each entry reads best as two lines
export const SALVAGE = tableOf<SalvageEntry>()({
  "hull-plates": { name: "stack of hull plates", grams: 12000, value: 90, grade: 0,
    about: "Good alloy, if you have the back for it." },
  "copper-wire": { name: "coil of copper wire", grams: 3000, value: 30, grade: 0,
    about: "Pulled out of the walls by the armful." },
  "pressure-valve": { name: "pressure valve", grams: 2200, value: 24, grade: 0,
    about: "Still shut, on nothing." },
  "air-scrubber": { name: "air scrubber", grams: 5500, value: 55, grade: 0,
    about: "Rinse it out and don't think about what comes out." },
  "coolant-flask": { name: "flask of coolant", grams: 4000, value: 42, grade: 0,
    about: "Furred with frost, and faintly blue." },
  "servo-motor": { name: "servo motor", grams: 3500, value: 60, grade: 1,
    about: "Twitches when it passes a live cable." },
  "power-cell": { name: "power cell", grams: 2500, value: 52, grade: 1,
    about: "Two lights out of five." },
  "thruster-nozzle": { name: "thruster nozzle", grams: 8000, value: 130, grade: 1,
    about: "Rainbowed with heat, and not a crack in it." },
  "circuit-boards": { name: "bundle of circuit boards", grams: 1200, value: 36, grade: 1,
    about: "Worth more for the gold on the pins than for what they knew." },
  "star-gyro": { name: "star gyro", grams: 1800, value: 95, grade: 2,
    about: "It has never stopped pointing at the port they left." },
  "optic-crystal": { name: "optic crystal", grams: 600, value: 70, grade: 2,
    about: "The eye of a long-range scope, without a scratch." },
  "jump-coil": { name: "jump coil", grams: 6000, value: 210, grade: 2,
    about: "Feels a little further away than your hands are." },
});

export type SalvageKind = keyof typeof SALVAGE;

interface FoodEntry extends Goods {
  /** The health it restores, a point at a time. */
  nourishes: number;
}

// biome-ignore format: each entry reads best as two lines
export const FOOD = tableOf<FoodEntry>()({
  "ration-bar": { name: "ration bar", grams: 200, value: 0, nourishes: 4,
    about: "The wrapper says it keeps for ever, and it has had to." },
  "tinned-stew": { name: "tin of stew", grams: 600, value: 0, nourishes: 8,
    about: "Pull the tab and it heats itself, grudgingly." },
  "salted-dates": { name: "twist of salted dates", grams: 100, value: 0, nourishes: 3,
    about: "Packed by someone's mother." },
  "algae-cake": { name: "algae cake", grams: 400, value: 0, nourishes: 5,
    about: "Green all the way through." },
  "feast-loaf": { name: "feast loaf", grams: 1100, value: 0, nourishes: 12,
    about: "Sealed in wax for a holiday that the ship didn't reach." },
});

export type FoodKind = keyof typeof FOOD;

// biome-ignore format: each entry reads best as two lines
export const MEDICAL = tableOf<Goods>()({
  medpatch: { name: "medpatch", grams: 100, value: 0,
    about: "Closes wounds, stops bleeding and smothers flames." },
});

export type MedicalKind = keyof typeof MEDICAL;
