import * as v from "valibot";
import { MAX_SEED, type Seed } from "../../core/seed.ts";
import type { Schema } from "./parts.ts";

export const SEED: Schema<Seed> = v.pipe(
  v.string(),
  v.check((seed) => /^(?:0|[1-9]\d{0,19})$/.test(seed) && BigInt(seed) <= MAX_SEED),
);
