/** What is wrong with a pack, where, and what its writer probably meant. */
import { likeliest, quoted } from "../../../core/guesses.ts";
import { counted, listed } from "../../../core/words.ts";

export interface Place {
  file: string;
  /** Both count from 1. A column is one code point, a tab included. */
  line: number;
  column: number;
}

export interface Fault extends Place {
  problem: string;
  /** The likely intent, or what would be accepted. */
  advice?: string;
}

type Word = Place & { text: string };

export const SEE_MANUAL = 'They are all listed in the manual, under "Packs".';

/** Past this many, the file is probably no pack at all, and more would help nobody. */
const MOST_FAULTS = 200;
/** Nothing longer than this is a slip for a keyword or a name. */
const LONGEST_SLIP = 60;
/** So few choices are quicker to read than to look up. */
const MOST_CHOICES_LISTED = 8;

export class Faults {
  private readonly found: Fault[] = [];
  private isHushed = false;

  get count(): number {
    return this.found.length;
  }

  /** Readers stop when it is, which bounds the time that is spent on guessing. */
  get isFull(): boolean {
    return this.found.length > MOST_FAULTS;
  }

  /** Returns nothing, so that a reader can `return faults.add(...)` in place of a value. */
  add({ file, line, column }: Place, problem: string, advice?: string): undefined {
    if (this.isFull || this.isHushed) return;
    const isLast = this.found.length === MOST_FAULTS;
    const words = isLast
      ? { problem: `There are over ${MOST_FAULTS} faults, so reading stopped here.` }
      : { problem, ...(advice && { advice }) };
    this.found.push({ file, line, column, ...words });
  }

  /**
   * A word that is none of the `known` ones. `what` has its article: "a colour". `otherwise` is the
   * advice when it is like none of them, and they are too many to list.
   */
  unknown(word: Word, what: string, known: readonly string[], otherwise?: string): undefined {
    if (this.isFull || this.isHushed) return;
    this.add(word, `${quoted(word.text)} is not ${what}.`, adviceOn(word.text, known) ?? otherwise);
  }

  /** Reads on a guess: what is wrong then may be the guess, and so goes unreported. */
  hushed<Value>(read: () => Value): Value {
    const wasHushed = this.isHushed;
    this.isHushed = true;
    const value = read();
    this.isHushed = wasHushed;
    return value;
  }

  /** From the top of each file to its foot, the files in the order given. */
  inOrder(files: readonly string[]): Fault[] {
    const placeOrder = (a: Fault, b: Fault) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column;
    return [...this.found.slice(0, MOST_FAULTS).sort(placeOrder), ...this.found.slice(MOST_FAULTS)];
  }
}

export function likeliestWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length > LONGEST_SLIP) return undefined;
  // Two letters swapped are most of a keyword as short as `dsp`.
  const letters = sortedLetters(typed);
  return known.find((word) => sortedLetters(word) === letters) ?? likeliest(typed, known);
}

function sortedLetters(word: string): string {
  return [...word.toLowerCase()].sort().join("");
}

function adviceOn(typed: string, known: readonly string[]): string | undefined {
  const guess = likeliestWord(typed, known);
  if (guess) return `Did you mean ${quoted(guess)}?`;
  const isFew = known.length > 0 && known.length <= MOST_CHOICES_LISTED;
  return isFew ? `Use ${listed(known, "or")}.` : undefined;
}

/** "3 faults". */
export function faultCount({ length }: readonly Fault[]): string {
  return length > MOST_FAULTS ? `over ${MOST_FAULTS} faults` : counted(length, "fault");
}

/** One line, in the form that editors can jump to: `cre.cfg:12:5: ...`. */
export function faultText({ file, line, column, problem, advice }: Fault): string {
  return `${file}:${line}:${column}: ${problem}${advice ? ` ${advice}` : ""}`;
}
