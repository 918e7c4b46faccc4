/** A pack's file as words: comments dropped, escapes and quotes undone, and nothing unprintable. */
import { needsStandIn } from "../../../core/stand-ins.ts";
import { grouped } from "../../../core/words.ts";
import type { Faults, Place } from "./faults.ts";

export interface Token extends Place {
  text: string;
  /** If so, it is never taken for a keyword or a separator. */
  isQuoted: boolean;
  startsLine: boolean;
}

/** Seventy times the longest file of ours. It is words, not bytes, that take time and memory. */
const MOST_WORDS = 100_000;
const ESCAPABLE = '()\\"';
/** Each comment that is never closed costs a pass over the rest of the file. */
const MOST_RESCANS = 3;
const SPACE = /^[\t\n\r\p{Zs}\ufeff]$/u;
/** These show as nothing, so two names could look alike and differ. */
const INVISIBLE = /\p{Cf}/u;
/** Runs that need no closer look, within a line. Taking them whole makes a large file quick. */
const PLAIN_RUNS = {
  gap: /[ \t]+/y,
  comment: /[^()\\\n\ud800-\udfff]+/y,
  quotation: /[ !#-[\]-~\u00a1-\u00ac\u00ae-\u024f\u0370-\u052f\u3041-\u9fff\uac00-\ud7a3]+/y,
  word: /[!-'*+\--[\]-~\u00a1-\u00ac\u00ae-\u024f\u0370-\u052f\u3041-\u9fff\uac00-\ud7a3]+/y,
};
const QUOTES: ReadonlyMap<string, string> = new Map([
  ['"', '"'],
  ["“", "”"],
]);

export function tokensOf(file: string, text: string, faults: Faults): Token[] {
  return new Scanner(file, withPlainEndings(text), faults).tokens();
}

/** The text that places are counted in: no byte-order mark, and a line feed after each line. */
export function withPlainEndings(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

class Scanner {
  private index = 0;
  private line = 1;
  private column = 1;
  private unclosed = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly faults: Faults,
  ) {}

  tokens(): Token[] {
    const tokens: Token[] = [];
    let startsLine = true;
    while (this.next && !this.faults.isFull) {
      const isLineEnd = this.next === "\n";
      const token = this.token(startsLine);
      if (token && tokens.push(token) > MOST_WORDS) {
        this.faults.add(token, `A file can have at most ${grouped(MOST_WORDS)} words.`);
        break;
      }
      startsLine = !token && (startsLine || isLineEnd);
    }
    return tokens;
  }

  /** The coming code point, or "" at the end. */
  private get next(): string {
    const code = this.text.codePointAt(this.index);
    return code === undefined ? "" : String.fromCodePoint(code);
  }

  private get place(): Place {
    return { file: this.file, line: this.line, column: this.column };
  }

  private take(): string {
    const character = this.next;
    this.index += character.length;
    if (character === "\n") this.line++;
    this.column = character === "\n" ? 1 : this.column + 1;
    return character;
  }

  /** It may be empty. */
  private takeRun(run: RegExp): string {
    run.lastIndex = this.index;
    const text = run.exec(this.text)?.[0] ?? "";
    this.index += text.length;
    this.column += text.length;
    return text;
  }

  private token(startsLine: boolean): Token | undefined {
    if (this.skipGap()) return undefined;
    const { file, line, column } = this;
    const isQuoted = this.isAtQuotation();
    const text = isQuoted ? this.quotation() : this.word();
    return text || isQuoted ? { file, line, column, text, isQuoted, startsLine } : undefined;
  }

  private skipGap(): boolean {
    if (this.takeRun(PLAIN_RUNS.gap)) return true;
    if (this.next === "(") this.skipComment();
    else if (this.next === ")") this.skipStrayClose();
    else if (SPACE.test(this.next)) this.take();
    else return false;
    return true;
  }

  private skipComment(): void {
    const start = this.place;
    const index = this.index;
    let depth = 0;
    do {
      this.takeRun(PLAIN_RUNS.comment);
      const character = this.take();
      if (character === "\\") this.take();
      if (character === "(") depth++;
      if (character === ")") depth--;
    } while (depth > 0 && this.next);
    if (depth === 0) return;
    const advice = "End it with ), or write \\( for the parenthesis itself.";
    this.faults.add(start, "This comment is never closed.", advice);
    if (++this.unclosed > MOST_RESCANS) return;
    // Taking it to end with its line lets the rest of the file be checked.
    this.index = index;
    this.line = start.line;
    while (this.next && this.next !== "\n") this.take();
  }

  private skipStrayClose(): void {
    const advice = "Write \\) for the parenthesis itself.";
    this.faults.add(this.place, "No comment is open here.", advice);
    this.take();
  }

  /** A quotation mark that stands alone is a glyph like any other. */
  private isAtQuotation(): boolean {
    return QUOTES.has(this.next) && !SPACE.test(this.text[this.index + 1] ?? " ");
  }

  private quotation(): string {
    const start = this.place;
    const close = QUOTES.get(this.take());
    let text = "";
    while (this.next && this.next !== close && this.next !== "\n") {
      text += this.takeRun(PLAIN_RUNS.quotation) || this.character();
    }
    if (this.next === close) this.take();
    else this.faults.add(start, "This quotation is never closed.", `End its line with ${close}.`);
    return text;
  }

  /** A comma is a word by itself. */
  private word(): string {
    if (this.next === ",") return this.take();
    let text = "";
    while (this.next && !"(),".includes(this.next) && !SPACE.test(this.next)) {
      text += this.takeRun(PLAIN_RUNS.word) || this.character();
    }
    return text;
  }

  /** What the next character or escape stands for: "" if it may not be in a pack. */
  private character(): string {
    const place = this.place;
    const character = this.take();
    if (character === "\\") return this.escaped(place);
    if (character >= " " && character <= "~") return character;
    if (SPACE.test(character)) return " ";
    if (!needsStandIn(character) && !INVISIBLE.test(character)) return character;
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    this.faults.add(place, `The character U+${code} can't be shown.`, "Delete it.");
    return "";
  }

  private escaped(place: Place): string {
    if (this.next && ESCAPABLE.includes(this.next)) return this.take();
    const problem = 'A backslash can only come before ( ) " or another backslash.';
    this.faults.add(place, problem, "Write \\\\ for the backslash itself.");
    return "\\";
  }
}
