import type { NameKind, Tongue } from "../../content/names/tongue.ts";
import type { Dice } from "../../core/dice.ts";
import { capitalised } from "../../core/words.ts";

/** Rolls a piece of a name. */
type Rule = (dice: Dice) => string;

interface Shape {
  text: string;
  rule?: Rule;
  weight: number;
}

/** A tongue made ready to roll. Its text is parsed an entry at a time, as names first need it. */
export class Grammar {
  private readonly shapes: Partial<Record<NameKind, Shape[]>> = {};
  private readonly parts = new Map<string, Rule>();

  constructor(private readonly tongue: Tongue) {}

  /** A tongue with other shapes for its places, and any further parts that those need. */
  static ofPlaces(tongue: Tongue, shapes: Record<string, number>, parts: Tongue["parts"]): Grammar {
    return new Grammar({
      shapes: { ...tongue.shapes, place: shapes },
      parts: { ...tongue.parts, ...parts },
    });
  }

  roll(dice: Dice, kind: NameKind): string {
    this.shapes[kind] ??= Object.entries(this.tongue.shapes[kind]).map(([text, weight]) => ({
      text,
      weight,
    }));
    const shape = dice.pickBy(this.shapes[kind], ({ weight }) => weight);
    shape.rule ??= this.pattern(shape.text);
    return shape.rule(dice);
  }

  private pattern(text: string): Rule {
    if (!text.includes("{")) return () => text;
    // Splitting on a captured group leaves the part names at the odd positions.
    const pieces = text
      .split(/\{(\w+)\}/)
      .map((piece, position) => (position % 2 === 1 ? this.slot(piece) : piece));
    return (dice) => {
      let name = "";
      for (const piece of pieces) name += typeof piece === "string" ? piece : piece(dice);
      return name;
    };
  }

  private slot(written: string): Rule {
    const name = written.toLowerCase();
    const part = this.parts.get(name) ?? this.parsePart(name);
    return written === name ? part : (dice) => capitalised(part(dice));
  }

  private parsePart(name: string): Rule {
    const list = this.tongue.parts[name];
    if (list === undefined) throw new RangeError(`no part of a name is called "${name}"`);
    const part = this.oneOf(list.split(","));
    this.parts.set(name, part);
    return part;
  }

  private oneOf(entries: readonly string[]): Rule {
    const rules = new Array<Rule | undefined>(entries.length);
    return (dice) => {
      const at = dice.int(0, entries.length - 1);
      rules[at] ??= this.pattern(entries[at]?.trim() ?? "");
      return rules[at](dice);
    };
  }
}
