import { jumpsFrom } from "../space/jumps.ts";
import type { Galaxy } from "../space/types.ts";

/** Whether a tank of so many jumps, filled at every pump, takes you to a system and back to fuel. */
export function isInRange(galaxy: Galaxy, from: number, to: number, tankJumps: number): boolean {
  const pumps = new Set([from]);
  for (const pump of pumps) {
    for (const [n, jumps] of jumpsFrom(galaxy, pump)) {
      if (n === to && jumps <= tankJumps / 2) return true;
      if (jumps <= tankJumps && galaxy.systems[n - 1]?.sellsFuel) pumps.add(n);
    }
  }
  return false;
}
