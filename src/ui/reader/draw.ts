import { THEME } from "../../art/theme.ts";
import type { Point, Size } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { textWidth } from "../../core/text.ts";
import type { Scene } from "../scene.ts";
import { Hints } from "./hints.ts";
import type { Narration } from "./narration.ts";
import { News } from "./news.ts";
import { layOut, newsRoom, type Page, type Words } from "./page.ts";
import { transcriptOf } from "./transcript.ts";

/** While a scene moves by itself, it is described afresh only this often, in milliseconds. */
const TIME_TO_LISTEN = 5000;

/** A scene as it was last described. */
interface Account {
  narration: Narration;
  hints: Words["hints"];
  time: number;
}

/** Draws the stage as words, for a screen reader. The stage keeps one for as long as it lives. */
export class Reader {
  private readonly news = new News();
  private scene: Scene | undefined;
  private hints = new Hints();
  private account: Account | undefined;

  constructor(private readonly now = () => performance.now()) {}

  /** Call this before each key or click is acted on: what has been told so far is then old news. */
  noteCommand(): void {
    this.news.noteCommand();
    this.account = undefined;
  }

  /** Draws the top scene over the whole screen, keys and all, and returns where the cursor goes. */
  draw(screen: Surface, scene: Scene, warning?: string): Point {
    const { narration, hints } = this.accountOf(scene, screen);
    const told = this.news.read(narration.news?.messages, newsRoom(screen));
    const news = warning ? [warning, ...told] : narration.news && told;
    const page = layOut({ ...narration, title: scene.title, news, hints }, screen);
    screen.fill(THEME.space);
    for (const [y, row] of page.rows.entries()) screen.write(0, y, row, THEME.bright);
    const typed = scene.field?.()?.text;
    return typed === undefined ? { x: 0, y: page.focus.first } : caretIn(page, typed, screen);
  }

  private accountOf(scene: Scene, screen: Size): Account {
    const { account } = this;
    const time = this.now();
    if (scene !== this.scene) this.hints = new Hints();
    else if (account && scene.isMoving?.() && time < account.time + TIME_TO_LISTEN) return account;
    const narration = scene.narrate?.() ?? transcriptOf(scene, screen);
    this.scene = scene;
    this.account = { narration, hints: this.hints.read(scene), time };
    return this.account;
  }
}

/** Just after a field's text, where the next letter will go. */
function caretIn({ rows, focus }: Page, typed: string, { width }: Size): Point {
  const row = rows[focus.last] ?? "";
  const words = typed.trim();
  const start = words === "" ? -1 : row.lastIndexOf(words);
  const before = start < 0 ? row : row.slice(0, start + words.length);
  // A row keeps no spaces at its end, whether they were typed or follow the field's label.
  const spaces = words === "" ? 1 : typed.length - typed.trimEnd().length;
  return { x: Math.min(width - 1, textWidth(before) + spaces), y: focus.last };
}
