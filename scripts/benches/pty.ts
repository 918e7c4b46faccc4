/** A program in a pseudo-terminal that answers as kitty does, draws nothing, and times frames. */
import type { Size } from "../../src/core/geometry.ts";
import { CSI } from "../../src/terminal/tokenizer.ts";
import { environmentFor } from "../lib/environment.ts";
import { cpuTimeOf, isAsleep } from "./proc.ts";
import type { Times } from "./programs.ts";

const FRAME_END = `${CSI}?2026l`;
/** Setting the key flags, asking for them, and asking what the terminal is. */
const REQUEST = /\p{Cc}\[(?:[>=](\d+)(?:;1)?u|(\?u)|0?c)/gu;
/** A key has changed nothing if the program is asleep, with no frame, after so many milliseconds. */
const SILENCE = 100;
/** How many times to look for something that may take a while to show. */
const LOOKS = 15;
/** After so many milliseconds, something that must come is given up for lost. */
const PATIENCE = 5000;

interface Setting {
  home: string;
  size: Size;
  env?: Record<string, string>;
  /** What ends a frame, if the program is not the game. */
  frameEnd?: string;
}

export class Pty {
  readonly pid: number;
  /** The time from launch. Its CPU time, like a key's, is the main thread's. */
  readonly firstFrame: Promise<Times>;
  /** How many bytes it has written. */
  bytes = 0;
  private readonly process: Bun.Subprocess;
  private frameEnd: string;
  private readonly utf8 = new TextDecoder();
  private unfinished = "";
  private answeredUpTo = 0;
  private lastFrame = "";
  private keyFlags = "0";
  private onFrame: (() => void) | undefined;

  constructor(command: string[], { home, size, env, frameEnd = FRAME_END }: Setting) {
    this.frameEnd = frameEnd;
    const started = performance.now();
    this.process = Bun.spawn(command, {
      cwd: home,
      env: { ...environmentFor(home), ...env },
      terminal: { cols: size.width, rows: size.height, data: (_, bytes) => this.receive(bytes) },
    });
    this.pid = this.process.pid;
    this.firstFrame = this.nextFrame({ elapsed: started, cpu: 0 });
  }

  /** Gives the time to the end of the next frame, unless the program sleeps without drawing one. */
  async press(stroke: string): Promise<Times | undefined> {
    const frame = this.nextFrame({ cpu: cpuTimeOf(this.pid), elapsed: performance.now() });
    this.send(stroke);
    for (let naps = 0; naps < 3; naps = isAsleep(this.pid) ? naps + 1 : 0) {
      const times = await Promise.race([frame, Bun.sleep(SILENCE / 3)]);
      if (times) return times;
    }
    return undefined;
  }

  /** Gives the time until the program writes `mark`, which it must. */
  async pressUntil(mark: string, stroke: string): Promise<Times> {
    const { frameEnd } = this;
    this.frameEnd = mark;
    // An earlier key's mark must not be taken for this one's.
    this.unfinished = this.unfinished.replaceAll(mark, " ".repeat(mark.length));
    const marked = this.nextFrame({ cpu: cpuTimeOf(this.pid), elapsed: performance.now() });
    this.send(stroke);
    const lost = Promise.withResolvers<never>();
    const timer = setTimeout(() => lost.reject(new Error("A key was never drawn")), PATIENCE);
    try {
      return await Promise.race([marked, lost.promise]);
    } finally {
      clearTimeout(timer);
      this.frameEnd = frameEnd;
    }
  }

  send(bytes: string): void {
    this.process.terminal?.write(bytes);
  }

  /** Whether some text is on the screen, which is drawn afresh for each look. */
  async shows(text: string, looks = LOOKS): Promise<boolean> {
    this.process.kill("SIGWINCH");
    await this.press("");
    if (looks === 1 || this.hasDrawn(text)) return this.hasDrawn(text);
    await Bun.sleep(SILENCE);
    return this.shows(text, looks - 1);
  }

  /** Whether the last frame had every word of some text, which a line's end may have parted. */
  hasDrawn(text: string): boolean {
    // A glyph of doubtful width has blanks sent before it.
    const drawn = Bun.stripANSI(this.lastFrame).replaceAll(" ", "");
    return text.split(" ").every((word) => drawn.includes(word));
  }

  async kill(): Promise<void> {
    this.process.kill("SIGKILL");
    await this.process.exited;
    this.process.terminal?.close();
  }

  private nextFrame(since: Times): Promise<Times> {
    return new Promise((resolve) => {
      this.onFrame = () =>
        resolve({
          elapsed: performance.now() - since.elapsed,
          cpu: cpuTimeOf(this.pid) - since.cpu,
        });
    });
  }

  private receive(bytes: Uint8Array): void {
    this.bytes += bytes.length;
    this.unfinished += this.utf8.decode(bytes, { stream: true });
    const end = this.unfinished.lastIndexOf(this.frameEnd);
    if (end >= 0) {
      this.onFrame?.();
      this.onFrame = undefined;
    }
    this.answer();
    if (end < 0) return;
    this.lastFrame = this.unfinished.slice(0, end);
    this.unfinished = this.unfinished.slice(end + this.frameEnd.length);
    this.answeredUpTo = Math.max(0, this.answeredUpTo - end - this.frameEnd.length);
  }

  private answer(): void {
    const from = this.answeredUpTo;
    for (const match of this.unfinished.slice(from).matchAll(REQUEST)) {
      const [request, flags, asksFlags] = match;
      this.answeredUpTo = from + match.index + request.length;
      if (flags) this.keyFlags = flags;
      else this.send(asksFlags ? `${CSI}?${this.keyFlags}u` : `${CSI}?62c`);
    }
  }
}
