import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { clip } from "../../../core/text.ts";
import { counted } from "../../../core/words.ts";
import type { SaveEntry, SaveProblem, SaveSummary } from "../../../store/saves.ts";
import { offerPointer, offerWheel } from "../../pointer.ts";
import { Column } from "../../widgets/column.ts";
import { sentences } from "../../widgets/in-words.ts";
import { offerRow } from "../../widgets/list-row.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { timeSince, whereabouts } from "../../words/characters.ts";
import { dayName } from "../../words/days.ts";
import { sumSpan } from "../../words/money.ts";

const WIDTH = 84;
const EMPTY_WIDTH = 52;
/** An entry any narrower leaves its credits out. */
const WIDTH_FOR_CREDITS = 74;
/** Two lines and a gap. */
const ENTRY_ROWS = 3;
const MOST_SHOWN = 10;
/** What a ship's name keeps, however much is said of where it is. */
const LEAST_SHIP_WIDTH = 20;
const GAP = 2;
const BUTTON_WIDTH = 3;

const PROBLEMS: Readonly<Record<SaveProblem["problem"], string>> = {
  newer: "newer version",
  foreign: "not a save",
  damaged: "damaged",
  unreadable: "unreadable",
  missing: "missing",
};

export const NOBODY = "Nobody yet. Go back to the title to make someone.";

/** What the mouse can ask of the list. */
interface Handling {
  pick(index: number): void;
  play(): void;
  /** Left out if there is no button to draw for it. */
  remove: (() => void) | undefined;
}

export class RosterView {
  /** How many entries showed last time. */
  pageLength = 1;
  private readonly scroll = new Scroll();

  draw(screen: Surface, entries: readonly SaveEntry[], picked: number, handling: Handling): void {
    if (entries.length === 0) {
      const sheet = drawSheet(screen, "Characters", { width: EMPTY_WIDTH, height: 1 });
      sheet.write(0, 0, NOBODY, THEME.text);
      return;
    }
    const height = Math.min(entries.length, MOST_SHOWN) * ENTRY_ROWS - 1;
    const place = entries.length > 1 ? `  ${picked + 1} of ${entries.length}` : "";
    const sheet = drawSheet(screen, `Characters${place}`, { width: WIDTH, height });
    this.pageLength = Math.floor((sheet.height + 1) / ENTRY_ROWS);
    const shown = { x: 0, y: 0, width: sheet.width, height: this.pageLength * ENTRY_ROWS - 1 };
    this.scroll.reveal(picked * ENTRY_ROWS + 1, shown.height);
    this.scroll.reveal(picked * ENTRY_ROWS, shown.height);
    const page = this.scroll.window(sheet.part(shown), entries.length * ENTRY_ROWS - 1);
    for (const [index, entry] of entries.entries()) {
      if (Math.abs(index - picked) >= this.pageLength) continue;
      const card = page.part({ x: 0, y: index * ENTRY_ROWS, width: page.width, height: 2 });
      const isPicked = index === picked;
      drawEntry(card, entry, isPicked);
      offerRow(card, { isPicked, pick: () => handling.pick(index), choose: handling.play });
      if (isPicked && handling.remove) drawRemoveButton(card, handling.remove);
    }
    offerWheel(sheet, (by) => handling.pick(picked + by));
  }
}

export function entryWords(entry: SaveEntry): string {
  if (entry.kind === "problem") {
    return sentences(`${entry.file}, ${PROBLEMS[entry.problem]}`, entry.message);
  }
  const { captain, day, credits, bearings, playedAt } = entry;
  return sentences(
    `${captain.name}, ${PEOPLES[captain.people].name}, of the ship ${captain.ship}`,
    `${dayName(day)}, ${whereabouts(bearings)}, with ${counted(credits, "credit")}`,
    entry.isOpenElsewhere ? "Open in another window" : `Played ${timeSince(playedAt, new Date())}`,
  );
}

function drawRemoveButton(card: Surface, click: () => void): void {
  const button = card.part({ x: card.width - BUTTON_WIDTH, y: 0, width: BUTTON_WIDTH, height: 1 });
  button.put(1, 0, "×", THEME.key);
  offerPointer(button, { click });
}

function drawEntry(card: Surface, entry: SaveEntry, isPicked: boolean): void {
  if (isPicked) {
    card.fill(THEME.selection);
    card.put(0, 0, "▸", THEME.key);
  }
  const column = new Column(
    card.part({ x: 2, y: 0, width: card.width - 2 - BUTTON_WIDTH, height: 2 }),
  );
  if (entry.kind === "character") writeCharacter(column, entry);
  else writeProblem(column, entry);
}

function writeCharacter(column: Column, summary: SaveSummary): void {
  const { captain, day, credits, bearings } = summary;
  const people = PEOPLES[captain.people];
  const when = summary.isOpenElsewhere
    ? span("open in another window", THEME.warning)
    : span(timeSince(summary.playedAt, new Date()), THEME.label);
  const kin = span(`  ${people.name}`, people.colour);
  const name = clip(captain.name, column.width - lineWidth([kin, when]) - GAP);
  column.pair([span(name, THEME.bright), kin], [when]);

  const where = span(`  ${dayName(day)}, ${whereabouts(bearings)}`, THEME.label);
  const money = column.width < WIDTH_FOR_CREDITS ? [] : [sumSpan(credits)];
  const room = column.width - lineWidth([where, ...money]) - GAP;
  const ship = clip(captain.ship, Math.max(LEAST_SHIP_WIDTH, room));
  column.pair([span(ship, THEME.text), where], money);
}

function writeProblem(column: Column, { file, problem, message }: SaveProblem): void {
  column.pair([span(file, THEME.text)], [span(PROBLEMS[problem], THEME.warning)]);
  // The line above has the name, and the cause needs the room.
  const cause = message.startsWith(file) ? `It${message.slice(file.length)}` : message;
  column.line([span(cause, THEME.label)]);
}
