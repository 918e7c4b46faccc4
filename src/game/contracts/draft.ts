/** A notice while it is being written, and the places that it might name. */
import type { Reach } from "../../content/contracts/template.ts";
import type { People } from "../../content/peoples.ts";
import type { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Site, StarSystem } from "../../world/space/types.ts";
import { isSameSpot, type Spot } from "../voyage/spot.ts";
import { routeOf, sitesAround } from "./distances.ts";
import type { Load, Objective } from "./state.ts";

export interface Draft {
  seed: Seed;
  dice: Dice;
  id: string;
  origin: Spot;
  people: People;
  /** The first and last days on which the notice is up. */
  firstDay: number;
  lastDay: number;
  /** An easy job keeps to the system. */
  isEasy: boolean;
  objectives: Objective[];
  /** What the objectives so far leave you carrying. */
  held: Load[];
}

/** Roughly what it takes to get to a place in the same system, beyond the jumps. */
const CROSSING_DAYS = 4;
/** How long after you could get there a festival or a conjunction may be. */
export const LONGEST_WAIT_DAYS = 14;

/** A system in reach that `fits`. Each distance is as likely as any other. */
export function pickSystem(
  draft: Draft,
  { jumps: range, isOnward, kinds }: Reach,
  fits: (site: Site) => boolean = () => true,
): StarSystem | undefined {
  const { seed, dice, origin, objectives } = draft;
  const from = (isOnward && objectives.at(-1)?.at) || origin;
  const furthest = draft.isEasy ? 0 : range.max;
  const inReach = sitesAround(seed, from.system)
    .filter(({ jumps }) => range.min <= jumps && jumps <= furthest)
    .filter(({ site }) => (kinds?.includes(site.kind) ?? true) && fits(site));
  const distance = dice.pickIfAny([...new Set(inReach.map(({ jumps }) => jumps))]);
  if (distance === undefined) return undefined;
  return systemOf(seed, dice.pick(inReach.filter(({ jumps }) => jumps === distance)).site.n);
}

/** About when someone would get to a system who set out on the notice's last day. */
export function lateArrivalIn({ seed, origin, lastDay }: Draft, system: StarSystem): number {
  return lastDay + routeOf(seed, origin.system, system.n).days + CROSSING_DAYS;
}

/** Whether it is neither where the board is, nor somewhere that the notice already sends you. */
export function isFresh({ origin, objectives }: Draft, spot: Spot): boolean {
  return ![origin, ...objectives.map(({ at }) => at)].some((other) => isSameSpot(other, spot));
}
