/** Chance for painters, who roll no dice: the same place always gives the same number. */

const OCTAVES = 4;
/** What the octaves would add up to, if each were at its highest. */
const ALL_OCTAVES = 2 - 2 ** (1 - OCTAVES);

/** A number from 0 up to 1 that is always the same for two whole numbers, with no pattern to the eye. */
export function speckle(x: number, y: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** One of some choices, by a number from 0 up to 1 such as `speckle` gives. */
export function chosen<T>(choices: readonly T[], luck: number): T {
  const choice = choices[Math.floor(luck * choices.length)];
  if (choice === undefined) throw new RangeError("nothing to choose from");
  return choice;
}

/** Billows from 0 to 1, the largest about one unit across (fractal value noise). */
export function clouds(x: number, y: number): number {
  let sum = 0;
  for (let fineness = 1; fineness < 1 << OCTAVES; fineness *= 2) {
    sum += valueNoise(x * fineness, y * fineness) / fineness;
  }
  return sum / ALL_OCTAVES;
}

/** The same as `clouds` at each of `xs`, row after row, but far sooner if they are close together. */
export class CloudRows {
  private readonly octaves: Octave[] = [];

  constructor(private readonly xs: Float64Array) {
    for (let fineness = 1; fineness < 1 << OCTAVES; fineness *= 2) {
      this.octaves.push(new Octave(xs, fineness));
    }
  }

  at(y: number): Float64Array {
    const sums = new Float64Array(this.xs.length);
    for (const octave of this.octaves) octave.addTo(sums, y);
    return sums;
  }
}

/** Between two rows of the lattice, the noise down a column needs only its height at each. */
class Octave {
  private top = Number.NaN;
  private above: Float64Array = new Float64Array(0);
  private below: Float64Array = new Float64Array(0);

  constructor(
    private readonly xs: Float64Array,
    private readonly fineness: number,
  ) {}

  addTo(sums: Float64Array, y: number): void {
    const top = Math.floor(y * this.fineness);
    if (top !== this.top) this.moveTo(top);
    const { above, below } = this;
    const down = eased(y * this.fineness - top);
    const weight = 1 / this.fineness / ALL_OCTAVES;
    for (let index = 0; index < sums.length; index++) {
      const from = above[index] ?? 0;
      sums[index] = (sums[index] ?? 0) + (from + ((below[index] ?? 0) - from) * down) * weight;
    }
  }

  private moveTo(top: number): void {
    this.above = top === this.top + 1 ? this.below : this.along(top);
    this.below = this.along(top + 1);
    this.top = top;
  }

  private along(row: number): Float64Array {
    const heights = new Float64Array(this.xs.length);
    let left = Number.POSITIVE_INFINITY;
    let atLeft = 0;
    let rise = 0;
    for (let index = 0; index < heights.length; index++) {
      const x = (this.xs[index] ?? 0) * this.fineness;
      if (x < left || x >= left + 1) {
        left = Math.floor(x);
        atLeft = speckle(left, row);
        rise = speckle(left + 1, row) - atLeft;
      }
      heights[index] = atLeft + rise * eased(x - left);
    }
    return heights;
  }
}

function valueNoise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = eased(x - left);
  const topLeft = speckle(left, top);
  const bottomLeft = speckle(left, top + 1);
  const above = topLeft + (speckle(left + 1, top) - topLeft) * across;
  const below = bottomLeft + (speckle(left + 1, top + 1) - bottomLeft) * across;
  return above + (below - above) * eased(y - top);
}

/** An S-curve from 0 to 1. */
export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
