/**
 * Plays the built executable in a pseudo-terminal.
 *
 *     afterEach(cleanUp);
 *     const game = await launch();
 *     game.press("n");
 *     await game.waitFor("Name");
 *
 * Keys are sent at once and the screen follows later, so wait for what you expect before reading it.
 */
import { setDefaultTimeout } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { environmentFor } from "../../scripts/lib/environment.ts";
import { Emulator } from "./harness-emulator.ts";
import { kittyBytes, legacyBytes, mouseBytes } from "./harness-keys.ts";

export const EXECUTABLE = join(import.meta.dir, "../../dist/orrery");

/** How many milliseconds any one wait may take, on a busy machine. */
const PATIENCE = 15_000;
const POLL_INTERVAL = 5;

const FRAME_END = "\x1b[?2026l";
const ENTER_FULL_SCREEN = "\x1b[?1049h";
/** How `scripts/test` has the engine put off compiling. */
export const ENGINE_TUNING = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.startsWith("BUN_JSC_threshold")),
);

const games: Game[] = [];
const homes: string[] = [];

/** A cell, counting from 0, or some text on the screen. */
type Where = string | { x: number; y: number };

export interface LaunchOptions {
  args?: string[];
  /** Runs this instead of the executable. */
  command?: string[];
  width?: number;
  height?: number;
  /** Added to a bare environment. A variable set to undefined is left out. */
  env?: Record<string, string | undefined>;
  /** An earlier game's `home`, to come back to its saves. */
  home?: string;
  /** Whether the terminal has the kitty keyboard protocol. It has, unless this is false. */
  kitty?: boolean;
  /** How many milliseconds any one wait may take, for a game that runs in an emulator. */
  patience?: number;
}

/** Starts a game, and waits for its first frame. */
export async function launch(options: LaunchOptions = {}): Promise<Game> {
  const game = new Game(options);
  await game.until(() => game.frameCount > 0, "the first frame");
  return game;
}

/** Call at the top of a test file: it gives each test long enough for its work and its waits. */
export function allowForBusyMachines() {
  setDefaultTimeout(12 * PATIENCE);
}

/** Ends every game and removes every home. */
export async function cleanUp() {
  await Promise.all(games.splice(0).map((game) => game.kill()));
  for (const home of homes.splice(0)) rmSync(home, { recursive: true, force: true });
}

/** An empty folder to be a player's home, until `cleanUp`. */
export function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), "orrery-"));
  homes.push(home);
  return home;
}

export class Game {
  /** Its working folder, with `data`, `state` and `config` in it for the XDG folders. */
  readonly home: string;
  readonly emulator: Emulator;
  readonly process: Bun.Subprocess;
  /** Everything that it has written, escape codes and all. */
  output = "";
  private readonly utf8 = new TextDecoder();
  private readonly patience: number;
  private unparsedWrites = 0;
  private isPtyClosed = false;
  private heldBack: string[] | undefined;

  /** Starts without waiting for anything, for a program that may draw nothing. See `launch`. */
  constructor(options: LaunchOptions = {}) {
    const { args = [], command = [EXECUTABLE], width = 120, height = 40, kitty = true } = options;
    this.patience = options.patience ?? PATIENCE;
    this.home = options.home ?? makeHome();
    mkdirSync(this.home, { recursive: true });
    this.emulator = new Emulator({ width, height, kitty, reply: (bytes) => this.send(bytes) });
    this.process = Bun.spawn([...command, ...args], {
      cwd: this.home,
      env: { PATH: "", ...environmentFor(this.home), ...ENGINE_TUNING, ...options.env },
      terminal: {
        cols: width,
        rows: height,
        data: (_, bytes) => this.receive(this.utf8.decode(bytes, { stream: true })),
        exit: () => {
          this.isPtyClosed = true;
        },
      },
    });
    games.push(this);
  }

  /** The screen's text, a line to a row. */
  get screen(): string {
    return this.emulator.rows().join("\n");
  }

  get frameCount(): number {
    return this.output.split(FRAME_END).length - 1;
  }

  /** The glyph and colours at a cell, counting from 0. */
  cell(x: number, y: number) {
    return this.emulator.cell(x, y);
  }

  /** The cell where some text first starts, as `{ x, y }`. */
  find(text: string) {
    return this.emulator.find(text);
  }

  /** Taps each key in turn, by its name in key tables: `j`, `?`, `esc`, `ctrl+c`, `shift+up`. */
  press(...keys: string[]) {
    this.send(
      keys.map((key) => this.bytesFor(key, "press") + this.bytesFor(key, "release")).join(""),
    );
  }

  hold(key: string) {
    this.send(this.bytesFor(key, "press"));
  }

  /** Auto-repeats a key that is held. */
  repeat(key: string, times = 1) {
    this.send(this.bytesFor(key, "repeat").repeat(times));
  }

  release(key: string) {
    this.send(this.bytesFor(key, "release"));
  }

  type(text: string) {
    this.press(...text);
  }

  paste(text: string) {
    this.send(`\x1b[200~${text}\x1b[201~`);
  }

