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

/** Set in the process of one bench among several. */
const IS_APART = "ORRERY_BENCH_APART";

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

async function run(name: keyof typeof BENCHES): Promise<boolean> {
  console.log(name);
  const bench: Bench = BENCHES[name];
  const findings = await bench(screens);
  findings.forEach(report);
  return findings.every(isMet);
}

/**
 * Each bench gets a process. In a shared one, code is compiled for whichever bench ran it first,
 * and a child's peak memory is reported as no less than its parent's.
 */
function runApart(name: string): boolean {
  const command = [process.execPath, import.meta.path, name, ...words.slice(onAt)];
  const env = { ...process.env, [IS_APART]: "1" };
  return Bun.spawnSync(command, { env, stdout: "inherit", stderr: "inherit" }).success;
}

const names = namesOf(BENCHES).filter((each) => asked.length === 0 || asked.includes(each));
if (!process.env[IS_APART]) {
  console.log(`Bun ${Bun.version}, ${process.platform} ${process.arch}, ${cpus()[0]?.model}`);
}
for (const name of names) {
  const areAllMet = names.length > 1 ? runApart(name) : await run(name);
  if (!areAllMet) process.exitCode = 1;
}
