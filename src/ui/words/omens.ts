/** What an omen does to a wreck, wherever it is told: on the map, in flight and aboard. */
import { THEME } from "../../art/theme.ts";
import type { Mood } from "../../content/sky/aspects.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { capitalised } from "../../core/words.ts";
import { MOODS } from "../../game/crawl/moods.ts";

const LOOKS = {
  stirred: { colour: THEME.warning, under: "Stirred by" },
  quiet: { colour: THEME.good, under: "Quiet under" },
} as const;

const EFFECTS: Readonly<Record<Mood, string>> = {
  stirred: `monsters hit ${MOODS.stirred.fury} harder, and noise carries twice as far`,
  quiet: `sleepers see you only within ${MOODS.quiet.wakingSteps} steps, and noise carries half as far`,
};

/** "Quiet" alone is also the least of dangers, so an omen is told by a verb. */
export function omenSpan(mood: Mood): Span {
  return span(mood === "quiet" ? "quietened" : "stirred", LOOKS[mood].colour);
}

/** A sentence. */
export function omenEffect(mood: Mood): string {
  return `${capitalised(EFFECTS[mood])}.`;
}

/** "Stirred by the Knocking: monsters hit 1 harder, and noise carries twice as far." */
export function omenLine({ mood, name }: { mood: Mood; name: string }): Line {
  const { under, colour } = LOOKS[mood];
  return [span(`${under} ${name}`, colour), span(`: ${EFFECTS[mood]}.`, THEME.text)];
}
