/** Someone who plays by ear: they have the lines of text and the cursor, and nothing else. */
import { expect } from "bun:test";
import type { Game } from "./harness.ts";

/** Letters, figures and the punctuation of ordinary prose, with no padding or indent. */
const PROSE = /^(?:[\p{L}\p{N}.,:;!?'"“”’…()%/+-]+(?: (?!$)|$))*$/u;

const IN_FLIGHT = "In flight";

export class Listener {
  constructor(private readonly game: Game) {}

  get lines(): string[] {
    return this.game.emulator.rows().map((row) => row.trimEnd());
  }

  get title(): string {
    return this.lines[0];
  }

  /** The whole screen, run together as it would be read. */
  get words(): string {
    return this.lines.filter((line) => line !== "").join(" ");
  }

  get cursor() {
    const { cursorX, cursorY } = this.game.emulator.xterm.buffer.active;
    return { x: cursorX, y: cursorY };
  }

  /** The line that the cursor is on. */
  get focus(): string {
    return this.lines[this.cursor.y];
  }

  hears(words: string | RegExp): boolean {
    return typeof words === "string" ? this.words.includes(words) : words.test(this.words);
  }

  async listenFor(words: string | RegExp) {
    await this.game.until(() => this.hears(words), String(words));
    this.checkScreen();
  }

  /**
   * Presses keys as the game names them, such as "capital G". Each must get an answer. In flight,
   * where the words change by themselves, only another screen counts as one.
   */
  async press(...keys: string[]) {
    const { game } = this;
    for (const key of keys) {
      const { frameCount } = game;
      const isAnswered =
        this.title === IN_FLIGHT
          ? () => this.title !== IN_FLIGHT
          : () => game.frameCount > frameCount;
      game.press(key.replace("capital ", ""));
      await game.until(isAnswered, `an answer to ${key}`);
      this.checkScreen();
    }
  }

  /** Presses the key that the line of keys gives for something. */
  async use(hint: string) {
    await this.press(
      this.catch(new RegExp(`(?:Keys:|Also:|Now:|,) ((?:capital )?\\w+) ${hint}[,.]`)),
    );
  }

  /** Moves down a list until the cursor is on a choice, and takes it. */
  async choose(wanted: RegExp) {
    await this.moveTo(wanted);
    await this.press("enter");
  }

  async moveTo(wanted: RegExp, key = "down") {
    for (let moves = 0; !wanted.test(this.focus); moves++) {
      if (moves > 40) throw new Error(`The cursor never came to ${wanted}:\n${this.game.screen}`);
      await this.press(key);
    }
  }

  /** What a pattern's first group matches. */
  catch(pattern: RegExp): string {
    expect(this.words).toMatch(pattern);
    return this.words.match(pattern)[1];
  }

  private checkScreen() {
    expect(this.lines.filter((line) => !PROSE.test(line))).toEqual([]);
    expect(this.game.emulator.isCursorHidden).toBe(false);
  }
}
