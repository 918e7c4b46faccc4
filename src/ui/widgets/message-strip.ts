import { THEME } from "../../art/theme.ts";
import { mix } from "../../core/colour.ts";
import { type Line, span, wrapLine } from "../../core/spans.ts";
import { addMessage, type Message } from "../../game/turns/messages.ts";
import { MARGIN } from "./chrome.ts";
import type { Frame } from "./frame.ts";

/** The latest messages may grow over this share of the view before the oldest of them is cut. */
const MOST_COVER = 0.35;
const STALE_FADE = 0.55;

export function messageLine({ line, count }: Message): Line {
  if (count === 1) return line;
  return [...line, span(count === 2 ? " (twice)" : ` (${count}\u00a0times)`, THEME.label)];
}

/** The messages under the view: those since your last move bright, and older ones faded. */
export class MessageStrip {
  /** Each message since your last move, and how many of its repeats are since then too. */
  private readonly fresh = new Map<Message, number>();

  constructor(readonly messages: Message[]) {}

  /** Makes everything said so far old news. */
  age(): void {
    this.fresh.clear();
  }

  add(line: Line): void {
    const message = addMessage(this.messages, line);
    this.fresh.set(message, (this.fresh.get(message) ?? 0) + 1);
  }

  draw({ main, messageRows }: Frame): void {
    const width = main.width - MARGIN - 1;
    const latest = [...this.fresh].flatMap(([{ line }, count]) => [
      ...messageLine({ line, count }),
      span(" ", 0),
    ]);
    const freshRows = latest.length > 0 ? wrapLine(latest, width) : [];
    const staleRows = this.messages
      .filter((message) => !this.fresh.has(message))
      .slice(-messageRows)
      .flatMap((message) => wrapLine(faded(messageLine(message)), width));

    const most = Math.floor(main.height * MOST_COVER);
    const height = Math.max(messageRows, Math.min(freshRows.length, most));
    const strip = main.part({ x: 0, y: main.height - height, width: main.width, height });
    const rows = [...staleRows, ...freshRows].slice(-height);
    strip.fill(THEME.panel);
    for (const [index, row] of rows.entries())
      strip.writeLine(MARGIN, height - rows.length + index, row);
    if (freshRows.length > height) strip.put(0, 0, "…", THEME.key);
  }
}

function faded(line: Line): Line {
  return line.map((part) => ({ ...part, colour: mix(part.colour, THEME.faint, STALE_FADE) }));
}
