import type { NameKind, Tongue } from "../../content/names/tongue.ts";
import type { Dice } from "../../core/dice.ts";
import { capitalised } from "../../core/words.ts";

/** Rolls a piece of a name. */
type Rule = (dice: Dice) => string;

interface Shape {
  rule: Rule;
  weight: number;
}

/** A tongue made ready to roll. Its text is parsed a part at a time, as names first need it. */
export class Grammar {
  private readonly shapes: Partial<Record<NameKind, Shape[]>> = {};
  private readonly parts = new Map<string, Rule>();

  constructor(private readonly tongue: Tongue) {}

  roll(dice: Dice, kind: NameKind): string {
    this.shapes[kind] ??= Object.entries(this.tongue.shapes[kind]).map(([pattern, weight]) => ({
      rule: this.pattern(pattern),
      weight,
    }));
    return dice.pickBy(this.shapes[kind], (shape) => shape.weight).rule(dice);
  }

  private pattern(text: string): Rule {
    if (!text.includes("{")) return () => text;
    // Splitting on a captured group leaves the part names at the odd positions.
    const pieces = text
      .split(/\{(\w+)\}/)
      .map((piece, position) => (position % 2 === 1 ? this.slot(piece) : this.pattern(piece)));
    return (dice) => pieces.reduce((name, piece) => name + piece(dice), "");
  }

  private slot(written: string): Rule {
    const name = written.toLowerCase();
    const part = this.parts.get(name) ?? this.parsePart(name);
    return written === name ? part : (dice) => capitalised(part(dice));
  }

  private parsePart(name: string): Rule {
    const list = this.tongue.parts[name];
    if (list === undefined) throw new RangeError(`no part of a name is called "${name}"`);
    const entries = list.split(",").map((entry) => this.pattern(entry.trim()));
    const part: Rule = (dice) => dice.pick(entries)(dice);
    this.parts.set(name, part);
    return part;
  }
}
