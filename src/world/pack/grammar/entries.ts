/** Reads a file's entries by their forms, and carries on after every fault. */
import { quoted } from "../../../core/guesses.ts";
import { listed } from "../../../core/words.ts";
import { Cursor, folded, keywordOf } from "./cursor.ts";
import { Draft, type Entry } from "./draft.ts";
import { type Faults, nearest } from "./faults.ts";
import type { Form } from "./fields.ts";
import { type Token, tokensOf } from "./tokens.ts";

const MOST_ENTRIES = 2000;

export interface Entries {
  /** In the order written. One whose header has a fault is left out. */
  of<Of extends Form>(form: Of): Entry<Of>[];
}

/** A form without heads holds the file's own fields, which may stand anywhere between entries. */
export function readEntries(
  file: string,
  text: string,
  forms: readonly Form[],
  faults: Faults,
): Entries {
  const heads = forms.flatMap((form) => form.heads);
  const cursor = new Cursor(tokensOf(file, text, faults), faults, heads);
  const drafts = new Reader(file, cursor, forms).drafts();
  const finished = drafts.map((draft) => ({ form: draft.form, entry: draft.finish(faults) }));
  return {
    of: <Of extends Form>(wanted: Of) =>
      finished.flatMap(({ form, entry }) => (form === wanted && entry ? [entry as Entry<Of>] : [])),
  };
}

class Reader {
  private readonly begun: Draft[] = [];
  private readonly own: Draft | undefined;
  private open: Draft | undefined;

  constructor(
    file: string,
    private readonly cursor: Cursor,
    private readonly forms: readonly Form[],
  ) {
    const form = forms.find(({ heads }) => heads.length === 0);
    this.own = form && new Draft(form, "", { file, line: 1, column: 1 });
    if (this.own) this.begin(this.own);
  }

  drafts(): Draft[] {
    const { cursor } = this;
    for (let token = cursor.next; token; token = cursor.next) {
      if (this.begun.length > MOST_ENTRIES) {
        cursor.faults.add(token, `A file can have at most ${MOST_ENTRIES} entries.`);
        break;
      }
      cursor.advance();
      if (!this.obey(keywordOf(token), token)) this.recover(token);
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
    this.open = draft;
    draft.readHeader(this.cursor);
  }

  /** Reads a slip as what it probably was, so that one fault doesn't breed others. */
  private recover(token: Token): void {
    const { cursor, open, own } = this;
    const word = quoted(token.text);
    const owner = this.forms.find((form) => Draft.knows(form, keywordOf(token)));
    const heads = this.forms.flatMap((form) => form.heads);
    const known = [...(open?.keywords ?? []), ...(own?.keywords ?? []), ...heads];
    const guess = owner || token.isQuoted ? undefined : nearest(token.text, known);
    if (guess) {
      cursor.faults.add(token, `${word} is not a keyword.`, `Did you mean ${quoted(guess)}?`);
      cursor.faults.hushed(() => this.obey(folded(guess), token));
    } else if (owner) {
      const advice = `That begins with ${listed(owner.heads, "or")}.`;
      cursor.faults.add(token, `${word} belongs in the entry of ${owner.what}.`, advice);
    } else if (token.startsLine) {
      const advice = `An entry here begins with ${listed(heads, "or")}.`;
      cursor.faults.add(token, `${word} is not a keyword.`, advice);
      open?.doubt();
    } else {
      cursor.faults.add(token, `${word} is one word too many.`, open?.reminder);
    }
    cursor.skipField();
  }
}
