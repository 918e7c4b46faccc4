/** The questions and choices that open over a wreck. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { theShip } from "../../words/characters.ts";

type Perform = (command: CrawlCommand) => void;

const LOG_WIDTH = 60;

export function confirmAbandoning(navigator: Navigator, perform: Perform): void {
  const text = [
    "Your beacon will get you out, and nothing else. You lose everything you carry but your own torch and rivet gun.",
  ];
  const choices: Choice[] = [
    { label: "Stay aboard", key: "n" },
    { label: "Abandon ship", key: "y", choose: () => perform({ type: "abandon" }) },
  ];
  navigator.push(new MenuPanel(navigator, { title: "Abandon ship?", text, choices }));
}

/** For the mouse, which can land on the airlock by mistake. */
export function confirmLeaving(navigator: Navigator, leave: () => void): void {
  const choices: Choice[] = [
    { label: "Stay aboard", key: "n" },
    { label: "Leave with what you carry", key: "y", choose: leave },
  ];
  navigator.push(new MenuPanel(navigator, { title: "Leave the wreck?", choices }));
}

/** Shows entries of the ship's log, in the order that they were written. */
export function showLogs(navigator: Navigator, { wreck }: Crawl, indices: readonly number[]): void {
  const entries = wreck.logs.flatMap((log, index): Line[] => {
    const heading = [span(`Entry ${index + 1} of ${wreck.logs.length}`, THEME.key)];
    return indices.includes(index) ? [[], heading, [span(log.text, THEME.text)]] : [];
  });
  const reading = {
    title: `Log of ${theShip(wreck.name)}`,
    lines: wrapped(entries.slice(1), LOG_WIDTH),
    width: LOG_WIDTH,
  };
  navigator.push(new ReadingPanel(navigator, reading));
}
