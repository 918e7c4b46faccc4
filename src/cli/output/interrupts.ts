import { readFileSync } from "node:fs";
import { ifPossible } from "../../store/disk/files.ts";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

const chores = new Set<() => void>();
let isListening = false;

/**
 * Has `chore` done if a signal ends the program, until the function returned is called. Listening
 * starts with the first chore, and never stops: a signal already on its way would be lost.
 */
export function onInterrupt(chore: () => void): () => void {
  if (!isListening) {
    for (const signal of SIGNALS) {
      if (signal !== "SIGHUP" || !isUnderNohup()) process.once(signal, () => end(signal));
    }
  }
  isListening = true;
  chores.add(chore);
  return () => chores.delete(chore);
}

/** It dies of the same signal, so that a shell's loop stops too. */
function end(signal: NodeJS.Signals): void {
  for (const chore of chores) ifPossible(chore);
  process.kill(process.pid, signal);
}

/** Linux says whether hang-ups are ignored. Elsewhere the sign is that nohup has moved stderr. */
function isUnderNohup(): boolean {
  const status = ifPossible(() => readFileSync("/proc/self/status", "utf8"));
  const ignored = status?.match(/^SigIgn:\s*(\w+)/m)?.[1];
  return ignored === undefined ? !process.stderr.isTTY : (BigInt(`0x${ignored}`) & 1n) === 1n;
}
