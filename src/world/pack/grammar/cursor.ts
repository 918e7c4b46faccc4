/** A place in a file's words, which only ever moves forward. */
import { quoted } from "../../../core/guesses.ts";
import type { Faults, Place } from "./faults.ts";
import type { Token } from "./tokens.ts";

const VARIANTS = /’|armor|color|gray/g;
const SPELLINGS: Readonly<Record<string, string>> = {
  "’": "'",
  armor: "armour",
  color: "colour",
  gray: "grey",
};

/** A word as it is compared: in any letter case, and British or American. */
export function folded(text: string): string {
  return text.toLowerCase().replace(VARIANTS, (variant) => SPELLINGS[variant] ?? variant);
}

/** What a token would be if it were a keyword: nothing, if it was quoted. */
export function keywordOf(token: Token | undefined): string {
  return !token || token.isQuoted ? "" : folded(token.text);
}

export class Cursor {
  /** The fields of the entry being read, each with whether it takes arguments. */
  fields: ReadonlyMap<string, boolean> = new Map();
  /** How the thing being read is written, as advice for when it has too few words or too many. */
  reminder: string | undefined;
  private index = 0;

  constructor(
    private readonly tokens: readonly Token[],
    readonly faults: Faults,
    /** The keywords that begin an entry in this file. */
    readonly heads: readonly string[] = [],
  ) {}

  /** The coming word. There is none once too much is wrong to go on. */
  get next(): Token | undefined {
    return this.faults.isFull ? undefined : this.tokens[this.index];
  }

  get nextOnLine(): Token | undefined {
    return this.next?.startsLine ? undefined : this.next;
  }

  /** The coming word, unless the line or the field ends here. */
  get nextInField(): Token | undefined {
    return this.isAtField() ? undefined : this.nextOnLine;
  }

  /** Just past the last word taken, which is where a missing one belongs. */
  get gap(): Place {
    const { file = "", line = 1, column = 1, text = "" } = this.tokens[this.index - 1] ?? {};
    return { file, line, column: column + [...text].length };
  }

  missing(shape: string): undefined {
    this.faults.add(this.gap, `${shape} is missing here.`, this.reminder);
  }

  advance(): void {
    this.index++;
  }

  /** Takes the coming word of this line if it is `keyword`. */
  accept(keyword: string): boolean {
    const isThere = keywordOf(this.nextOnLine) === keyword;
    if (isThere) this.advance();
    return isThere;
  }

  /** If the word just taken and the next make one of the `known`, takes that too, and says so. */
  mendSplit(taken: Token, known: readonly string[]): string | undefined {
    const rest = keywordOf(this.nextOnLine);
    const whole = known.find((word) => folded(word) === `${keywordOf(taken)}_${rest}`);
    if (!whole) return undefined;
    this.advance();
    const problem = `${quoted(`${taken.text} ${rest}`)} is written as one word.`;
    this.faults.add(taken, problem, `Did you mean ${quoted(whole)}?`);
    return whole;
  }

  /** After a fault: drops what is left of the field. */
  skipField(): void {
    while (this.nextInField) this.advance();
  }

  /** Takes a list through its `end`, as a cursor for each part. Nothing, if it has no end. */
  takeList(): Cursor[] | undefined {
    let end = this.index;
    while (this.tokens[end] && !["end", "list"].includes(keywordOf(this.tokens[end]))) end++;
    if (keywordOf(this.tokens[end]) !== "end") return this.skipToKeyword();
    const parts = partsOf(this.tokens.slice(this.index, end));
    this.index = end + 1;
    return parts.map((part) => new Cursor(part, this.faults));
  }

  private skipToKeyword(): undefined {
    while (this.next && !this.isAtField() && !this.heads.includes(keywordOf(this.next))) {
      this.advance();
    }
  }

  /** A keyword that ends its line without the arguments that it needs is only a word. */
  private isAtField(): boolean {
    const takesArguments = this.fields.get(keywordOf(this.next));
    if (takesArguments === undefined) return false;
    return !takesArguments || this.tokens[this.index + 1]?.startsLine === false;
  }
}

/** Splits at line ends and commas. Each part is then a line of its own, already begun. */
function partsOf(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    const isComma = keywordOf(token) === ",";
    if (isComma || token.startsLine) parts.push([]);
    if (!isComma) parts.at(-1)?.push({ ...token, startsLine: false });
  }
  return parts.filter((part) => part.length > 0);
}
