/** Whole runs of the executable, beside a program that is compiled alike and only writes a line. */
import { sumOf } from "../../src/core/numbers.ts";
import type { Finding } from "./bench.ts";
import { compiledPeer, EXECUTABLE, run, type Times, withBuild } from "./programs.ts";

const ROUNDS = 15;
const SEEDS = ["1", "2", "3"];

/** How many times as long as the peer each call may take, printing text. */
const TARGETS = { "names -n 1": 1.5, galaxy: 3, system: 3, ship: 3, town: 8 };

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

export function benchStartUp(): Promise<Finding[]> {
  return withBuild((folder) => raceAgainst(new Contender([compiledPeer(folder)])));
}

function raceAgainst(peer: Contender): Finding[] {
  const entries = Object.entries(TARGETS)
    .flatMap(([what, atMost]) => [{ what, target: { atMost } }, { what: `${what} --json` }])
    .map((entry) => ({ ...entry, ours: new Contender([EXECUTABLE, ...entry.what.split(" ")]) }));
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
