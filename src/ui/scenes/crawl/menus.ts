/** The questions and choices that open over a wreck. */

import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, listed } from "../../../core/words.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { Crawl, Survivor } from "../../../game/crawl/state.ts";
import { stragglers } from "../../../game/crawl/survivors.ts";
import { isRuin } from "../../../world/ruin/ruin.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { theShip } from "../../words/characters.ts";
import { wordsFor } from "../../words/premises.ts";

type Perform = (command: CrawlCommand) => void;

const LOG_WIDTH = 60;

export function confirmAbandoning(navigator: Navigator, crawl: Crawl, perform: Perform): void {
  const { abandon, stay } = wordsFor(crawl.wreck);
  const text = [
    "Your beacon will get you out, and nothing else. You lose everything you carry but your own torch and rivet gun.",
    ...leftBehindWords(crawl.survivors),
  ];
  const question = { title: `${abandon}?`, text, no: stay, yes: abandon };
  askToConfirm(navigator, question, () => perform({ type: "abandon" }));
}

/** For the mouse, which can land on the way out by mistake, and for leaving someone behind. */
export function confirmLeaving(navigator: Navigator, crawl: Crawl, choose: () => void): void {
  const { leave, stay } = wordsFor(crawl.wreck);
  const text = leftBehindWords(stragglers(crawl));
  const yes = text.length > 0 ? "Leave without them" : "Leave with what you carry";
  askToConfirm(navigator, { title: leave, text, no: stay, yes }, choose);
}

function leftBehindWords(survivors: readonly Survivor[]): string[] {
  if (survivors.length === 0) return [];
  return [`${listed(survivors.map(({ name }) => name))} would be left behind.`];
}

/** Shows entries of the ship's log, in the order that they were written. */
export function showLogs(navigator: Navigator, { wreck }: Crawl, indices: readonly number[]): void {
  const entries = wreck.logs.flatMap((log, index): Line[] => {
    const heading = [
      span(`${wordsFor(wreck).entry} ${index + 1} of ${wreck.logs.length}`, THEME.key),
    ];
    return indices.includes(index) ? [[], heading, [span(log.text, THEME.text)]] : [];
  });
  const reading = {
    title: isRuin(wreck) ? capitalised(wreck.name) : `Log of ${theShip(wreck.name)}`,
    lines: wrapped(entries.slice(1), LOG_WIDTH),
    width: LOG_WIDTH,
  };
  navigator.push(new ReadingPanel(navigator, reading));
}
