import type { InputEvent, KeyEvent } from "./events.ts";
import { kittyKey } from "./kitty-keys.ts";
import { legacyKey } from "./legacy-keys.ts";
import { isMouseReport, mouseEvent } from "./mouse.ts";
import { CSI, type Token, Tokenizer, type Unfinished } from "./tokenizer.ts";

/** A terminal's answer to one of our questions. */
type Reply = { type: "flags"; flags: number } | { type: "attributes" };

export type Decoded = InputEvent | Reply;

/** How long to wait for the rest, in milliseconds. Only the escape key keeps a player waiting. */
const PATIENCE: Readonly<Record<Unfinished, number>> = { escape: 50, sequence: 1000, paste: 5000 };
/** A moving mouse sends so much that its reports are the likeliest to be cut after their ESC. */
const PATIENCE_AFTER_MOUSE = 200;

/** The keyboard protocol's flag for repeats and releases. */
const REPORTS_PHASES = 2;

/** Turns a terminal's bytes into events. It keeps no time: see `patience`. */
export class Decoder {
  private readonly tokenizer = new Tokenizer();
  /** What the terminal last said that its keyboard flags were. */
  private flags = 0;
  private wasMouseLast = false;

  /** After how many milliseconds without input to call `flush`, if there is any need. */
  get patience(): number | undefined {
    const { unfinished } = this.tokenizer;
    // Under the protocol the escape key has a sequence of its own, so a lone ESC is the start of one.
    if (unfinished === "escape" && this.flags !== 0) return PATIENCE.sequence;
    if (unfinished === "escape" && this.wasMouseLast) return PATIENCE_AFTER_MOUSE;
    return unfinished && PATIENCE[unfinished];
  }

  feed(bytes: Uint8Array): Decoded[] {
    return this.tokenizer.feed(bytes).flatMap((token) => this.decode(token));
  }

  flush(): Decoded[] {
    return this.tokenizer.flush().flatMap((token) => this.decode(token));
  }

  private decode({ kind, text }: Token): Decoded[] {
    this.wasMouseLast = kind === "sequence" && isMouseReport(text);
    if (this.wasMouseLast) {
      const gesture = mouseEvent(text);
      return gesture ? [gesture] : [];
    }
    if (kind === "paste") return [{ type: "paste", text }];
    const event = kind === "sequence" ? (report(text) ?? kittyKey(text)) : undefined;
    if (event?.type === "flags") this.flags = event.flags;
    return event ? [event] : this.tap(legacyKey(text));
  }

  /** A key sent the old way has no release coming, so where one is expected it gets it at once. */
  private tap(key: KeyEvent | undefined): KeyEvent[] {
    if (key === undefined) return [];
    return hasReleases(this.flags) ? [key, { ...key, text: "", phase: "release" }] : [key];
  }
}

export function hasReleases(flags: number): boolean {
  return (flags & REPORTS_PHASES) !== 0;
}

function report(sequence: string): Decoded | undefined {
  if (!sequence.startsWith(CSI)) return undefined;
  const body = sequence.slice(CSI.length);
  if (body === "I" || body === "O") return { type: "focus", focused: body === "I" };
  if (/^\?\d+u$/.test(body)) return { type: "flags", flags: Number(body.slice(1, -1)) };
  if (/^\?[\d;]*c$/.test(body)) return { type: "attributes" };
  return undefined;
}
