import { write } from "node:fs";
import { constants } from "node:os";
import { THEME } from "../art/theme.ts";
import { printable } from "../core/text.ts";
import { hasTerminal, Terminal } from "../terminal/terminal.ts";
import type { App, Host } from "./host.ts";
import { Loop } from "./loop.ts";

export type { App, Host };

const STDERR = 2;
const EXIT = { quit: 0, failed: 1, noTerminal: 2 };
const ENDING_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;
type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** As a target for a signal, every process in this one's job. */
const WHOLE_JOB = 0;
/** `kill %1` wakes a stopped job only to end it. This many milliseconds lets that signal in first. */
const WAKING_DELAY = 50;
const TELLING_TIMEOUT = 1000;
const UNSAVED = "Whatever could not be saved is lost.";

/**
 * Plays the app that `start` makes until it quits, is signalled or crashes, and gives the exit code.
 * By then the game is saved and the terminal is as it was found.
 */
export async function runInTerminal(start: (host: Host) => App): Promise<number> {
  if (hasTerminal()) return new Promise((resolve) => new Run(start, resolve).begin());
  await tell("the game needs a terminal; for the generators, which don't, see `orrery --help`.");
  return EXIT.noTerminal;
}

/** One sitting at the game, and every way out of it. */
class Run {
  private readonly terminal = new Terminal({
    highlights: [THEME.selection, THEME.keyLine],
    onLost: () => this.endBy("SIGHUP"),
  });
  private readonly loop = new Loop(this.terminal, {
    quit: () => this.end(EXIT.quit),
    suspend: () => this.suspend(WHOLE_JOB),
  });
  private readonly app: App;
  private state: "playing" | "away" | "ended" = "playing";
  private readonly onEndingSignal = (signal: EndingSignal) => this.endBy(signal);
  private readonly onStopSignal = () => this.suspend(process.pid);

  constructor(
    start: (host: Host) => App,
    private readonly exit: (code: number) => void,
  ) {
    this.app = start(this.loop);
  }

  begin(): void {
    this.app.stage.onChange(() => this.loop.sceneChanged());
    this.app.stage.onQuit(() => this.end(EXIT.quit));
    process.on("SIGTSTP", this.onStopSignal);
    process.on("SIGCONT", () => this.continued());
    process.on("uncaughtException", (error) => this.crash(error));
    process.on("unhandledRejection", (error) => this.crash(error));
    this.play();
  }

  private play(): void {
    this.state = "playing";
    // A job in the background is stopped here until `fg`, and can run no handler. It has nothing to
    // save or restore, so until then a signal is left to end it in the usual way.
    for (const signal of ENDING_SIGNALS) process.off(signal, this.onEndingSignal);
    this.terminal.enter();
    for (const signal of ENDING_SIGNALS) process.on(signal, this.onEndingSignal);
    this.loop.play(this.app.stage);
  }

  private async suspend(target: number): Promise<void> {
    if (this.state !== "playing") return;
    this.state = "away";
    this.loop.pause();
    const saveFailure = this.save();
    await this.terminal.leave();
    await tell(saveFailure);
    if (this.state === "away") await this.stop(target);
    if (this.state === "away") this.play();
  }

  /** Stops the process until its shell continues it. With no shell, the signal does nothing. */
  private async stop(target: number): Promise<void> {
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(target, "SIGTSTP");
    // The window may have been resized while its signals went to the shell.
    process.kill(process.pid, "SIGWINCH");
    await Bun.sleep(WAKING_DELAY);
    process.on("SIGTSTP", this.onStopSignal);
  }

  /** SIGSTOP gives no warning, and the shell may have changed anything since. */
  private continued(): void {
    if (this.state !== "playing") return;
    this.loop.pause();
    this.terminal.reenter();
    this.loop.play(this.app.stage);
    process.kill(process.pid, "SIGWINCH");
  }

  private endBy(signal: EndingSignal): void {
    const news = signal === "SIGHUP" ? "the terminal closed." : `ended by ${signal}.`;
    this.end(128 + constants.signals[signal], () => news);
  }

  private crash(error: unknown): void {
    this.end(EXIT.failed, () => {
      const report = this.reportCrash(error);
      const where = report ? `The report is in ${report}` : "The report could not be written.";
      return `crashed: ${describe(error)}\n${where}`;
    });
  }

  /** Anything said before the terminal is restored would vanish with the game's screen. */
  private async end(code: number, explain?: () => string): Promise<void> {
    if (this.state === "ended") return;
    this.state = "ended";
    this.loop.pause();
    const left = this.terminal.leave();
    // The command that asked to quit may have more to do, so the save waits until it returns.
    await Promise.resolve();
    const saveFailure = this.save();
    const news = explain?.();
    await left;
    await tell(news);
    await tell(saveFailure && `${saveFailure}\n${UNSAVED}`);
    this.exit(saveFailure && code === EXIT.quit ? EXIT.failed : code);
  }

  private save(): string | undefined {
    try {
      return this.app.save();
    } catch (error) {
      return `could not save: ${describe(error)}`;
    }
  }

  private reportCrash(error: unknown): string | undefined {
    try {
      return this.app.reportCrash(error);
    } catch {
      return undefined;
    }
  }
}

function describe(error: unknown): string {
  return printable(error instanceof Error ? error.message : Bun.inspect(error));
}

/** Gives up on a terminal that has gone or stalled, so that the process can still exit. */
function tell(news: string | undefined): Promise<void> {
  if (news === undefined) return Promise.resolve();
  const lines = news.split("\n").map(printable);
  return new Promise((resolve) => {
    setTimeout(resolve, TELLING_TIMEOUT).unref();
    write(STDERR, `orrery: ${lines.join("\n")}\n`, () => resolve());
  });
}
