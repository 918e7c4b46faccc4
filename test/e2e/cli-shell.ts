/** Runs the built executable as a script would: through pipes, from another folder. */
import { tmpdir } from "node:os";
import { EXECUTABLE } from "./harness.ts";

async function finished(command, env, input) {
  const child = Bun.spawn(command, {
    cwd: tmpdir(),
    env,
    stdin: input === undefined ? "ignore" : Buffer.from(input),
    stderr: "pipe",
  });
  const [out, err, code] = await Promise.all([
    child.stdout.text(),
    child.stderr.text(),
    child.exited,
  ]);
  return { out, err, code, lines: out.split("\n").slice(0, -1) };
}

/** Arguments given as one string are split at spaces. */
export function orrery(args, { env = {}, input = undefined } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  return finished([EXECUTABLE, ...words], { PATH: "", ...env }, input);
}

/** Runs a line of bash in which `orrery` is the executable. A pipeline fails if any part does. */
export function shell(line) {
  const script = `set -o pipefail; orrery() { "$ORRERY" "$@"; }; ${line}`;
  return finished(["bash", "-c", script], { PATH: process.env.PATH, ORRERY: EXECUTABLE });
}
