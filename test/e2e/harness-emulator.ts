import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/headless";

/** A terminal in memory: xterm.js, which can also be given the kitty protocol's key flags. */
export class Emulator {
  xterm: Terminal;
  isCursorHidden = false;
  /** As in kitty, each screen has its own stack. */
  private flagStacks = { normal: [0], alternate: [0] };
  /** Tests poll the screen far more often than it changes. */
  private rowsAsLastRead: string[] | undefined;

  /** `reply` gets what the terminal says back to the program. */
  constructor({ width, height, kitty = false, reply = (_: string) => {} }) {
    this.xterm = new Terminal({
      cols: width,
      rows: height,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.xterm.loadAddon(new Unicode11Addon());
    this.xterm.unicode.activeVersion = "11";
    this.xterm.onData(reply);
    this.xterm.onWriteParsed(() => this.forgetRows());
    this.xterm.onResize(() => this.forgetRows());
    this.watchCursor();
    if (kitty) this.addKeyFlags(reply);
  }

  get keyFlags(): number {
    return this.flagStack.at(-1) ?? 0;
  }

  /** Everything that a program must put back before it leaves. */
  get modes() {
    const { bracketedPasteMode, sendFocusMode, wraparoundMode } = this.xterm.modes;
    return {
      screen: this.xterm.buffer.active.type,
      isCursorHidden: this.isCursorHidden,
      pushedKeyFlags: this.flagStacks.normal.length + this.flagStacks.alternate.length - 2,
      bracketedPasteMode,
      sendFocusMode,
      wraparoundMode,
    };
  }

  write(bytes): Promise<void> {
    return new Promise((resolve) => this.xterm.write(bytes, resolve));
  }

  rows(): string[] {
    this.rowsAsLastRead ??= Array.from({ length: this.xterm.rows }, (_, y) =>
      this.line(y).translateToString(false, 0, this.xterm.cols).trimEnd(),
    );
    return [...this.rowsAsLastRead];
  }

  /** Colours are 0xRRGGBB, or palette numbers, or -1 for the theme's own. */
  cell(x: number, y: number) {
    const cell = this.line(y).getCell(x);
    return { glyph: cell.getChars(), foreground: cell.getFgColor(), background: cell.getBgColor() };
  }

  /** The cell where some text first starts. */
  find(text: string) {
    const y = this.rows().findIndex((row) => row.includes(text));
    if (y < 0) return undefined;
    let x = this.xterm.cols - 1;
    const before = (column) => this.line(y).translateToString(false, 0, column).length;
    while (before(x) > this.rows()[y].indexOf(text)) x--;
    return { x, y };
  }

  private forgetRows() {
    this.rowsAsLastRead = undefined;
  }

  private line(y: number) {
    const { active } = this.xterm.buffer;
    return active.getLine(active.baseY + y);
  }

  private get flagStack() {
    return this.flagStacks[this.xterm.buffer.active.type];
  }

  private watchCursor() {
    for (const final of ["h", "l"]) {
      this.xterm.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(25)) this.isCursorHidden = final === "l";
        return false;
      });
    }
  }

  private addKeyFlags(reply) {
    const handlers = {
      ">": (flags) => this.flagStack.push(flags),
      "<": () => this.flagStack.length > 1 && this.flagStack.pop(),
      "=": (flags) => this.flagStack.splice(-1, 1, flags),
      "?": () => reply(`\x1b[?${this.keyFlags}u`),
    };
    for (const [prefix, handle] of Object.entries(handlers)) {
      this.xterm.parser.registerCsiHandler({ prefix, final: "u" }, ([flags]) => {
        handle(flags);
        return true;
      });
    }
  }
}
