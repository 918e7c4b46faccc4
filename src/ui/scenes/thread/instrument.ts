import { THEME } from "../../../art/theme.ts";
import { paintInstrument } from "../../../art/thread/instrument.ts";
import { ALL_PARTS, PARTS, type Part } from "../../../content/thread/parts.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { listed } from "../../../core/words.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import { ReadingScene } from "../../panels/reading-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import { type Navigator, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import { writeCentred } from "../../widgets/centre.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { drawReport, type Row, reportHeight, reportInWords } from "../../widgets/report.ts";
import { shareOf } from "../../widgets/share.ts";
import { ORRERY_SIGN } from "./words.ts";

const TEXT_WIDTH = { share: 0.4, least: 38, most: 52 };
/** It is given a push when it is shown, and runs down. */
const SPIN = { ticks: 6 * TICKS_PER_SECOND, radians: 14 };

/** The instrument as it stands, with something to read beside it. */
export class InstrumentScene extends ReadingScene implements Scene {
  readonly title = "The Great Orrery";
  private ticks = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly parts: readonly Part[],
    private readonly rows: readonly Row[],
  ) {
    super(() => navigator.pop());
  }

  isMoving(): boolean {
    return (
      this.parts.length > 0 && this.ticks < SPIN.ticks && !wantsStillness(this.navigator.settings)
    );
  }

  tick(): void {
    this.ticks++;
  }

  draw(screen: Surface): void {
    const { height } = screen;
    const width = shareOf(screen.width, TEXT_WIDTH);
    const stage = screen.part({ x: 0, y: 0, width: screen.width - width - 2 * MARGIN, height });
    const left = this.isMoving() ? 1 - this.ticks / SPIN.ticks : 0;
    screen.fill(THEME.sheet);
    stage.fill(THEME.panel);
    paintInstrument(
      stage.part({ x: 1, y: 2, width: stage.width - 2, height: height - 4 }),
      this.parts,
      -SPIN.radians * left * left,
    );
    writeCentred(stage, 1, [ORRERY_SIGN, span(` ${this.title.toUpperCase()}`, THEME.bright)]);
    writeCentred(stage, height - 2, [span(this.tally(), THEME.label)]);

    const y = Math.max(1, Math.floor((height - reportHeight(this.rows, width)) / 2));
    drawReport(
      screen.part({ x: stage.width + MARGIN, y, width, height: height - y }),
      this.rows,
      this.scroll,
    );
  }

  narrate(): Narration {
    const items = reportInWords(this.rows);
    const fitted =
      this.parts.length > 0
        ? `: ${listed(this.parts.map((part) => `the ${PARTS[part].name}`))}`
        : "";
    return {
      status: [`${this.tally()}${fitted}.`],
      items,
      focus: this.scroll.focusAmong(items.length),
    };
  }

  private tally(): string {
    return `${this.parts.length} of ${ALL_PARTS.length} pieces`;
  }
}
