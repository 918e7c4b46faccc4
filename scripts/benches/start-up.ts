/** Whole runs of the executable, beside a program that is compiled alike and only writes a line. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sumOf } from "../../src/core/numbers.ts";
import type { Finding } from "./bench.ts";

const ROUNDS = 15;
const SEEDS = ["1", "2", "3"];
const PEER_SOURCE = 'process.stdout.write("one line\\n");\n';

/** How many times as long as the peer each call may take, printing text. */
const TARGETS = { "names -n 1": 1.5, galaxy: 3, system: 3, ship: 3, town: 8 };

/** In milliseconds. CPU time adds the threads that compile hot code in the background. */
interface Times {
  elapsed: number;
  cpu: number;
}

/** A call, and its best times so far with each seed. */
class Contender {
  private readonly bests = SEEDS.map((seed) => ({ seed, elapsed: Infinity, cpu: Infinity }));

  constructor(private readonly command: readonly string[]) {}

  takeTurn(): void {
    for (const best of this.bests) {
      const { elapsed, cpu } = run([...this.command, "--seed", best.seed]);
      best.elapsed = Math.min(best.elapsed, elapsed);
      best.cpu = Math.min(best.cpu, cpu);
    }
  }

  mean(time: keyof Times): number {
    return sumOf(this.bests, (best) => best[time]) / SEEDS.length;
  }
}

export function benchStartUp(): Finding[] {
  run(["scripts/build"]);
  const folder = mkdtempSync(join(tmpdir(), "orrery-bench-"));
  try {
    return raceAgainst(new Contender([compiledPeer(folder)]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compiledPeer(folder: string): string {
  const [source, executable] = [join(folder, "peer.ts"), join(folder, "peer")];
  writeFileSync(source, PEER_SOURCE);
  run([process.execPath, "scripts/lib/compile.ts", source, executable]);
  return executable;
}

function raceAgainst(peer: Contender): Finding[] {
  const entries = Object.entries(TARGETS)
    .flatMap(([what, atMost]) => [{ what, target: { atMost } }, { what: `${what} --json` }])
    .map((entry) => ({ ...entry, ours: new Contender(["dist/orrery", ...entry.what.split(" ")]) }));
  for (let round = 0; round < ROUNDS; round++) {
    peer.takeTurn();
    for (const { ours } of entries) ours.takeTurn();
  }
  return entries.map(({ ours, ...entry }) => {
    const pair = (time: keyof Times) =>
      `${ours.mean(time).toFixed(1)} ms against ${peer.mean(time).toFixed(1)}`;
    return {
      ...entry,
      value: ours.mean("elapsed") / peer.mean("elapsed"),
      unit: "times as long",
      detail: `${pair("elapsed")}; of CPU, ${pair("cpu")}`,
    };
  });
}

function run(command: string[]): Times {
  const started = performance.now();
  const { success, stderr, resourceUsage } = Bun.spawnSync(command, {
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  const elapsed = performance.now() - started;
  if (!success) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return { elapsed, cpu: Number(resourceUsage.cpuTime.total) / 1000 };
}
