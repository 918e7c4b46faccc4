/** Saving, loading and carrying on, at random points of play in every mode, changes nothing. */
import { sumOf } from "../../../src/core/numbers.ts";
import { delveAlone, playAlone } from "./alone.ts";
import { LONGEST_GAPS, Tally } from "./tally.ts";
import { hireFrame, live } from "./voyages.ts";

/** Gives the reloads in each mode. A game under the ground is cut short after `most` commands. */
export function reloadEverywhere(seed: string, most = 600) {
  const tally = new Tally(seed);
  live(seed, tally);
  delveAlone(seed, most, tally);
  for (const kind of ["mines", "doom", "downfall"]) {
    playAlone(seed, kind, most, tally);
    hireFrame(seed, kind, most / 2, tally);
  }
  return tally.counts;
}

export function judgeReloads(all) {
  return Object.keys(LONGEST_GAPS).map((mode) => ({
    what: `Reloads, ${mode}`,
    value: sumOf(all, (counts) => counts[mode]),
    atLeast: 1,
  }));
}
