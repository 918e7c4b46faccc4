import { cpus } from "node:os";
import { isNameIn, namesOf } from "../../src/core/tables.ts";
import { benchBatch } from "./batch.ts";
import type { Bench, Finding } from "./bench.ts";
import { benchCareer } from "./career.ts";
import { benchDungeon } from "./dungeon.ts";
import { benchFlight } from "./flight.ts";
import { benchKeys } from "./keys.ts";
import { benchLaunch } from "./launch.ts";
import { benchLongFlight, benchMemory } from "./memory.ts";
import { benchPaths } from "./paths.ts";
import { benchSight } from "./sight.ts";
import { benchStartUp } from "./start-up.ts";
import { benchStill } from "./still.ts";
import { benchTown } from "./town.ts";

const BENCHES = {
  flight: benchFlight,
  town: benchTown,
  "start-up": benchStartUp,
  dungeon: benchDungeon,
  sight: benchSight,
  paths: benchPaths,
  batch: benchBatch,
  career: benchCareer,
  launch: benchLaunch,
  keys: benchKeys,
  still: benchStill,
  memory: benchMemory,
  "long-flight": benchLongFlight,
} satisfies Record<string, Bench>;

function isMet({ value, target }: Finding): boolean {
  if (!target) return true;
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

function verdictOn(finding: Finding): string {
  const { target } = finding;
  if (!target) return "";
  const goal = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  return `${isMet(finding) ? "met" : "MISSED"}: ${goal}`;
}

function report(finding: Finding): void {
  const { what, value, unit, detail } = finding;
  const figure = `${value.toFixed(1).padStart(5)} ${unit}`;
  console.log(`  ${what.padEnd(30)}${figure.padEnd(22)}${verdictOn(finding).padEnd(20)}${detail}`);
}

const words = process.argv.slice(2);
const onAt = words.includes("--on") ? words.indexOf("--on") : words.length;
const [asked, screens] = [words.slice(0, onAt), words.slice(onAt + 1)];
const unknown = asked.find((name) => !isNameIn(BENCHES, name));
if (unknown !== undefined) {
  console.error(
    `There is no bench called "${unknown}". Choose from: ${namesOf(BENCHES).join(", ")}.`,
  );
  process.exit(2);
}

console.log(`Bun ${Bun.version}, ${process.platform} ${process.arch}, ${cpus()[0]?.model}`);
for (const name of namesOf(BENCHES).filter((each) => asked.length === 0 || asked.includes(each))) {
  console.log(name);
  const bench: Bench = BENCHES[name];
  const findings = await bench(screens);
  findings.forEach(report);
  if (!findings.every(isMet)) process.exitCode = 1;
}
