import { wrapIndex } from "../../../core/numbers.ts";
import { canFill, type Facts, filled } from "../../phrases.ts";
import { townDice } from "../dice.ts";
import type { Town } from "../types.ts";

/** Lines that are shuffled together, and which of them is next. */
export interface Deck {
  name: string;
  lines: readonly string[];
  turn: number;
  /** Those of its lines that are false today. They are shuffled too, so as not to move the rest. */
  untrue?: ReadonlySet<string>;
}

/** The deck's next line of those that are true, and that the facts can fill. */
export function deal(town: Town, { name, lines, turn, untrue }: Deck, facts: Facts): string {
  const cards = townDice(town, `talk/${name}`)
    .shuffled(lines)
    .filter((line) => !untrue?.has(line) && canFill(line, facts));
  return filled(cards[wrapIndex(turn, cards.length)] ?? "", facts);
}
