import { THEME } from "../../../art/theme.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Entry } from "../../../store/scores/entry.ts";
import { ReadingScene } from "../../panels/reading-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Scene } from "../../scene.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { SCROLL_BAR_WIDTH } from "../../widgets/scroll.ts";

/** Room for a map of the usual size beside the scroll bar. */
const WIDEST = 84;

/** All that is kept of one hero. It takes the whole screen, as a map needs the width. */
export class MorgueScene extends ReadingScene implements Scene {
  readonly title = "Morgue";

  constructor(
    private readonly entry: Entry,
    private readonly notice: readonly string[],
    close: () => void,
  ) {
    super(close);
  }

  draw(screen: Surface): void {
    screen.fill(THEME.panel);
    const width = Math.min(WIDEST, screen.width);
    const lines = this.linesAt(width - SCROLL_BAR_WIDTH);
    const height = Math.min(lines.length, screen.height);
    const x = Math.floor((screen.width - width) / 2);
    const y = Math.floor((screen.height - height) / 2);
    const page = this.scroll.window(screen.part({ x, y, width, height }), lines.length);
    for (const [row, line] of lines.entries()) page.writeLine(0, row, line);
  }

  narrate(): Narration {
    const focus = this.scroll.focusAmong(this.notice.length);
    return { status: [this.entry.name], items: [...this.notice], focus };
  }

  private linesAt(width: number): Line[] {
    const { name, lastMap = [] } = this.entry;
    const paragraphs = this.notice.flatMap((text) => [
      [],
      ...wrapLine([span(text, THEME.text)], width - MARGIN),
    ]);
    const words = [[span(`MORGUE  ${name}`, THEME.bright)], ...paragraphs];
    const map = lastMap.map((row) => [...row].map((glyph) => span(glyph, colourOf(glyph))));
    const slack = width - Math.max(0, ...map.map((row) => row.length));
    const picture = map.length > 0 ? [[], ...indented(map, clamp(slack, 0, MARGIN))] : [];
    return [...indented(words, MARGIN), ...picture];
  }
}

function indented(lines: readonly Line[], by: number): Line[] {
  return lines.map((line) => [span(" ".repeat(by), THEME.text), ...line]);
}

/** The ground is dim, so that whatever was on it stands out. */
function colourOf(glyph: string): number {
  if (glyph === "@") return THEME.key;
  return "-|.#+".includes(glyph) ? THEME.label : THEME.bright;
}
