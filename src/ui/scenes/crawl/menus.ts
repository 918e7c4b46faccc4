/** The questions and choices that open over a wreck. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { kilograms } from "../../../core/words.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { holdingsIn } from "../../../game/crawl/using.ts";
import { spareGrams } from "../../../game/items/handling.ts";
import { stackGrams } from "../../../world/gear/describe.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import { ReadingPanel } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { stackLabel } from "./in-sight.ts";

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

/** Picks up the one thing underfoot, or asks which of several. */
export function pickUp(navigator: Navigator, crawl: Crawl, perform: Perform): void {
  const { floor, gear } = holdingsIn(crawl);
  const take = (index: number) => perform({ type: "take", index, count: floor[index]?.count ?? 1 });
  if (floor.length <= 1) {
    take(0);
    return;
  }
  const choices = floor.map(
    (stack, index): Choice => ({
      label: stackLabel(stack),
      note: kilograms(stackGrams(stack)),
      choose: () => take(index),
    }),
  );
  const takeAll = () => {
    for (let index = floor.length - 1; index >= 0; index--) take(index);
  };
  const text = [`You have room for ${kilograms(spareGrams(gear))}.`];
  const everything = { label: "Everything", key: "g", choose: takeAll };
  navigator.push(
    new MenuPanel(navigator, { title: "Pick up", text, choices: [...choices, everything] }),
  );
}

/** Shows entries of the ship's log, in the order that they were written. */
export function showLogs(navigator: Navigator, { wreck }: Crawl, indices: readonly number[]): void {
  const entries = wreck.logs.flatMap((log, index): Line[] => {
    const heading = [span(`Entry ${index + 1} of ${wreck.logs.length}`, THEME.key)];
    return indices.includes(index) ? [[], heading, [span(log.text, THEME.text)]] : [];
  });
  const reading = {
    title: `Log of the ${wreck.name}`,
    paragraphs: entries.slice(1),
    width: LOG_WIDTH,
  };
  navigator.push(new ReadingPanel(navigator, reading));
}
