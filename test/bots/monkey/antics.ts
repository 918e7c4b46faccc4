/** What the monkey does at a terminal. It mostly keeps to the keys that work, so that it gets far. */
import type { Dice } from "../../../src/core/dice.ts";
import { mouseBytes } from "../../e2e/harness-keys.ts";
import type { Cage } from "./cage.ts";

const CSI = "\x1b[";

// biome-ignore format: a table
const WEIGHTS = {
  listedKey: 5500, sameKey: 1400, anyKey: 1200, hold: 300, repeat: 500, release: 350,
  click: 200, sameClick: 20, rightClick: 10, wheel: 80, move: 60, drag: 20,
  paste: 180, focus: 80, resize: 40, noise: 50, stall: 5, quitOrSuspend: 5,
};
/** `esc` undoes the work of many keys, so it is pressed less than the others in a table. */
const ESC_SHARE = 0.4;
/** Many keys open a page and one closes it, so without this the monkey would mostly be reading. */
const LEAVING_SHARE = 0.15;
/** Where there is a field, this share of keys are text. */
const TYPING_SHARE = 0.5;

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
// biome-ignore format: a table
const NAMED = [
  "up", "down", "left", "right", "home", "end", "pageup", "pagedown", "begin", "insert", "delete",
  "enter", "esc", "tab", "backspace", "space", "f1", "f5", "f12",
];
const MODIFIED = ["shift+", "ctrl+", "alt+"].flatMap((modifier) =>
  ["up", "down", "left", "right", "tab", "delete", "enter"].map((key) => modifier + key),
);
const CONTROLS = [..."abdefgklnprstuvwxy"].map((letter) => `ctrl+${letter}`);
const KEYS = [...PRINTABLE, ...NAMED, ...NAMED, ...MODIFIED, ...CONTROLS, ..."éß星🚀\u0301"];

// biome-ignore format: a table
const PASTES = [
  "", " ", "0", "-1", "7", "1312", "1e309", "9".repeat(40), "0x10", "24x24", "400x400", "1x9999",
  "random", "iron", "a", "\r\n\t", "two\nlines", "\x00\x07\x7f\x9b", `${CSI}31mred`, `${CSI}200~`,
  "../..", "a/b\\c", ".", "__proto__", "constructor", "(*[+?", "$& %s {name}", "\"'= # [x]",
  "星野ひかり", "👩‍👩‍👧‍👦🏳️‍🌈", "\u0301\u0301", `e${"\u0301".repeat(300)}`, "\u202eשלום\u200b", "İßŉ", "﷽",
  "W".repeat(5000), "星 ".repeat(900),
];

// biome-ignore format: a table
const ODD_SIZES = [[1, 1], [2, 300], [300, 1], [79, 24], [80, 23], [0, 0], [79, 23], [80, 100], [300, 24]];
const ODD_SIZE_SHARE = 0.3;
/** A frame of this size costs as much as forty others. */
const VAST = { size: [500, 150], share: 0.03 };

export class Antics {
  /** Whether the window or the link is in a state that no player would put up with for long. */
  isAwkward = false;
  private lastKey = "enter";
  private lastCell = { x: 0, y: 0 };
  private readonly held: string[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly cage: Cage,
  ) {}

  private get terminal() {
    return this.cage.terminal;
  }

  /** Gives one input, and returns its kind. */
  next(): string {
    const kind = this.dice.weighted(WEIGHTS);
    this[kind]();
    return kind;
  }

  /** Back to a window that can be played in. */
  recover() {
    const { dice, terminal } = this;
    const isLeast = dice.chance(0.75);
    terminal.resize({
      width: isLeast ? 80 : dice.int(80, 140),
      height: isLeast ? 24 : dice.int(24, 45),
    });
    terminal.setStalled(false);
    this.isAwkward = false;
  }

  private listedKey() {
    const { dice, cage } = this;
    if (cage.isOverPlay && dice.chance(LEAVING_SHARE)) return this.tap("esc");
    if (cage.stage.isTyping() && dice.chance(TYPING_SHARE)) return this.anyKey();
    const keys = Object.values(cage.top.keys).flatMap(({ keys }) =>
      keys.length > 0 ? dice.pick(keys) : [],
    );
    if (keys.length === 0) return this.anyKey();
    this.tap(dice.pickBy(keys, (key) => (key === "esc" ? ESC_SHARE : 1)));
  }

  private sameKey() {
    this.tap(this.lastKey);
  }

  private anyKey() {
    this.tap(this.dice.pick(KEYS));
  }

  private hold() {
    this.held.push(this.lastKey);
    this.phase(this.lastKey, "press");
  }

  private repeat() {
    this.phase(this.held.at(-1) ?? this.lastKey, "repeat");
  }

  private release() {
    this.phase(this.held.shift() ?? this.lastKey, "release");
  }

  private quitOrSuspend() {
    this.terminal.tap(this.dice.pick(["ctrl+c", "ctrl+z"]));
  }

  private click() {
    this.send(mouseBytes("click", this.cell()));
  }

  private sameClick() {
    this.send(mouseBytes("click", this.lastCell));
  }

  private rightClick() {
    this.send(mouseBytes("rightClick", this.cell()));
  }

  private wheel() {
    this.send(mouseBytes(this.dice.pick(["wheelUp", "wheelDown"]), this.cell()));
  }

  private move() {
    this.send(mouseBytes("move", this.cell()));
  }

  private drag() {
    const report = (button, { x, y }, end) => `${CSI}<${button};${x + 1};${y + 1}${end}`;
    const [from, to] = [this.cell(), this.cell()];
    this.send(report(0, from, "M") + report(32, to, "M") + report(0, to, "m"));
  }

  private paste() {
    this.send(`${CSI}200~${this.dice.pick(PASTES)}${CSI}201~`);
  }

  private focus() {
    this.send(CSI + this.dice.pick(["I", "O"]));
  }

  private noise() {
    const { dice } = this;
    this.terminal.send(Uint8Array.from({ length: dice.int(1, 4) }, () => dice.int(0, 255)));
  }

  private resize() {
    if (!this.dice.chance(ODD_SIZE_SHARE)) return this.recover();
    const [width, height] = this.dice.chance(VAST.share) ? VAST.size : this.dice.pick(ODD_SIZES);
    this.terminal.resize({ width, height });
    this.isAwkward = true;
  }

  private stall() {
    this.terminal.setStalled(true);
    this.isAwkward = true;
  }

  /** Now and then on the line of keys, or just off the screen. */
  private cell() {
    const { width, height } = this.terminal;
    const y = this.dice.chance(0.1) ? height - 1 : this.dice.int(0, height);
    this.lastCell = { x: this.dice.int(0, width), y };
    return this.lastCell;
  }

  private tap(key: string) {
    this.lastKey = key;
    this.send(this.terminal.bytesFor(key, "press") + this.terminal.bytesFor(key, "release"));
  }

  private phase(key: string, phase: string) {
    this.send(this.terminal.bytesFor(key, phase));
  }

  /** A link may cut its bytes anywhere. */
  private send(text: string) {
    const bytes = Buffer.from(text);
    const cut = this.dice.chance(0.1) ? this.dice.int(0, bytes.length) : 0;
    if (cut > 0) this.terminal.send(bytes.subarray(0, cut));
    this.terminal.send(bytes.subarray(cut));
  }
}
