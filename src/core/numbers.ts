export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The value `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 up to `low`, 1 from `high`, and an S-curve between. */
export function smoothstep(low: number, high: number, value: number): number {
  const share = clamp((value - low) / (high - low), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Wraps an index into 0..length-1, from either direction. */
export function wrapIndex(index: number, length: number): number {
  return ((index % length) + length) % length;
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** The first of the items that score lowest. There must be at least one item. */
export function leastBy<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  let [best] = items;
  if (best === undefined) throw new RangeError("nothing to choose from");
  let least = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score >= least) continue;
    best = item;
    least = score;
  }
  return best;
}

/** The first of the items that score highest. There must be at least one item. */
export function mostBy<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  return leastBy(items, (item) => -scoreOf(item));
}
