import { THEME } from "../../../art/theme.ts";
import { type Line, lineText, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { haulOf, stowHaul } from "../../../game/voyage/haul.ts";
import type { Homecoming } from "../../../game/voyage/homecoming.ts";
import type { Ending } from "../../../game/voyage/voyage.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Scene } from "../../scene.ts";
import { tellTidings } from "../../tidings.ts";
import {
  drawReport,
  type Row,
  reportHeight,
  reportInWords,
  writeReport,
} from "../../widgets/report.ts";
import { SCROLL_KEYS, Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { accountOf } from "../../words/homecoming.ts";
import { say } from "../../words/say.ts";

export const HOMECOMING_KEYS = {
  ...SCROLL_KEYS,
  stow: {
    keys: ["s"],
    help: "Stow your salvage and artifacts in the lockers",
    hint: "stow the haul",
  },
  close: { keys: ["enter", "esc"], help: "Carry on", hint: "carry on" },
} as const satisfies KeyTable;

type Action = keyof typeof HOMECOMING_KEYS;

const WIDTH = 58;
/** `trim` is what the sheet's margins and a scroll bar take. */
const COLUMN = { most: 44, gap: 4, trim: 6 };
const TITLES: Readonly<Record<Ending, string>> = {
  left: "Back aboard",
  stripped: "Stripped bare",
  abandoned: "Abandoned",
  died: "You died",
};

/** How a boarding ended, over the last that you saw of the wreck. */
export class HomecomingPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = HOMECOMING_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private stowing: Line | undefined;

  constructor(
    private readonly journey: Journey,
    private readonly homecoming: Homecoming,
    /** The messages of the last turn, which only the sighted can read behind the panel. */
    private readonly lastWords: readonly Line[],
  ) {
    this.title = TITLES[homecoming.boarding.ending];
  }

  act(action: Action): void {
    if (action === "close") this.close();
    else if (action === "stow") this.stow();
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    if (action === "stow") return haulOf(this.journey.session.voyage).length > 0;
    return action === "close" || this.scroll.overflows;
  }

  /** A death has more to tell, and takes two columns so as to tell it at a glance. */
  draw(screen: Surface): void {
    const parts = this.parts();
    if (this.homecoming.boarding.ending !== "died") {
      const rows = parts.flat();
      const height = reportHeight(rows, WIDTH);
      drawReport(drawSheet(screen, this.title, { width: WIDTH, height }), rows, this.scroll);
      return;
    }
    const width = Math.min(COLUMN.most, Math.floor((screen.width - COLUMN.trim - COLUMN.gap) / 2));
    const height = Math.max(...parts.map((rows) => reportHeight(rows, width)));
    const sheet = drawSheet(screen, this.title, { width: 2 * width + COLUMN.gap + 2, height });
    const page = this.scroll.window(sheet, height);
    for (const [index, rows] of parts.entries()) {
      writeReport(page.part({ x: index * (width + COLUMN.gap), y: 0, width, height }), rows);
    }
  }

  narrate(): Narration {
    const [story, outcome] = this.parts();
    const status = [...this.lastWords.map(lineText), ...reportInWords(story)];
    const items = reportInWords(outcome);
    return { status, items, focus: this.scroll.focusAmong(items.length) };
  }

  private close(): void {
    const { messages } = this.journey;
    messages.age();
    messages.add(say`You are back aboard, rested and whole.`);
    this.journey.carryOn();
    tellTidings(this.journey, this.homecoming.tidings);
  }

  private stow(): void {
    if (!this.offers("stow")) return;
    const isAllIn = stowHaul(this.journey.session.voyage).every((event) => event.type === "stowed");
    this.stowing = isAllIn
      ? [span("Salvage and artifacts are safe in the lockers.", THEME.good)]
      : [span("The lockers are full. The rest is still in your pack.", THEME.warning)];
    this.journey.session.touch();
  }

  private parts(): [Row[], Row[]] {
    const [story, outcome] = accountOf(this.journey.session.voyage, this.homecoming);
    return [this.stowing ? [{ prose: this.stowing }, ...story] : story, outcome];
  }
}
