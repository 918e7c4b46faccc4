/** The built executable's peak memory for ten million names, beside its peak for one million. */
import type { Finding } from "./bench.ts";
import { run } from "./programs.ts";

const FEW = 1_000_000;
const MANY = 10_000_000;
const MOST_GROWTH = 1.5;

/** It keeps the pipe full: it starts late, and stops for a moment after every 4 MB. */
const SLOW_READER = 'sleep 1; while [ "$(head -c 4000000 | wc -c)" -gt 0 ]; do sleep 0.05; done';

const CASES = {
  "text, fast reader": "| cat > /dev/null",
  "text, slow reader": `| (${SLOW_READER})`,
  "csv, slow reader": `-f csv | (${SLOW_READER})`,
  "jsonl, with -o": "-f jsonl -o /dev/null",
};

export function benchBatch(): Finding[] {
  run(["scripts/build"]);
  return Object.entries(CASES).map(([what, rest]) => {
    const [few, many] = [peakMegabytes(FEW, rest), peakMegabytes(MANY, rest)];
    return {
      what,
      detail: `${many.toFixed(0)} MB for ten million names, ${few.toFixed(0)} MB for one million`,
      value: many / few,
      unit: "times as much",
      target: { atMost: MOST_GROWTH },
    };
  });
}

/** The system reports a shell's peak as that of the largest program it ran. */
function peakMegabytes(count: number, rest: string): number {
  const line = `set -o pipefail; dist/orrery names --seed 1 -n ${count} ${rest}; exit $?`;
  const { success, resourceUsage } = Bun.spawnSync(["bash", "-c", line]);
  if (!success) throw new Error(`failed: ${line}`);
  return resourceUsage.maxRSS / 1e6;
}
