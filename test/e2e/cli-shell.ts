/** Runs the built executable as a script would: through pipes, in an empty folder. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EXECUTABLE } from "./harness.ts";

/** Without a `cwd`, whatever it writes is thrown away. */
async function finished(command, { env, input = undefined, cwd = undefined }) {
  const folder = cwd ?? mkdtempSync(join(tmpdir(), "orrery-"));
  const child = Bun.spawn(command, {
    cwd: folder,
    env,
    stdin: input === undefined ? "ignore" : Buffer.from(input),
    stderr: "pipe",
  });
  const [out, err, code] = await Promise.all([
    child.stdout.text(),
    child.stderr.text(),
    child.exited,
  ]);
  if (!cwd) rmSync(folder, { recursive: true });
  return { out, err, code, lines: out.split("\n").slice(0, -1) };
}

/** Arguments given as one string are split at spaces. */
export function orrery(args, { env = {}, input = undefined, cwd = undefined } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  return finished([EXECUTABLE, ...words], { env: { PATH: "", ...env }, input, cwd });
}

/** What a call prints. */
export async function printed(call) {
  return (await orrery(call)).out;
}

/** What a call prints with `--json`, parsed. */
export async function json(call) {
  return JSON.parse(await printed(`${call} --json`));
}

/** A call that reads and writes the saves, packs and scores of a player's home. */
export function orreryAt(home, args) {
  return orrery(args, { env: { XDG_DATA_HOME: join(home, "data") } });
}

/** Runs a line of bash in which `orrery` is the executable. A pipeline fails if any part does. */
export function shell(line, { cwd = undefined } = {}) {
  const script = `set -o pipefail; orrery() { "$ORRERY" "$@"; }; ${line}`;
  const env = { PATH: process.env.PATH, ORRERY: EXECUTABLE };
  return finished(["bash", "-c", script], { env, cwd });
}
