/** Asks the terminal what it can do, through /dev/tty, so that it works in a pipeline too. */
import { closeSync, constants, openSync, readFileSync, readSync, writeSync } from "node:fs";
import { isatty, ReadStream } from "node:tty";
import { type Answers, answersIn, isComplete, questionsAbout } from "./questions.ts";

const DEVICE = "/dev/tty";
/** Milliseconds: enough for ssh across the world. */
const PATIENCE = 2000;
const POLL_INTERVAL = 5;
const ENDING_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

export type Probe =
  { state: "absent" | "dumb" | "background" } | { state: "silent" | "answered"; answers: Answers };

/** Measures each of `glyphs`. It never waits for long, and leaves the terminal as it was found. */
export async function probeTerminal(glyphs: readonly string[]): Promise<Probe> {
  const descriptor = openTerminal();
  if (descriptor === undefined) return { state: "absent" };
  if (process.env.TERM === "dumb" || isInBackground()) {
    closeSync(descriptor);
    return { state: process.env.TERM === "dumb" ? "dumb" : "background" };
  }
  const replies = await inRawMode(descriptor, () => converse(descriptor, glyphs));
  const answers = answersIn(replies, glyphs);
  return { state: replies === "" ? "silent" : "answered", answers };
}

function openTerminal(): number | undefined {
  try {
    const descriptor = openSync(DEVICE, constants.O_RDWR | constants.O_NONBLOCK);
    return isatty(descriptor) ? descriptor : undefined;
  } catch {
    return undefined;
  }
}

/** A job in the background would be stopped as soon as it touched the terminal. */
function isInBackground(): boolean {
  const [group, foreground] = processGroups();
  return group !== foreground;
}

/** This process's group, and its terminal's foreground one. Only Linux has /proc. */
function processGroups(): (string | undefined)[] {
  try {
    if (process.platform !== "linux") {
      const { stdout } = Bun.spawnSync(["/bin/ps", "-o", "pgid=,tpgid=", "-p", `${process.pid}`]);
      return stdout.toString().trim().split(/\s+/);
    }
    // The fields are counted from after the program's name, which may itself hold spaces.
    const stat = readFileSync("/proc/self/stat", "utf8");
    const [, , group, , , foreground] = stat.replace(/^.*\) /s, "").split(" ");
    return [group, foreground];
  } catch {
    return [];
  }
}

/** A signal is held until the work is over, or the replies would land in the shell. */
async function inRawMode(descriptor: number, work: () => Promise<string>): Promise<string> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => {
    received = signal;
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  const modes = new ReadStream(descriptor);
  modes.on("error", () => {});
  try {
    modes.setRawMode(true);
    return await work();
  } finally {
    modes.setRawMode(false);
    modes.destroy();
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

async function converse(descriptor: number, glyphs: readonly string[]): Promise<string> {
  const deadline = performance.now() + PATIENCE;
  const buffer = Buffer.alloc(4096);
  let unsent = Buffer.from(questionsAbout(glyphs));
  let replies = "";
  while (!isComplete(replies) && performance.now() < deadline) {
    if (unsent.length > 0) unsent = unsent.subarray(tried(() => writeSync(descriptor, unsent)));
    const count = tried(() => readSync(descriptor, buffer));
    replies += buffer.toString("latin1", 0, count);
    await Bun.sleep(POLL_INTERVAL);
  }
  return replies;
}

/** How many bytes were moved: none, if the terminal was not ready or has gone. */
function tried(transfer: () => number): number {
  try {
    return transfer();
  } catch {
    return 0;
  }
}
