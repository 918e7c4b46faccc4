import { THEME } from "../../art/theme.ts";
import { type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";
import { type Binding, type KeyRow, type KeyTable, keyRows } from "../keys.ts";
import { spokenKey } from "../reader/speech.ts";
import type { Navigator, Scene } from "../scene.ts";
import { SCROLL_BAR_WIDTH } from "../widgets/scroll.ts";
import { ReadingPanel } from "./reading-panel.ts";

/** The stage answers this on every screen that leaves its keys free. */
export const HELP: Binding = {
  keys: ["?", "f1"],
  help: "List the keys that work here",
  hint: "keys",
};

export const EVERYWHERE: KeyTable = {
  help: HELP,
  quit: { keys: ["ctrl+c"], help: "Save and quit" },
  suspend: { keys: ["ctrl+z"], help: "Save and suspend" },
};

const WIDTH = 74;
const KEYS_WIDTH = 20;
const HELP_COLUMN = KEYS_WIDTH + 2;
const HELP_WIDTH = WIDTH - HELP_COLUMN - SCROLL_BAR_WIDTH;

/** Lists the keys of the scene beneath. The keys that opened it close it too. */
export class KeysPanel extends ReadingPanel {
  constructor(navigator: Navigator, scene: Scene) {
    const [here, everywhere] = [keyRows(scene.keys), keyRows(EVERYWHERE)];
    super(navigator, {
      title: `Keys: ${scene.title}`,
      lines: [...here.flatMap(rowLines), [], ...everywhere.flatMap(rowLines)],
      words: [...here, ...everywhere].map(rowWords),
      width: WIDTH,
      closers: HELP.keys,
    });
  }
}

function rowWords({ keys, help }: KeyRow): string {
  return `${keys.map(spokenKey).join(", ")}: ${help}`;
}

/** The keys and their help side by side, each wrapped in its own column. */
function rowLines(row: KeyRow): Line[] {
  const keys = wrapLine([span(row.keys.join(" "), THEME.key)], KEYS_WIDTH);
  const help = wrapLine([span(row.help, THEME.text)], HELP_WIDTH);
  return Array.from({ length: Math.max(keys.length, help.length) }, (_, index) => {
    const left = keys[index] ?? [];
    const padding = span(" ".repeat(HELP_COLUMN - lineWidth(left)), THEME.text);
    return [...left, padding, ...(help[index] ?? [])];
  });
}
