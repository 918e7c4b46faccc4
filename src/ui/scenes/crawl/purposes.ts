/** What you came for, in the side panel and in words. */
import { THEME } from "../../../art/theme.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { progressOf } from "../../../game/crawl/planting.ts";
import type { Crawl, Purpose } from "../../../game/crawl/state.ts";
import { plainWords } from "../../turns/notes.ts";
import type { Frame } from "../../widgets/frame.ts";
import { PURPOSE_VERBS } from "../../words/sought.ts";
import { survivorHealth } from "./vitals.ts";

const DONE = { keepsake: "carried", quarry: "slain", survivor: "with you" };
/** A cramped panel has room for no more. It keeps the last, where survivors are listed. */
const MOST_WHEN_CRAMPED = 2;

export function writePurposes({ side, isCramped }: Frame, crawl: Crawl): void {
  const { purposes } = crawl;
  if (purposes.length === 0) return;
  if (!isCramped) {
    side.gap();
    side.heading("Here for");
  }
  for (const purpose of isCramped ? purposes.slice(-MOST_WHEN_CRAMPED) : purposes) {
    const name = span(capitalised(purpose.name), THEME.text);
    const state = stateOf(crawl, purpose);
    const fits = lineWidth([name, ...state]) < side.width;
    if (fits || isCramped) side.pair([name], state);
    else {
      side.paragraph([name]);
      side.pair("", state);
    }
  }
}

export function purposeWords(crawl: Crawl): string[] {
  return crawl.purposes.map((purpose) => {
    const task = `Here to ${PURPOSE_VERBS[purpose.type]} ${purpose.name}`;
    if (progressOf(crawl, purpose) === "undone") return task;
    return `${task}: ${plainWords(stateOf(crawl, purpose))}`;
  });
}

/** A survivor who is with you shows their health. */
function stateOf(crawl: Crawl, purpose: Purpose): Line {
  const progress = progressOf(crawl, purpose);
  if (progress === "undone") return [span(PURPOSE_VERBS[purpose.type], THEME.key)];
  if (progress === "failed") return [span("dead", THEME.danger)];
  const survivor = crawl.survivors.find(({ tag }) => tag === purpose.tag);
  return survivor ? survivorHealth(survivor) : [span(DONE[purpose.type], THEME.good)];
}
