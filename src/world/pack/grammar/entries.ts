/** Reads a file's entries by their forms, and carries on after every fault. */
import type { Steps } from "../../../core/gradual.ts";
import { quoted } from "../../../core/guesses.ts";
import { listed } from "../../../core/words.ts";
import { Cursor, folded, keywordOf } from "./cursor.ts";
import { Draft, type Entry } from "./draft.ts";
import { type Faults, likeliestWord, SEE_MANUAL } from "./faults.ts";
import type { Form } from "./fields.ts";
import { type Token, tokensOf } from "./tokens.ts";

const MOST_ENTRIES = 2000;
/** How comments begin in other formats. A colour in hexadecimal is no such thing. */
const FOREIGN_COMMENT = /^(?:#(?![0-9a-f]{6}$)|\/\/|;)/;

export interface Entries {
  /** In the order written. One whose header has a fault is left out. */
  of<Of extends Form>(form: Of): Entry<Of>[];
  /** Whether none was. */
  hasAll(form: Form): boolean;
}

/** A form without heads holds the file's own fields, which may stand anywhere between entries. */
export function* readEntries(
  file: string,
  text: string,
  forms: readonly Form[],
  faults: Faults,
): Steps<Entries> {
  const heads = forms.flatMap((form) => form.heads);
  const cursor = new Cursor(tokensOf(file, text, faults), faults, heads);
  yield;
  const drafts = yield* new Reader(file, cursor, forms).drafts();
  const finished = drafts.map((draft) => ({ form: draft.form, entry: draft.finish(faults) }));
  return {
    hasAll: (wanted) => finished.every(({ form, entry }) => form !== wanted || entry),
    of: <Of extends Form>(wanted: Of) =>
      finished.flatMap(({ form, entry }) => (form === wanted && entry ? [entry as Entry<Of>] : [])),
  };
}

class Reader {
  private readonly begun: Draft[] = [];
  private readonly own: Draft | undefined;
  private open: Draft | undefined;
  /** Whether the fields now coming may be those of an entry whose head couldn't be read. */
  private isLost = false;

  constructor(
    file: string,
    private readonly cursor: Cursor,
    private readonly forms: readonly Form[],
  ) {
    const form = forms.find(({ heads }) => heads.length === 0);
    this.own = form && new Draft(form, "", { file, line: 1, column: 1 });
    if (this.own) this.begin(this.own);
  }

  *drafts(): Steps<Draft[]> {
    const { cursor } = this;
    for (let token = cursor.next; token; token = cursor.next) {
      if (this.begun.length >= MOST_ENTRIES && cursor.heads.includes(keywordOf(token))) {
        cursor.faults.add(token, `A file can have at most ${MOST_ENTRIES} entries.`);
        break;
      }
      cursor.advance();
      if (!this.obey(keywordOf(token), token)) this.recover(token);
      yield;
    }
    return this.begun;
  }

  /** Whether the keyword means anything here. */
  private obey(keyword: string, token: Token): boolean {
    const draft = [this.open, this.own].find((candidate) => candidate?.has(keyword));
    if (draft) {
      this.open = draft;
      draft.readField(keyword, token, this.cursor);
      return true;
    }
    const form = this.forms.find(({ heads }) => heads.includes(keyword));
    if (form) this.begin(new Draft(form, keyword, token));
    return form !== undefined;
  }

  private begin(draft: Draft): void {
    this.begun.push(draft);
    this.isLost = false;
    this.open = draft;
    draft.readHeader(this.cursor);
  }

  /** Reads a slip as what it probably was, so that one fault doesn't breed others. */
  private recover(token: Token): void {
    const { cursor, open, own } = this;
    if (FOREIGN_COMMENT.test(keywordOf(token))) {
      this.report(token, "doesn't begin a comment", "Put comments in parentheses.");
      while (cursor.nextOnLine) cursor.advance();
      return;
    }
    const owner = this.forms.find((form) => Draft.knows(form, keywordOf(token)));
    const known = [...(open?.keywords ?? []), ...(own?.keywords ?? []), ...cursor.heads];
    const guess = token.isQuoted ? undefined : likeliestWord(token.text, known);
    const whole = cursor.mendSplit(token, known);
    if (whole) cursor.faults.hushed(() => this.obey(folded(whole), token));
    else if (owner) this.reportMisplaced(token, owner);
    else if (guess) {
      this.report(token, "is not a keyword", `Did you mean ${quoted(guess)}?`);
      cursor.faults.hushed(() => this.obey(folded(guess), token));
    } else if (token.startsLine) this.loseTrack(token);
    else this.report(token, "is one word too many", cursor.reminder);
    cursor.skipField();
  }

  private reportMisplaced(token: Token, { what, heads }: Form): void {
    if (this.isLost) return;
    const advice = `That begins with ${listed(heads, "or")}.`;
    this.report(token, `belongs in the entry of ${what}`, advice);
  }

  private loseTrack(token: Token): void {
    const advice = `An entry here begins with ${listed(this.cursor.heads, "or")}.`;
    this.report(token, "is not a keyword", this.own ? SEE_MANUAL : advice);
    this.open?.doubt();
    this.isLost = true;
  }

  private report(token: Token, problem: string, advice: string | undefined): void {
    this.cursor.faults.add(token, `${quoted(token.text)} ${problem}.`, advice);
  }
}
