/** What being born under a sign can be good for. */
import { namesOf, tableOf } from "../../core/tables.ts";
import { percent } from "../../core/words.ts";

interface BoonEntry {
  /** What those born to it are said to be. */
  epithet: string;
  /** A whole number is added to something; a fraction is a share of it. */
  amount: number;
  effect: (amount: number) => string;
}

export const BOONS = tableOf<BoonEntry>()({
  health: {
    epithet: "hard to kill",
    amount: 3,
    effect: (amount) => `You have ${amount} more health.`,
  },
  lamp: {
    epithet: "night-eyed",
    amount: 3,
    effect: (amount) => `Your lamp reaches ${amount} cells further.`,
  },
  aim: {
    epithet: "steady-handed",
    amount: 0.2,
    effect: (share) => `Your shots stray ${percent(share)} less.`,
  },
  stealth: {
    epithet: "seldom heard",
    amount: 0.3,
    effect: (share) => `Noise that you make carries ${percent(share)} less far.`,
  },
  medpatch: {
    epithet: "quick to mend",
    amount: 3,
    effect: (amount) => `A medpatch heals you ${amount} more.`,
  },
  carryKg: {
    epithet: "broad-backed",
    amount: 4,
    effect: (amount) => `You can carry ${amount} kg more.`,
  },
  orePrice: {
    epithet: "hard to cheat",
    amount: 0.06,
    effect: (share) => `Markets pay you ${percent(share)} more for ore.`,
  },
  fees: {
    epithet: "a good listener",
    amount: 0.33,
    effect: (share) => `Scholars charge you ${percent(share)} less.`,
  },
  berth: {
    epithet: "a welcome guest",
    amount: 0.5,
    effect: (share) => `A berth costs you ${percent(share)} less.`,
  },
  fuelPrice: {
    epithet: "bound to wander",
    amount: 0.15,
    effect: (share) => `Fuel costs you ${percent(share)} less.`,
  },
});

export type Boon = keyof typeof BOONS;
export type Boons = Readonly<Record<Boon, number>>;
export const ALL_BOONS = namesOf(BOONS);

export const NO_BOONS = Object.fromEntries(ALL_BOONS.map((boon) => [boon, 0])) as Boons;
