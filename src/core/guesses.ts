/** Repeating a slip back to whoever typed it, and guessing what they meant. */
import leven from "leven";
import { clip, printable } from "./text.ts";

const LONGEST_QUOTE = 40;
/** Typing this much of a word, or more, is enough to suggest the rest. */
const SHORTEST_FRAGMENT = 3;
/** A suggestion may be wrong in this share of its letters. */
const SLIP_SHARE = 0.5;
/** One part of a hyphenated word may be wrong in this share, and still suggest the whole. */
const PART_SLIP_SHARE = 0.25;

/** The user's own text, made safe and short enough to repeat back. */
export function quoted(typed: string): string {
  return `"${clip(printable(typed.slice(0, LONGEST_QUOTE * 4)), LONGEST_QUOTE)}"`;
}

export function likeliest(typed: string, allowed: readonly string[]): string | undefined {
  const word = withoutDashes(typed).toLowerCase();
  const [nearest] = allowed
    .map((choice) => ({ choice, slips: slipShare(word, withoutDashes(choice)) }))
    .sort((a, b) => a.slips - b.slips);
  return nearest && nearest.slips <= SLIP_SHARE ? nearest.choice : undefined;
}

/** From 0 for the same word to 1 for nothing alike. A fragment, or one part of it, is a near miss. */
function slipShare(word: string, choice: string): number {
  const share = differingShare(word, choice);
  if (word.length < SHORTEST_FRAGMENT) return share;
  const isLikePart = choice
    .split("-")
    .some((part) => differingShare(word, part) <= PART_SLIP_SHARE);
  return isLikePart || choice.includes(word) ? share * SLIP_SHARE : share;
}

function differingShare(word: string, other: string): number {
  return leven(word, other) / Math.max(word.length, other.length);
}

function withoutDashes(word: string): string {
  return word.replace(/^-+/, "");
}
