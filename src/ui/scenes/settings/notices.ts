/** What the settings screen has to say about the player's file. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { describeOutcome } from "../../keymap/words.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Preferences } from "../../preferences.ts";
import type { Navigator } from "../../scene.ts";
import { shortPath } from "./view.ts";

const WIDTH = 70;

export function showProblems(navigator: Navigator, { problems, path }: Preferences): void {
  const advice = `Bad entries count for nothing, and stay as you wrote them. Mend them in ${shortPath(path)}, and open the settings again.`;
  const paragraphs = problems.flatMap((problem) => [[span(problem, THEME.text)], []]);
  show(navigator, "Problems", paragraphs, advice);
}

export function showClashes(navigator: Navigator, { keymap }: Preferences): void {
  const advice = "Nothing needs mending. To choose where an action goes, give it a key of its own.";
  const byScreen = Map.groupBy(keymap.displacements, ({ screen }) => screen.title);
  const paragraphs = [...byScreen].flatMap(([title, clashes]) => [
    [span(title, THEME.bright)],
    ...clashes.map((clash) => [span(describeOutcome(clash), THEME.text)]),
    [],
  ]);
  show(navigator, "Key clashes", paragraphs, advice);
}

function show(navigator: Navigator, title: string, paragraphs: Line[], advice: string): void {
  const lines = wrapped([...paragraphs, [span(advice, THEME.label)]], WIDTH);
  navigator.push(new ReadingPanel(navigator, { title, lines, width: WIDTH }));
}
