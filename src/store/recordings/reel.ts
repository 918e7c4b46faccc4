/** The frames of a recording. They stay as text, and are rebuilt from the nearest one kept whole. */
import { grouped } from "../../core/words.ts";
import { type Charge, PatchError, patched } from "../../game/recording/patch.ts";
import { parsed } from "../json.ts";
import { damaged, MEGABYTE } from "./format.ts";
import { OPENING_LINES, tooLarge, valuesIn } from "./lines.ts";

const MOST_KEYFRAMES = 64;
const LEAST_SPACING = 32;
const MAX_FRAME_BYTES = 2 * MEGABYTE;

/** Effort is counted in entries of a list copied, and reading a value takes about this many. */
const VALUE_COST = 100;
/** A few seconds' worth. */
const MAX_EFFORT = 1.5e9;

/** Frames come out unchecked. Frame 0 is the one before any command. */
export class Reel {
  /** The number of the last frame, and so the count of commands. */
  readonly last: number;
  private readonly spacing: number;
  private readonly keyframes: unknown[] = [];
  private latest: { index: number; frame: unknown };

  /**
   * Goes through every frame once, and throws if any can't be rebuilt. `visit` is given each, with
   * its rough length as JSON.
   */
  constructor(
    private readonly lines: readonly string[],
    visit: (frame: unknown, index: number, size: number) => void,
  ) {
    this.last = lines.length - 1;
    this.spacing = Math.max(LEAST_SPACING, Math.ceil(lines.length / MOST_KEYFRAMES));
    const charge = allowance();
    let frame: unknown;
    const sizeOf = sizeGauge();
    for (const [index, line] of lines.entries()) {
      if (line.length > MAX_FRAME_BYTES) throw tooLarge(`${lineOf(index)} is far too long`);
      charge(VALUE_COST * valuesIn(line, lineOf(index)));
      frame = index === 0 ? parsed(line) : this.after(frame, index, charge);
      if (index % this.spacing === 0) this.keyframes.push(frame);
      visit(frame, index, sizeOf(frame, line, index));
    }
    this.latest = { index: this.last, frame };
  }

  /** The frame after the one last asked for is the quickest. */
  frameAt(wanted: number): unknown {
    const key = Math.floor(wanted / this.spacing);
    let { index, frame } = this.latest;
    if (index > wanted || index < key * this.spacing) {
      [index, frame] = [key * this.spacing, this.keyframes[key]];
    }
    while (index < wanted) frame = this.after(frame, ++index);
    this.latest = { index, frame };
    return frame;
  }

  /** The command that led to a frame. */
  commandAt(index: number): unknown {
    return this.entryAt(index)[0];
  }

  private entryAt(index: number): unknown[] {
    const entry = parsed(this.lines[index] ?? "");
    if (Array.isArray(entry) && entry.length >= 2) return entry;
    throw damaged(`${lineOf(index)} can't be read`);
  }

  private after(frame: unknown, index: number, charge?: Charge): unknown {
    try {
      return patched(frame, this.entryAt(index)[1], charge);
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      throw damaged(`${lineOf(index)} doesn't follow from the one before`);
    }
  }
}

/** Gives each frame's length as JSON, roughly: it measures only when the length may have doubled. */
function sizeGauge(): (frame: unknown, line: string, index: number) => number {
  let size = 0;
  let mayHaveGained = 0;
  return (frame, line, index) => {
    mayHaveGained += line.length;
    if (mayHaveGained < size) return size;
    size = JSON.stringify(frame ?? null).length;
    mayHaveGained = 0;
    if (size > MAX_FRAME_BYTES) throw tooLarge(`${lineOf(index)} shows far too much`);
    return size;
  };
}

/** "line 12": where a frame is in the unpacked file. */
export function lineOf(index: number): string {
  return `line ${grouped(index + OPENING_LINES)}`;
}

function allowance(): Charge {
  let left = MAX_EFFORT;
  return (cost) => {
    left -= cost;
    if (left < 0) throw tooLarge("it would take too long to read");
  };
}
