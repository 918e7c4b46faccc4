/** A line on stderr for someone who is waiting on a long job. */
import { fstatSync } from "node:fs";
import { grouped } from "../../core/words.ts";
import { DESCRIPTORS, isTerminal } from "./descriptors.ts";
import { onInterrupt } from "./interrupts.ts";
import { mayReachTerminal } from "./readers.ts";
import type { Sink } from "./sink.ts";
import { clearStatus, showStatus } from "./status.ts";

const FIRST_SHOWN_MS = 1000;
const REFRESH_MS = 200;

export class Progress {
  /** How many things have been made. */
  done = 0;
  private readonly started = Date.now();
  private due = this.started + FIRST_SHOWN_MS;
  private isWanted: boolean | undefined;
  private release: (() => void) | undefined;

  /** `total` is how many there are to make, if that is known. */
  constructor(private readonly total: number | undefined) {}

  /** Call after writing to a sink. */
  update(sink: Sink): void {
    const now = Date.now();
    if (now < this.due) return;
    this.due = now + REFRESH_MS;
    // With no total there is input to read, and someone may be typing it.
    this.isWanted ??=
      hasTerminalToItself(sink) && (this.total !== undefined || !process.stdin.isTTY);
    if (!this.isWanted) return;
    this.release ??= onInterrupt(clearStatus);
    showStatus(this.text((now - this.started) / 1000));
  }

  stop(): void {
    clearStatus();
    this.release?.();
  }

  private text(seconds: number): string {
    const { done, total } = this;
    if (!total || !Number.isSafeInteger(total)) return `${grouped(done)} in ${duration(seconds)}`;
    const share = done / total;
    const left = share > 0 ? `, about ${duration(seconds / share - seconds)} left` : "";
    return `${Math.floor(share * 100)}%  ${grouped(done)} of ${grouped(total)}${left}`;
  }
}

/**
 * Output on the terminal shows its own progress. So may a pipe's reader, at any moment and in any
 * column, as `jq` and `less` do: a line of ours would be mixed up with theirs.
 */
function hasTerminalToItself({ columns, isFile }: Sink): boolean {
  if (!isTerminal("stderr") || process.env.TERM === "dumb" || columns !== undefined) return false;
  return isFile || !fstatSync(DESCRIPTORS.stdout).isFIFO() || !mayReachTerminal();
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${grouped(Math.round(seconds / 3600))} h`;
}
