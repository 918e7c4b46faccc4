import { neighboursOf } from "./routes.ts";
import type { Galaxy } from "./types.ts";

/** The fewest jumps from one system to each of them all, nearest first. */
export function jumpsFrom(galaxy: Galaxy, from: number): Map<number, number> {
  const reached = new Map([[from, 0]]);
  for (const [n, jumps] of reached) {
    for (const next of neighboursOf(galaxy, n)) {
      if (!reached.has(next)) reached.set(next, jumps + 1);
    }
  }
  return reached;
}
