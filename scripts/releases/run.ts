import { spawnSync } from "node:child_process";

/** Runs a program to its end, and gives what it printed. If it fails, throws what it said. */
export function run(
  [program = "", ...args]: readonly string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Buffer {
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    ...options,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return stdout;
  const reason = error?.message ?? `${stderr}`.trim();
  throw new Error(`${[program, ...args].join(" ")} failed (${signal ?? status}): ${reason}`);
}
