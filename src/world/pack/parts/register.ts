/** The names that a pack has given to one sort of thing, for checking what refers to them. */
import { quoted } from "../../../core/guesses.ts";
import { folded } from "../grammar/cursor.ts";
import type { Faults } from "../grammar/faults.ts";
import type { Mention } from "../grammar/wording.ts";

export class Register {
  private readonly names = new Map<string, Mention>();

  constructor(
    /** With its article, and where to look: "a creature in cre.cfg". */
    private readonly what: string,
    private readonly faults: Faults,
  ) {}

  add(name: Mention): void {
    const earlier = this.names.get(folded(name.text));
    if (!earlier) this.names.set(folded(name.text), name);
    else {
      const advice = `The other is on line ${earlier.line}.`;
      this.faults.add(name, `There are two entries for ${quoted(name.text)}.`, advice);
    }
  }

  /**
   * The name as its own entry spells it. If there is none, that is a fault. `numberField` is the
   * keyword that a number straight after the name most likely lacks.
   */
  resolve(name: Mention, numberField?: string): string {
    const known = this.names.get(folded(name.text));
    if (!known && !this.faults.isFull) this.reportUnknown(name, numberField);
    return (known ?? name).text;
  }

  private reportUnknown(name: Mention, numberField?: string): void {
    const [, stem = "", number] = name.text.match(/^(.+) (\d+)$/) ?? [];
    if (numberField && number && this.names.has(folded(stem))) {
      const advice = `Write ${stem} ${numberField} ${number}.`;
      this.faults.add(name, `The ${number} needs a keyword.`, advice);
    } else {
      const names = [...this.names.values()].map(({ text }) => text);
      this.faults.unknown(name, this.what, names);
    }
  }
}
