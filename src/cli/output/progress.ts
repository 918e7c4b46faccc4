/** A line on stderr for someone who is waiting on a long job. */
import { fstatSync } from "node:fs";
import { counted, grouped } from "../../core/words.ts";
import { onInterrupt } from "./interrupts.ts";
import type { Sink } from "./sink.ts";
import { clearStatus, showStatus } from "./status.ts";

const FIRST_SHOWN_MS = 1000;
const REFRESH_MS = 200;
const STDOUT = 1;

/** What a job's progress is counted in, and how many there are, if that is known. */
export interface Extent {
  unit: string;
  total: number | undefined;
}

export class Progress {
  /** How many of the extent's units are finished. */
  done = 0;
  private readonly started = Date.now();
  private due = this.started + FIRST_SHOWN_MS;
  private release: (() => void) | undefined;

  constructor(private readonly extent: Extent) {}

  /** Call after writing to a sink. */
  update(sink: Sink): void {
    const now = Date.now();
    if (now < this.due || !hasTerminalToItself(sink)) return;
    this.due = now + REFRESH_MS;
    this.release ??= onInterrupt(clearStatus);
    showStatus(this.text((now - this.started) / 1000));
  }

  stop(): void {
    clearStatus();
    this.release?.();
  }

  private text(seconds: number): string {
    const { unit, total } = this.extent;
    if (!total) return `${counted(this.done, unit)} in ${duration(seconds)}`;
    const share = this.done / total;
    const left = share > 0 ? `, about ${duration(seconds / share - seconds)} left` : "";
    return `${Math.floor(share * 100)}%  ${grouped(this.done)} of ${counted(total, unit)}${left}`;
  }
}

/**
 * Output on the terminal shows its own progress. So may a pipe's reader, at any moment and in any
 * column, as `jq` and `less` do: a line of ours would be mixed up with theirs.
 */
function hasTerminalToItself({ columns, isFile }: Sink): boolean {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || columns !== undefined) return false;
  if (isFile) return true;
  const stdout = fstatSync(STDOUT);
  return !stdout.isFIFO() && !stdout.isSocket();
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${grouped(Math.round(seconds / 3600))} h`;
}
