/** Boards as text, and as JSON. */
import { THEME } from "../../art/theme.ts";
import { type Line, lineText, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import type { Board } from "../../store/scores/board.ts";
import type { Boards } from "../../store/scores/boards.ts";
import { colourDepth } from "../../terminal/colour-depth.ts";
import { boardLines } from "../../ui/scenes/scores/table.ts";
import { type ColourChoice, wantsColour } from "../colour.ts";
import { ansiWriter } from "../formats/ansi.ts";
import { standardOutput } from "../output.ts";

export interface Listing {
  board: Board;
  boards: Boards;
}

/** A terminal gets the columns that fit it, and a pipe gets them all. */
export function scoresText(
  listings: readonly Listing[],
  colour: ColourChoice | undefined,
): string[] {
  const sink = standardOutput();
  const written = wantsColour(colour, sink) ? ansiWriter(colourDepth(process.env)) : lineText;
  const lines = listings
    .filter(({ board }) => board.entries.length > 0)
    .flatMap(({ board: { venue, entries }, boards: { scoring } }): Line[] => {
      const about = `  ${scoring.game}, ${venue.variant}, ${counted(entries.length, "game")}`;
      const table = boardLines(entries, scoring, sink.columns ?? Number.POSITIVE_INFINITY);
      return [[], [span(venue.name, THEME.bright), span(about, THEME.label)], ...table];
    });
  return lines.slice(1).map((line) => `${written(line)}\n`);
}

/** One record for each game, board by board and the best first. */
export function scoresJson(listings: readonly Listing[]): string {
  const records = listings.flatMap(({ board, boards }) =>
    board.entries.map((entry, index) => ({
      game: boards.scoring.game,
      board: entry.venue.name,
      variant: entry.venue.variant,
      rank: index + 1,
      hero: entry.name,
      attempt: entry.attempt,
      seed: entry.seed ?? null,
      seeded: entry.occasion?.type === "seeded",
      daily: entry.occasion?.type === "daily" ? entry.occasion.date : null,
      imported: entry.isImported,
      ...entry.result,
      ending: entry.result.ending === "gaveUp" ? "gave-up" : entry.result.ending,
      killer: entry.result.killer ?? null,
      date: entry.date,
      id: entry.id,
      recording: boards.recordingOf(entry) ?? null,
    })),
  );
  return `${JSON.stringify(records, null, 2)}\n`;
}
