/** A terminal with nobody at it. Bytes go through the real decoder, and frames the real encoder. */
import { screenDepth } from "../../../src/terminal/colour-depth.ts";
import { Decoder, hasReleases } from "../../../src/terminal/decoder.ts";
import type { Display } from "../../../src/terminal/display.ts";
import { Frames } from "../../../src/terminal/frames.ts";
import { ALL_KEY_FLAGS, NO_KEY_FLAGS } from "../../../src/terminal/modes.ts";
import { kittyBytes, legacyBytes } from "../../e2e/harness-keys.ts";

const TRUE_COLOUR = { COLORTERM: "truecolor" };

export class StandIn implements Display {
  width = 80;
  height = 24;
  isReady = true;
  frameCount = 0;
  private readonly decoder = new Decoder();
  private frames = new Frames("24-bit");
  private choices = { colours: "auto", hasMouse: false };
  private flags = NO_KEY_FLAGS;
  private listener;
  private timer;

  /** `isKitty` is whether it has the keyboard protocol that reports releases. */
  constructor(private readonly isKitty: boolean) {}

  listen(listener) {
    this.listener = listener;
  }

  configure(choices) {
    if (choices.colours !== this.choices.colours) {
      this.frames = new Frames(screenDepth(choices.colours, TRUE_COLOUR).depth);
    }
    this.choices = choices;
  }

  show(picture, cursor) {
    this.frames.encode(picture, cursor);
    this.frameCount++;
  }

  setTyping(isTyping: boolean) {
    const flags = isTyping ? NO_KEY_FLAGS : ALL_KEY_FLAGS;
    if (!this.isKitty || flags === this.flags) return;
    this.flags = flags;
    setImmediate(() => this.send(`\x1b[?${flags}u`));
  }

  resize({ width, height }) {
    Object.assign(this, { width, height });
    this.frames.forget();
    this.listener.resized();
  }

  /** Whether it is behind with its frames, as over a slow link. */
  setStalled(isStalled: boolean) {
    this.isReady = !isStalled;
    this.listener.caughtUp();
  }

  /** What it would send for one phase of a key, as things stand. */
  bytesFor(key: string, phase: string): string {
    if (this.flags !== NO_KEY_FLAGS) return kittyBytes(key, phase);
    return phase === "release" ? "" : legacyBytes(key);
  }

  tap(key: string) {
    this.send(this.bytesFor(key, "press") + this.bytesFor(key, "release"));
  }

  send(bytes: string | Uint8Array) {
    this.receive(this.decoder.feed(Buffer.from(bytes)));
  }

  /** Stops waiting for the rest of a sequence, as the passing of time would. */
  flush() {
    this.receive(this.decoder.flush());
  }

  private receive(events) {
    clearTimeout(this.timer);
    const { patience } = this.decoder;
    if (patience !== undefined) this.timer = setTimeout(() => this.flush(), patience);
    for (const event of events) {
      if (event.type === "flags") this.listener.releases(hasReleases(event.flags));
      else if (event.type === "mouse" ? this.choices.hasMouse : event.type !== "attributes") {
        this.listener.input(event);
      }
    }
  }
}
