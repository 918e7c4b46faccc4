import { EDITION, type Seed } from "../core/seed.ts";

/** The fields that say how to make a record again. */
export function stamp(seed: Seed): { edition: typeof EDITION; seed: Seed } {
  return { edition: EDITION, seed };
}
