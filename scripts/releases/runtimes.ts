import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Runtime } from "../lib/executable.ts";
import { run } from "./run.ts";
import type { Target } from "./targets.ts";

const FOLDER = resolve(`.cache/runtimes-${Bun.version}`);

/**
 * Gets a target's Bun as a package, so that it comes from the registry that the dependencies do,
 * and is checked as they are.
 */
export function fetchRuntime({ name, runtime }: Target): Runtime {
  const folder = join(FOLDER, name);
  mkdirSync(folder, { recursive: true });
  const manifest = { dependencies: { [runtime]: Bun.version } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  run([process.execPath, "install", "--os=*", "--cpu=*", "--ignore-scripts"], { cwd: folder });
  const executablePath = join(folder, "node_modules", runtime, "bin/bun");
  return { target: `bun-${name}`, executablePath };
}
