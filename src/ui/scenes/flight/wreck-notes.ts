/** What is known of a wreck before you board: who wants it, and what omen lies over it. */
import { THEME } from "../../../art/theme.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { plantsForContracts } from "../../../game/contracts/listening.ts";
import { plantsForThread } from "../../../game/thread/listening.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Omen } from "../../../world/sky/omens.ts";
import type { Beacon } from "../../../world/space/types.ts";
import { CONTRACT_SIGN } from "../../words/contracts/names.ts";
import { omenSpan } from "../../words/omens.ts";
import { ORRERY_SIGN } from "../thread/words.ts";

export interface WreckNotes {
  /** Of the errands that want it. */
  signs: Span[];
  /** Its errands' signs and its omen's word, each with a space after. */
  badges: Line;
  /** Its errands in words, to follow its name. */
  errands: Line;
}

const ERRANDS = [
  { plantsFor: plantsForContracts, sign: CONTRACT_SIGN, words: "for a contract" },
  { plantsFor: plantsForThread, sign: ORRERY_SIGN, words: "for the Orrery" },
];

export function notesOn(voyage: Voyage, { id }: Beacon, omen: Omen | undefined): WreckNotes {
  const errands = ERRANDS.filter(
    ({ plantsFor }) => plantsFor(voyage, { type: "wreck", id }).length > 0,
  );
  const signs = errands.map(({ sign }) => sign);
  const wants = errands.map(({ sign, words }) => span(words, sign.colour));
  const omens = omen ? [omenSpan(omen.mood)] : [];

  return {
    signs,
    badges: [...signs, ...omens].map((badge) => ({ ...badge, text: `${badge.text} ` })),

    errands: wants.flatMap((words) => [span(", ", THEME.label), words]),
  };
}
