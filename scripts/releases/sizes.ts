/** How large an executable is, beside the least that Bun makes for the same target. */
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, type Runtime } from "../lib/executable.ts";

/** How many times the size of an empty trimmed program Orrery may be. */
const MOST_GROWTH = 1.2;

/** As `bun build --compile --trim --trim-locales=en`. Bun's types don't have this option yet. */
const PLAIN_TRIM = { trim: { locales: ["en"] } };

/** In bytes. */
export interface Sizes {
  orrery: number;
  /** An empty program, trimmed as Bun does unasked. */
  trimmed: number;
  /** An empty program, compiled just as Orrery is. */
  bare: number;
}

export async function measure(orrery: string, runtime: Runtime, scratch: string): Promise<Sizes> {
  const source = join(scratch, "empty.ts");
  const trimmed = join(scratch, "trimmed");
  const bare = join(scratch, "bare");
  writeFileSync(source, "");
  await Bun.build({
    entrypoints: [source],
    compile: { ...PLAIN_TRIM, ...runtime, outfile: trimmed },
  });
  await compile(source, bare, runtime);
  return { orrery: sizeOf(orrery), trimmed: sizeOf(trimmed), bare: sizeOf(bare) };
}

export function checkSizes(name: string, sizes: Sizes): void {
  if (sizes.orrery <= sizes.trimmed * MOST_GROWTH) return;
  throw new Error(`${name} is over its limit of ${MOST_GROWTH} times: ${describeSizes(sizes)}`);
}

export function describeSizes({ orrery, trimmed, bare }: Sizes): string {
  const beside = (empty: number) => `${(orrery / empty).toFixed(2)} times ${megabytes(empty)}`;
  return `${megabytes(orrery)}, ${beside(trimmed)} trimmed, ${beside(bare)} bare`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function sizeOf(path: string): number {
  return statSync(path).size;
}
