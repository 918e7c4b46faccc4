/** The warning before a trip or a wait that would make you late. */
import { listed } from "../../core/words.ts";
import { deadlineOf } from "../../game/contracts/deadlines.ts";
import type { Contract } from "../../game/contracts/state.ts";
import { type Bound, latenessOn } from "../../game/errands/lateness.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { headlineOf } from "./contracts/names.ts";
import { dayWords } from "./days.ts";

/** One paragraph, so that it fits the smallest window. It is empty if nothing would be lost. */
export function latenessWarning(voyage: Voyage, day: number, bound?: Bound): string {
  const { failed, outOfReach, foretold } = latenessOn(voyage, day, bound);
  const name = (contract: Contract) =>
    `“${headlineOf(voyage.seed, contract)}” (by ${dayWords(deadlineOf(contract))})`;
  const lapse = bound
    ? `You would arrive on ${dayWords(day)}, too late for`
    : "You would miss a deadline, and fail";
  const sentences = [
    failed.length > 0 && `${lapse} ${listed(failed.map(name))}.`,
    outOfReach.length > 0 && `That would leave no time for ${listed(outOfReach.map(name))}.`,
    foretold !== undefined &&
      `You would miss the Great Orrery's alignment, on ${dayWords(foretold)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
