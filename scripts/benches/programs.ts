/** The programs that the benches run: the game, and its peer. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const EXECUTABLE = resolve("dist/orrery");

const PEER_SOURCE = 'process.stdout.write("one line\\n");\n';

/** In milliseconds. */
export interface Times {
  elapsed: number;
  cpu: number;
}

/** Runs a program to its end. Its CPU time adds the threads that compile hot code. */
export function run(command: string[]): Times & { output: string } {
  const started = performance.now();
  const { success, stdout, stderr, resourceUsage } = Bun.spawnSync(command, {
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  const elapsed = performance.now() - started;
  if (!success) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return { elapsed, cpu: Number(resourceUsage.cpuTime.total) / 1000, output: stdout.toString() };
}

/** Builds the executable, and gives `work` an empty folder that lasts until it is done. */
export async function withBuild<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  run(["scripts/build"]);
  const folder = mkdtempSync(join(tmpdir(), "orrery-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A program that is compiled as Orrery is, and only writes a line. Gives its path. */
export function compiledPeer(folder: string): string {
  const [source, executable] = [join(folder, "peer.ts"), join(folder, "peer")];
  writeFileSync(source, PEER_SOURCE);
  run([process.execPath, "scripts/lib/compile.ts", source, executable]);
  return executable;
}
