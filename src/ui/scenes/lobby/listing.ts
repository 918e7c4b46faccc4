/** What the lobby lists. */
import { counted } from "../../../core/words.ts";
import type { MineParts } from "../../../game/mines/mines.ts";
import { isSameVenue, venueText } from "../../../store/runs/keeping.ts";
import { MINE_KEEPING, venueOfMine } from "../../../store/runs/mines.ts";
import type { RunSummary, Runs } from "../../../store/runs/runs.ts";
import { type Board, lastAddedTo } from "../../../store/scores/board.ts";
import { sizeText } from "../../../world/mine/mine.ts";
import type { Mine } from "../../../world/mine/types.ts";
import type { Listed } from "./frame.ts";
import { boardsOf } from "./ways.ts";

export interface KnownMine {
  board: Board;
  game?: RunSummary<MineParts> | undefined;
}

export interface Row extends Listed {
  /** Missing from the row that asks for a name. */
  mine?: KnownMine;
}

export interface Known {
  /** The last that you played first, and those with only imported games last. */
  mines: (KnownMine & { isYours: boolean })[];
  problems: string[];
}

/** The mines on offer whether or not they have been played. */
interface Offers {
  usual: Mine | undefined;
  fresh: Mine;
  daily: Mine;
}

export function knownMines(runs: Runs<MineParts>): Known {
  const { games, problems } = runs.list();
  const playing = games.map((game) => ({ game, board: runs.boards.at(game.venue) }));
  const others = boardsOf(runs, problems)
    .filter(({ venue }) => !games.some((game) => isSameVenue(game.venue, venue)))
    .map((board) => ({ board }));
  const mines = [...playing, ...others]
    .map((mine) => ({ ...mine, isYours: lastPlayed(mine) !== "" }))
    .sort((a, b) => lastPlayed(b).localeCompare(lastPlayed(a)));
  return { mines, problems };
}

export function rowsOf({ mines }: Known, { usual, fresh, daily }: Offers): Row[] {
  const offer = (label: string, mine: Mine): Row => {
    const venue = venueOfMine(mine);
    const known = mines.find(({ board }) => isSameVenue(board.venue, venue));
    const board = { venue, entries: [], problems: [] };
    return { group: "Go down", label, note: known ? noteOn(known) : "", mine: known ?? { board } };
  };
  const listed = (group: string, mine: KnownMine): Row => {
    const { venue } = mine.board;
    const isUsualSize = venue.variant === sizeText(fresh);
    return { group, label: isUsualSize ? venue.name : venueText(venue), note: noteOn(mine), mine };
  };
  return [
    ...mines.filter(({ game }) => game).map((mine) => listed("In progress", mine)),
    ...(usual ? [offer("Your usual mine", usual)] : []),
    offer("A new mine", fresh),
    offer("Today's mine", daily),
    { group: "Go down", label: "Name a mine…", note: "" },
    ...mines.filter(({ game }) => !game).map((mine) => listed("Played before", mine)),
  ];
}

function noteOn({ board, game }: KnownMine): string {
  if (game) return game.isOpenElsewhere ? "open elsewhere" : MINE_KEEPING.progressOf(game.state);
  return counted(board.entries.length, "game");
}

function lastPlayed({ board, game }: KnownMine): string {
  const entries = board.entries.filter(({ isImported }) => !isImported);
  return game?.playedAt ?? lastAddedTo({ ...board, entries });
}
