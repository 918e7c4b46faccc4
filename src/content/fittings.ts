import { namesOf, tableOf } from "../core/tables.ts";

export interface Upgrade {
  name: string;
  /** In credits, at a typical shipyard. */
  value: number;
  about: string;
}

interface FittingEntry {
  /** What it improves, and what that is measured in. */
  improves: string;
  unit: string;
  /** In the order that they are fitted. */
  upgrades: readonly Upgrade[];
}

/** What a shipyard fits. Two plain trips buy the cheapest; the richest living needs over forty for them all. */
// biome-ignore format: each upgrade reads best as two lines
export const FITTINGS = tableOf<FittingEntry>()({
  rack: { improves: "Hold", unit: " t", upgrades: [
    { name: "cargo rack", value: 650,
      about: "Four more bins, bolted to the floor of the hold." },
    { name: "second cargo rack", value: 7000,
      about: "Four more bins, and the ribs doubled to bear them." },
    { name: "third cargo rack", value: 30_000,
      about: "The last four bins that the hull will take. Mind your elbows." },
  ] },
  lens: { improves: "Laser", unit: "%", upgrades: [
    { name: "polished lens", value: 1400,
      about: "A month on the wheel. The beam stops wasting itself on dust." },
    { name: "choir-glass lens", value: 22_000,
      about: "It sings when it is hot, and rocks come apart on the high note." },
  ] },
  tank: { improves: "Tank", unit: " jumps", upgrades: [
    { name: "wing tank", value: 2200,
      about: "Slung under the port wing. It comes empty." },
    { name: "second wing tank", value: 14_000,
      about: "One for starboard, and she flies straight again. It comes empty." },
  ] },
  pack: { improves: "Pack", unit: " kg", upgrades: [
    { name: "frame pack", value: 3500,
      about: "Puts the load on your hips. It stays yours, whatever else you lose." },
    { name: "hauler rig", value: 50_000,
      about: "Sprung legs that take the weight. It stays yours, whatever else you lose." },
  ] },
});

export type Fitting = keyof typeof FITTINGS;
export const ALL_FITTINGS = namesOf(FITTINGS);
