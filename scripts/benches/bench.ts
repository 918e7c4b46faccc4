/** One thing measured, and what it was measured against. */
export interface Finding {
  what: string;
  /** The figures behind `value`. */
  detail: string;
  value: number;
  unit: string;
  target?: { atLeast: number } | { atMost: number };
}

export type Bench = (screens: string[]) => Finding[] | Promise<Finding[]>;

const ROUNDS = 9;

/**
 * Each contender's best time, in milliseconds. A contender sets itself up and returns the work to
 * time. They take turns, so that a busy spell on the machine falls on all alike.
 */
export function race<Name extends string>(
  contenders: Record<Name, () => () => void>,
): Record<Name, number> {
  const best: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, prepare] of Object.entries<() => () => void>(contenders)) {
      best[name] = Math.min(best[name] ?? Number.POSITIVE_INFINITY, cpuTimeOf(prepare()));
    }
  }
  return best as Record<Name, number>;
}

/** It counts every thread, so collecting garbage is paid for, and waiting for a core is not. */
function cpuTimeOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
