/** What the settings screen has to say about the player's file. */
import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import { describeDisplacement } from "../../keymap/words.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Preferences } from "../../preferences.ts";
import type { Navigator } from "../../scene.ts";
import { shortPath } from "./view.ts";

const WIDTH = 70;

export function showProblems(navigator: Navigator, { problems, path }: Preferences): void {
  const advice = `Bad entries count for nothing, and stay as you wrote them. Mend them in ${shortPath(path)}, and open the settings again.`;
  const spaced = problems.flatMap((problem) => [problem, ""]);
  show(navigator, "Problems", spaced, advice);
}

export function showClashes(navigator: Navigator, { keymap }: Preferences): void {
  const advice = "Nothing needs mending. To choose where an action goes, give it a key of its own.";
  const clashes = keymap.displacements.map(describeDisplacement).sort();
  show(navigator, "Key clashes", [...clashes, ""], advice);
}

function show(navigator: Navigator, title: string, texts: readonly string[], advice: string): void {
  const paragraphs = texts.map((text) => (text === "" ? [] : [span(text, THEME.text)]));
  const lines = wrapped([...paragraphs, [span(advice, THEME.label)]], WIDTH);
  navigator.push(new ReadingPanel(navigator, { title, lines, width: WIDTH }));
}
