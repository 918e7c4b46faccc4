/** Calls that must print the same bytes on every machine: each generator, in each kind of format. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sha256 } from "./archive.ts";
import { run } from "./run.ts";

/** Where a release notes what the machine that built it printed. */
export const DIGESTS = "dist/samples.json";

/** A picture for each seed. */
const PNGS = "-o {seed}.png";

export const SAMPLES: readonly string[] = [
  "names --seeds 1..20 -n 200",
  "names --seed Zoë -n 200 -f csv",
  "weapons --seeds 1..20 -n 100",
  "weapons --seed 18446744073709551615 --color always",
  "armour --seeds 1..20 -n 100",
  "ship --seeds 1..5 -n 1..4",
  "ship --seed 1312 --color always",
  "ship --seed 1312 -f uvtt --cell-size 8",
  `ship --seeds 1..2 --cell-size 8 ${PNGS}`,
  "galaxy --seeds 1..20",
  "galaxy --seed 1312 --color always",
  "galaxy --seed 1312 -f dot",
  `galaxy --seeds 1..2 --cell-size 5 ${PNGS}`,
  "system --seeds 1..5 -n 1..10 --day 400",
  "system --seed 1312 -n 7 --color always",
  `system --seeds 1..2 --cell-size 5 ${PNGS}`,
  "sky --seeds 1..5 -n 1..3 --days 365",
  "sky --seed 1312 --color always",
  `sky --seeds 1..2 --cell-size 5 ${PNGS}`,
  "town --seeds 1..5 --inside",
  "town --seed 1312 --color always",
  "town --seed 1312 -f tmx",
  "town --seed 1312 -f svg",
  `town --seeds 1..2 --cell-size 3 ${PNGS}`,
  "dungeon --seeds 1..10 -n 1..10",
  "dungeon --seed 1312 --color always",
  `dungeon --seeds 1..2 ${PNGS}`,
  "mine --name Moria --json",
  "mine --name Moria --path 0110 --json",
  "mine --name Zoë --path 10 --color always",
  "mine --name Moria --cell-size 8 -f png",
];

/** How to start an executable: its path, perhaps after an emulator and its options. */
export interface Launcher {
  command: readonly string[];
  env?: Record<string, string>;
}

/** A hash of all that a call prints, and of the files that it writes. */
export function digestOf({ command, env = {} }: Launcher, sample: string): string {
  const cwd = mkdtempSync(join(tmpdir(), "orrery-sample-"));
  try {
    const printed = run([...command, ...sample.split(" ")], { cwd, env: { HOME: cwd, ...env } });
    const names = readdirSync(cwd).sort();
    const output = Buffer.concat([printed, ...names.map((name) => readFileSync(join(cwd, name)))]);
    if (output.length === 0) throw new Error(`orrery ${sample} made nothing`);
    return sha256(output);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
