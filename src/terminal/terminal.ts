import { writeSync } from "node:fs";
import type { Colour } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import type { Cells } from "../core/surface.ts";
import { type ColourChoice, screenDepth } from "./colour-depth.ts";
import { type Decoded, Decoder, hasReleases } from "./decoder.ts";
import type { Display, DisplayChoices, TerminalListener } from "./display.ts";
import type { InputEvent } from "./events.ts";
import { Frames } from "./frames.ts";
import { Link } from "./link.ts";
import {
  ALL_KEY_FLAGS,
  ASK_ATTRIBUTES,
  MODES,
  mouseReports,
  NO_KEY_FLAGS,
  setKeyFlags,
} from "./modes.ts";
import { Receipts } from "./receipts.ts";

const STDOUT = 1;
/** What a terminal that reports no size is taken to be. */
const USUAL_SIZE = { width: 80, height: 24 };

interface TerminalOptions {
  /** Dark backgrounds that must show however few colours there are. */
  highlights: readonly Colour[];
  /** Called if the terminal goes away, as when its window closes. */
  onLost(): void;
}

/** Whether there is a terminal to play in. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** The process's own terminal. Between `enter` and `leave` it belongs to the game. */
export class Terminal implements Display {
  private readonly decoder = new Decoder();
  private size = USUAL_SIZE;
  private readonly highlights: readonly Colour[];
  private frames: Frames;
  private colours: ColourChoice = "auto";
  private hasMouse = false;
  private readonly link: Link;
  private readonly receipts = new Receipts(process.env);
  private listener: TerminalListener | undefined;
  private state: "left" | "entered" | "leaving" = "left";
  private leaving = Promise.resolve();
  private knowsKeyFlags = false;
  private keyFlags = ALL_KEY_FLAGS;
  private inputTimer: Timer | undefined;

  constructor({ highlights, onLost }: TerminalOptions) {
    this.highlights = highlights;
    this.frames = this.newFrames();
    this.link = new Link(STDOUT, ASK_ATTRIBUTES, {
      progressed: () => this.listener?.caughtUp(),
      broke: onLost,
    });
    this.measure();
    // Even a resize that ends at the old size can have spoilt the picture.
    process.on("SIGWINCH", () => {
      this.measure();
      this.frames.forget();
      this.listener?.resized();
    });
    process.stdin.pause();
    process.stdin.on("data", (bytes: Buffer) => this.receive(this.decoder.feed(bytes)));
    process.stdin.on("end", () => this.link.break());
    process.stdin.on("error", () => this.link.break());
    process.prependListener("exit", () => this.leaveAtOnce());
  }

  get width(): number {
    return this.size.width;
  }

  get height(): number {
    return this.size.height;
  }

  get isReady(): boolean {
    return this.state === "entered" && this.link.isReady;
  }

  listen(listener: TerminalListener): void {
    this.listener = listener;
  }

  configure({ colours, hasMouse }: DisplayChoices): void {
    if (colours !== this.colours) {
      this.colours = colours;
      this.frames = this.newFrames();
      this.sendIfEntered(MODES.startAfresh);
    }
    if (hasMouse !== this.hasMouse) {
      this.hasMouse = hasMouse;
      this.sendIfEntered(mouseReports(hasMouse));
    }
  }

  show(picture: Cells, cursor?: Point): void {
    const frame = this.receipts.after(this.frames.encode(picture, cursor));
    if (frame.length > 0) this.link.sendFrame(frame);
  }

  setTyping(isTyping: boolean): void {
    const flags = isTyping ? NO_KEY_FLAGS : ALL_KEY_FLAGS;
    if (flags === this.keyFlags || !this.knowsKeyFlags || this.state !== "entered") return;
    this.keyFlags = flags;
    this.link.send(setKeyFlags(flags));
  }

  enter(): void {
    this.state = "entered";
    this.keyFlags = ALL_KEY_FLAGS;
    this.frames.forget();
    this.setRawMode(true);
    process.stdin.resume();
    this.link.ask(MODES.enter + (this.hasMouse ? mouseReports(true) : ""));
  }

  /** Enters again without having left, after something else has had the terminal. */
  reenter(): void {
    // Raw mode is not set twice running, even if it has been undone from outside.
    this.setRawMode(false);
    this.link.send(MODES.leaveKeyboard);
    this.enter();
  }

  /** Leaves the terminal as it was found. */
  leave(): Promise<void> {
    if (this.state === "entered") this.leaving = this.leaveInOrder();
    return this.leaving;
  }

  private measure(): void {
    const { columns, rows } = process.stdout;
    if (columns && rows) this.size = { width: columns, height: rows };
  }

  private newFrames(): Frames {
    return new Frames(screenDepth(this.colours, process.env).depth, this.highlights);
  }

  private sendIfEntered(codes: string): void {
    if (this.state === "entered") this.link.send(codes);
  }

  /** Reads on until the terminal has stopped reporting, or a key's release would reach the shell. */
  private async leaveInOrder(): Promise<void> {
    this.state = "leaving";
    this.link.ask(MODES.leaveKeyboard);
    await this.link.settle();
    this.link.send(MODES.leaveScreen);
    await this.link.settle();
    clearTimeout(this.inputTimer);
    process.stdin.pause();
    // A change of mode waits for a stuck write, deaf to signals. The runtime's own, on exit, doesn't.
    if (!this.link.isWriting) this.setRawMode(false);
    this.state = "left";
  }

  /** The last resort, if something ends the process without calling `leave`. */
  private leaveAtOnce(): void {
    if (this.state === "left") return;
    const { leaveKeyboard, leaveScreen } = MODES;
    try {
      writeSync(STDOUT, this.state === "entered" ? leaveKeyboard + leaveScreen : leaveScreen);
    } catch {
      // There is no terminal left to restore.
    }
    this.setRawMode(false);
  }

  private setRawMode(isRaw: boolean): void {
    try {
      process.stdin.setRawMode(isRaw);
    } catch {
      this.link.break();
    }
  }

  private receive(events: Decoded[]): void {
    clearTimeout(this.inputTimer);
    const { patience } = this.decoder;
    if (patience !== undefined) {
      this.inputTimer = setTimeout(() => this.receive(this.decoder.flush()), patience);
    }
    for (const event of events) {
      if (event.type === "attributes") this.link.answered();
      else if (event.type === "flags") {
        this.knowsKeyFlags = true;
        this.listener?.releases(hasReleases(event.flags));
      } else if (this.isWanted(event)) this.deliver(event);
    }
  }

  private deliver(event: InputEvent): void {
    if (event.type === "key" && event.phase !== "release") this.receipts.keyPressed();
    this.listener?.input(event);
  }

  /** Reports can still be on their way after they have been switched off. */
  private isWanted({ type }: InputEvent): boolean {
    return this.state === "entered" && (type !== "mouse" || this.hasMouse);
  }
}
