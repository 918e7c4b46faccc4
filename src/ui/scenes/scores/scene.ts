import { THEME } from "../../../art/theme.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { isNameIn } from "../../../core/tables.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { type Scoring, venueText } from "../../../store/runs/keeping.ts";
import type { Board } from "../../../store/scores/board.ts";
import type { Entry } from "../../../store/scores/entry.ts";
import { accountOf, dayOf, marksOf } from "../../../store/scores/words.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { centredPart } from "../../widgets/centre.ts";
import { Column } from "../../widgets/column.ts";
import { phrase } from "../../widgets/in-words.ts";
import { END_MOVES } from "../../widgets/list-ends.ts";
import { drawListRow, offerListWheel } from "../../widgets/list-row.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { SCORES_KEYS } from "./keys.ts";
import { boardLines } from "./table.ts";

type Action = keyof typeof SCORES_KEYS;

export interface Showing {
  board: Board;
  scoring: Scoring;
  /** The id of the game that has just ended. */
  justPlayed?: string | undefined;
  /** What playing again would be: "again as heir". */
  playHint: string;
  /** Draws a picture at the head of the screen, and returns the rest. */
  drawHead(screen: Surface): Surface;
  play(): void;
  watch(entry: Entry): void;
  /** `notice` is what the board says of it, a paragraph at a time. */
  read(entry: Entry, notice: string[]): void;
  leave(): void;
}

const WIDEST = 110;
const NOTICE_ROWS = 8;
const PAGE = 10;
const MOVES = { up: -1, down: 1, pageUp: -PAGE, pageDown: PAGE, ...END_MOVES };
/** The pointer and a gap on the left, and the scroll bar on the right. */
const ROW_TRIM = 4;
const NOBODY = "No game has ended here yet.";

/** One board, and what became of whoever is picked out on it. */
export class ScoresScene implements Scene<Action> {
  readonly title = "Scores";
  readonly keys;
  private readonly scroll = new Scroll();
  private picked = 0;

  constructor(private readonly showing: Showing) {
    this.keys = { ...SCORES_KEYS, play: { ...SCORES_KEYS.play, hint: showing.playHint } };
    this.pick(showing.board.entries.findIndex(({ id }) => id === showing.justPlayed));
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const { showing } = this;
    const entry = showing.board.entries[this.picked];
    if (isNameIn(MOVES, action)) this.pick(this.picked + MOVES[action]);
    else if (isRepeat) return;
    else if (action === "play" || action === "leave") showing[action]();
    else if (entry && action === "watch") showing.watch(entry);
    else if (entry) showing.read(entry, this.notice());
  }

  offers(action: Action): boolean {
    const { length } = this.showing.board.entries;
    if (action === "watch" || action === "morgue") return length > 0;
    return action !== "up" || length > 1;
  }

  draw(screen: Surface): void {
    const { board, scoring, drawHead } = this.showing;
    screen.fill(THEME.panel);
    const rest = drawHead(screen);
    const body = centredPart(rest, 0, WIDEST, rest.height);
    const column = new Column(body);
    column.pair([span(`SCORES  ${venueText(board.venue)}`, THEME.bright)], this.standing());
    const [problem] = board.problems;
    if (problem) column.paragraph([span(problem, THEME.warning)]);
    else column.gap();
    if (board.entries.length === 0) {
      column.line(NOBODY);
      return;
    }
    const [headings = [], ...lines] = boardLines(board.entries, scoring, body.width - ROW_TRIM);
    column.line([span("  ", THEME.label), ...headings]);
    const height = clamp(column.rowsLeft - NOTICE_ROWS, 1, lines.length);
    const y = body.height - column.rowsLeft;
    this.drawRows(body.part({ x: 0, y, width: body.width, height }), lines);
    column.gap(height + 1);
    column.heading("Morgue");
    for (const paragraph of this.notice()) column.paragraph(paragraph);
  }

  narrate(): Narration {
    const { board, scoring } = this.showing;
    const items = board.entries.map((entry, index) =>
      phrase(
        `${index + 1}`,
        entry.name,
        scoring.scoreText(entry.result, entry.unit),
        marksOf(entry),
      ),
    );
    const status = [phrase(venueText(board.venue), this.standing()), ...board.problems];
    return { status, items, focus: this.picked, detail: this.notice() };
  }

  private drawRows(area: Surface, lines: readonly Line[]): void {
    const { picked } = this;
    this.scroll.reveal(picked, area.height);
    const page = this.scroll.window(area, lines.length);
    for (const [y, line] of lines.entries()) {
      if (!this.scroll.shows(y)) continue;
      const isYours = this.showing.board.entries[y]?.id === this.showing.justPlayed;
      const row = page.part({ x: 0, y, width: page.width, height: 1 });
      const handling = { isPicked: y === picked, pick: () => this.pick(y) };
      drawListRow(row, [span(isYours ? "◆" : " ", THEME.key), ...line], "", handling);
    }
    offerListWheel(area, this.scroll, { picked, count: lines.length, pick: (y) => this.pick(y) });
  }

  private standing(): string {
    const { entries } = this.showing.board;
    const rank = 1 + entries.findIndex(({ id }) => id === this.showing.justPlayed);
    return rank > 0
      ? `You are number ${rank} of ${entries.length}`
      : counted(entries.length, "game");
  }

  private notice(): string[] {
    const entry = this.showing.board.entries[this.picked];
    if (!entry) return [];
    const account = capitalised(accountOf(entry.result, this.showing.scoring));
    return [`${account}. ${dayOf(entry)}.`, ...entry.obituary];
  }

  private pick(index: number): void {
    this.picked = clamp(index, 0, Math.max(0, this.showing.board.entries.length - 1));
  }
}
