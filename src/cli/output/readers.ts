import { readdirSync, readlinkSync } from "node:fs";
import { ifPossible } from "../../store/disk/files.ts";

const TERMINAL = /^\/dev\/(?:pts\/|tty)/;
const PIPE = /^pipe:/;

/**
 * Whether the program that our pipeline ends in may be printing on a terminal. Only Linux says who
 * reads a pipe; elsewhere the answer has to be yes.
 */
export function mayReachTerminal(): boolean {
  const output = linkOf("self", 1);
  if (output === undefined) return true;
  const processes = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const reached = new Set([output]);
  for (const end of reached) {
    if (TERMINAL.test(end)) return true;
    if (!PIPE.test(end)) continue;
    for (const reader of processes.filter((id) => linkOf(id, 0) === end)) {
      reached.add(linkOf(reader, 1) ?? "");
    }
  }
  return false;
}

function linkOf(processId: string, descriptor: number): string | undefined {
  return ifPossible(() => readlinkSync(`/proc/${processId}/fd/${descriptor}`));
}