  /** Moves the pointer to a cell, or to the start of some text that is on the screen now. */
  hover(where: Where) {
    this.send(mouseBytes("move", this.cellAt(where)));
  }

  /** Moves the pointer there, and clicks. */
  click(where: Where, times = 1) {
    const cell = this.cellAt(where);
    this.send(mouseBytes("move", cell) + mouseBytes("click", cell).repeat(times));
  }

  rightClick(where: Where = { x: 0, y: 0 }) {
    this.send(mouseBytes("rightClick", this.cellAt(where)));
  }

  /** Turns the wheel by some notches: down, or up if they are negative. */
  wheel(notches: number, where: Where = { x: 0, y: 0 }) {
    const bytes = mouseBytes(notches < 0 ? "wheelUp" : "wheelDown", this.cellAt(where));
    this.send(bytes.repeat(Math.abs(notches)));
  }

  /** Waits for some text to show, and clicks on it. */
  async clickOn(text: string, times = 1) {
    await this.waitFor(text);
    this.click(text, times);
  }

  /** Sends bytes as if from the terminal. */
  send(bytes: string | Uint8Array) {
    if (!this.process.terminal.closed) this.process.terminal.write(bytes);
  }

  resize(width: number, height: number) {
    this.emulator.xterm.resize(width, height);
    this.process.terminal.resize(width, height);
  }

  signal(signal: NodeJS.Signals) {
    this.process.kill(signal);
  }

  closeWindow() {
    this.process.terminal.close();
  }

  /** Suspending saves before it goes on, and with no shell to return to the game comes back. */
  async saveNow() {
    const { keyFlags } = this.emulator;
    const start = this.output.length;
    this.press("ctrl+z");
    await this.until(() => {
      const [, sinceBack] = this.output.slice(start).split(ENTER_FULL_SCREEN);
      return sinceBack?.includes(FRAME_END) && this.emulator.keyFlags === keyFlags;
    }, "the game to save and come back");
  }

  /** Holds output back from the screen, as a stalled link would, until the result is called. */
  stall(): () => void {
    const heldBack = [];
    this.heldBack = heldBack;
    return () => {
      this.heldBack = undefined;
      this.display(heldBack.join(""));
    };
  }

  waitFor(text: string | RegExp) {
    return this.until(() => this.shows(text), `${text} to show`);
  }

  waitForGone(text: string | RegExp) {
    return this.until(() => !this.shows(text), `${text} to go`);
  }

  /** Waits for a stretch with no output, which a screen in motion never has. */
  untilStill(milliseconds: number) {
    let last = { length: this.output.length, at: performance.now() };
    return this.until(() => {
      const now = { length: this.output.length, at: performance.now() };
      if (now.length > last.length) last = now;
      return now.at - last.at >= milliseconds;
    }, "the screen to be still");
  }

  /** Waits until a condition holds between frames. If it never does, fails with the screen. */
  async until(condition: () => unknown, what = String(condition)) {
    const deadline = performance.now() + this.patience;
    for (;;) {
      if (this.isBetweenFrames && condition()) return;
      if (this.isOver || performance.now() > deadline) break;
      await Bun.sleep(POLL_INTERVAL);
    }
    const why = this.isOver ? `Exited (${this.exitStatus})` : "Timed out";
    throw new Error(`${why} while waiting for ${what}. The screen:\n${this.screen.trimEnd()}`);
  }

  /** Waits for it to end and for its last words to show. Gives its exit code, or the fatal signal. */
  async exited() {
    await this.until(() => this.isOver, "the exit");
    return this.exitStatus;
  }

  /** Leaves as a player in a hurry does. Gives what `exited` does. */
  quit() {
    this.press("ctrl+c");
    return this.exited();
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.process.exited;
    this.process.terminal.close();
  }

  private get exitStatus() {
    return this.process.exitCode ?? this.process.signalCode;
  }

  private get isOver() {
    return this.exitStatus !== null && this.isPtyClosed && this.unparsedWrites === 0;
  }

  private get isBetweenFrames() {
    if (this.isOver) return true;
    return this.unparsedWrites === 0 && !this.emulator.xterm.modes.synchronizedOutputMode;
  }

  private shows(text: string | RegExp) {
    return typeof text === "string" ? this.screen.includes(text) : text.test(this.screen);
  }

  private cellAt(where: Where) {
    const cell = typeof where === "string" ? this.find(where) : where;
    if (!cell) throw new Error(`"${where}" isn't there to point at. The screen:\n${this.screen}`);
    return cell;
  }

  private bytesFor(key: string, phase: string) {
    if (this.emulator.keyFlags !== 0) return kittyBytes(key, phase);
    return phase === "release" ? "" : legacyBytes(key);
  }

  private receive(text: string) {
    this.output += text;
    if (this.heldBack) this.heldBack.push(text);
    else this.display(text);
  }

  private async display(text: string) {
    this.unparsedWrites++;
    await this.emulator.write(text);
    this.unparsedWrites--;
  }
}
