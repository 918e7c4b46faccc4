/** Finds the moments at which an angle passes through zero. */

export interface Curve {
  /** In degrees. It may jump, so long as its size doesn't. */
  at(day: number): number;
  /** In degrees a day: its size never changes faster than this. */
  topSpeed: number;
  /** In days. Two zeros closer together than this may be taken for none. */
  step: number;
}

export interface Root {
  day: number;
  isRising: boolean;
}

const EXACT_DEG = 1e-7;
/** A change of sign that can't be narrowed to this is a jump. */
const JUMP_DEG = 1e-3;
const MAX_REFINEMENTS = 40;

/**
 * The zeros from `fromDay` up to `toDay`, in order. The curve is only ever sampled at multiples of
 * its step, so a zero comes out the same to the last bit whichever days are asked for. Steps in
 * which it couldn't reach zero, even at top speed, are passed over.
 */
export function rootsOf(curve: Curve, fromDay: number, toDay: number): Root[] {
  const { at, step, topSpeed } = curve;
  const roots: Root[] = [];
  let tick = Math.floor(fromDay / step);
  let value = at(tick * step);
  for (;;) {
    const clear = Math.floor(Math.abs(value) / (topSpeed * step));
    if ((tick + clear) * step >= toDay) break;
    const nextTick = tick + Math.max(1, clear);
    const next = at(nextTick * step);
    if (clear === 0 && value < 0 !== next < 0) {
      const day = refined(at, { day: tick * step, value }, { day: nextTick * step, value: next });
      if (day !== undefined) roots.push({ day, isRising: value < 0 });
    }
    [tick, value] = [nextTick, next];
  }
  return roots.filter(({ day }) => fromDay <= day && day < toDay);
}

interface Sample {
  day: number;
  value: number;
}

/** The Illinois method (Dowell and Jarratt, 1971), between samples of opposite sign. */
function refined(at: Curve["at"], first: Sample, second: Sample): number | undefined {
  let [kept, latest] = [first, second];
  for (let round = 0; round < MAX_REFINEMENTS && Math.abs(latest.value) > EXACT_DEG; round++) {
    const share = latest.value / (latest.value - kept.value);
    const day = latest.day + (kept.day - latest.day) * share;
    const value = at(day);
    kept = value < 0 === latest.value < 0 ? { ...kept, value: kept.value / 2 } : latest;
    latest = { day, value };
  }
  return Math.abs(latest.value) < JUMP_DEG ? latest.day : undefined;
}
