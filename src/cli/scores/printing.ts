/** Boards as text, and as JSON. */
import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import type { Board } from "../../store/scores/board.ts";
import type { Boards } from "../../store/scores/boards.ts";
import type { Entry } from "../../store/scores/entry.ts";
import { boardLines } from "../../ui/scenes/scores/table.ts";
import type { ColourChoice } from "../colour.ts";
import { forStdout } from "../coloured-lines.ts";
import { jsonDocument } from "../formats/json.ts";
import { standardOutput } from "../output.ts";
import type { ScoredName } from "./games.ts";
import type { ScoreRecord } from "./schema.ts";

export interface Listing {
  game: ScoredName;
  board: Board;
  boards: Boards;
}

/** A terminal gets the columns that fit it, and a pipe gets them all. */
export function scoresText(
  listings: readonly Listing[],
  colour: ColourChoice | undefined,
): string[] {
  const { columns = Number.POSITIVE_INFINITY } = standardOutput();
  const lines = listings
    .filter(({ board }) => board.entries.length > 0)
    .flatMap(({ board: { venue, entries }, boards: { scoring } }): Line[] => {
      const about = `  ${scoring.game}, ${venue.variant}, ${counted(entries.length, "game")}`;
      const table = boardLines(entries, scoring, columns);
      return [[], [span(venue.name, THEME.bright), span(about, THEME.label)], ...table];
    });
  return forStdout(lines.slice(1), colour);
}

/** One record for each game, board by board and the best first. */
export function scoresJson(listings: readonly Listing[]): string {
  const records = listings.flatMap((listing) =>
    listing.board.entries.map((entry, index) => recordOf(entry, index + 1, listing)),
  );
  return jsonDocument(records);
}

function recordOf(entry: Entry, rank: number, { game, boards }: Listing): ScoreRecord {
  const { venue, occasion, result } = entry;
  return {
    game,
    board: venue.name,
    variant: venue.variant,
    rank,
    hero: entry.name,
    attempt: entry.attempt,
    seed: entry.seed ?? null,
    seeded: occasion?.type === "seeded",
    daily: occasion?.type === "daily" ? occasion.date : null,
    imported: entry.isImported,
    ending: result.ending === "gaveUp" ? "gave-up" : result.ending,
    killer: result.killer ?? null,
    score: result.score,
    turns: result.turns,
    depth: result.depth,
    level: result.level,
    date: entry.date,
    id: entry.id,
    recording: boards.recordingOf(entry) ?? null,
  };
}
