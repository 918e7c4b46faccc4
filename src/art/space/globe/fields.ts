/** Noise over the surface of a ball. */
import type { Dice } from "../../../core/dice.ts";
import { lerp } from "../../../core/numbers.ts";
import { eased, speckle } from "../../noise.ts";
import type { Vector } from "../vector.ts";

/** The lattice repeats after this many steps each way. */
const PERIOD = 32;
/** Not quite 2, so that no two octaves line up. */
const OCTAVE_STEP = 2.03;
const OCTAVE_FADE = 0.52;

/** Filled for the first field, since a map without colour imports this and makes none. */
let lattice = new Float32Array();

/** A value at each point of a ball's surface. */
export type Field = (at: Vector) => number;

/**
 * Fractal value noise, mostly within -0.6 to 0.6, whose largest billows are `1 / fineness` radii
 * across. `squash` flattens them along the axis, as winds do.
 */
export function billows(dice: Dice, fineness: number, octaves: number, squash = 1): Field {
  if (lattice.length === 0) lattice = filledLattice();
  const left = dice.between(0, PERIOD);
  const top = dice.between(0, PERIOD);
  const back = dice.between(0, PERIOD);
  return ({ x, y, z }) => {
    let sum = 0;
    let size = fineness;
    let weight = 0.75;
    for (let octave = 0; octave < octaves; octave++) {
      sum +=
        weight * valueAt(x * size + left, y * size * squash + top, z * size + back + octave * 7);
      size *= OCTAVE_STEP;
      weight *= OCTAVE_FADE;
    }
    return sum;
  };
}

function filledLattice(): Float32Array<ArrayBuffer> {
  const values = new Float32Array(PERIOD ** 3);
  for (let at = 0; at < values.length; at++) values[at] = speckle(at, 7) * 2 - 1;
  return values;
}

/** 1 along the winding lines where a field is 0, and nothing from `width` away. */
export function seam(value: number, width: number): number {
  return Math.max(0, 1 - Math.abs(value) / width);
}

function valueAt(x: number, y: number, z: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const back = Math.floor(z);
  const across = eased(x - left);
  const down = eased(y - top);
  const far = lerp(rowAt(left, top, back, across), rowAt(left, top + 1, back, across), down);
  const near = lerp(
    rowAt(left, top, back + 1, across),
    rowAt(left, top + 1, back + 1, across),
    down,
  );
  return lerp(far, near, eased(z - back));
}

function rowAt(x: number, y: number, z: number, across: number): number {
  const last = PERIOD - 1;
  const row = ((z & last) * PERIOD + (y & last)) * PERIOD;
  return lerp(lattice[row + (x & last)] ?? 0, lattice[row + ((x + 1) & last)] ?? 0, across);
}
