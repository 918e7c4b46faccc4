import { jumpsFrom } from "../../../src/world/space/jumps.ts";

/** Whether a tank of so many jumps, filled at every pump, takes you to a system and back to fuel. */
export function isInRange(galaxy, from, to, tankJumps) {
  const pumps = new Set([from]);
  for (const pump of pumps) {
    for (const [n, jumps] of jumpsFrom(galaxy, pump)) {
      if (n === to && jumps <= tankJumps / 2) return true;
      if (jumps <= tankJumps && galaxy.systems[n - 1]?.sellsFuel) pumps.add(n);
    }
  }
  return false;
}
