/** What Linux's /proc says of a running process. */
import { readdirSync, readFileSync } from "node:fs";
import { sumOf } from "../../src/core/numbers.ts";

/** How long the main thread has run, in milliseconds. It is NaN once the process has gone. */
export function cpuTimeOf(pid: number): number {
  return Number.parseInt(read(`/proc/${pid}/schedstat`), 10) / 1e6;
}

/** Whether no thread is running, or waiting for a core or the disk. */
export function isAsleep(pid: number): boolean {
  return !threadsOf(pid).some((thread) => /^State:\s+[RD]/m.test(statusOf(pid, thread)));
}

/** How many times the main thread, and all the others, have been given a core. */
export function switchesOf(pid: number): { main: number; others: Map<number, number> } {
  const others = new Map(
    threadsOf(pid).map((thread) => [thread, switchesIn(statusOf(pid, thread))]),
  );
  const main = others.get(pid) ?? 0;
  others.delete(pid);
  return { main, others };
}

/** Resident memory in megabytes: now, at its peak, and without the pages of files. */
export function memoryOf(pid: number): { now: number; peak: number; own: number } {
  const status = statusOf(pid, pid);
  const megabytes = (field: string) => Number(status.match(`${field}:\\s+(\\d+)`)?.[1]) / 1024;
  return { now: megabytes("VmRSS"), peak: megabytes("VmHWM"), own: megabytes("RssAnon") };
}

function threadsOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`).map(Number);
}

function switchesIn(status: string): number {
  return sumOf([...status.matchAll(/ctxt_switches:\s+(\d+)/g)], ([, count]) => Number(count));
}

function statusOf(pid: number, thread: number): string {
  return read(`/proc/${pid}/task/${thread}/status`);
}

/** A thread may end at any time, and then it has nothing to say. */
function read(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}
