/** What the vaults' lobby lists. */
import { counted, grouped } from "../../../../core/words.ts";
import { packOf } from "../../../../game/vault/vault.ts";
import { builtIn } from "../../../../store/packs/names.ts";
import { isSameVenue, type Venue, venueText } from "../../../../store/runs/keeping.ts";
import type { RunSummary } from "../../../../store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../../store/runs/vault.ts";
import {
  AT_RANDOM,
  dealAt,
  dealText,
  type KeptVault,
  slotFor,
  venueOfPack,
} from "../../../../store/runs/vault-setup.ts";
import type { Board } from "../../../../store/scores/board.ts";
import { isDailyOf } from "../../../../store/scores/entry.ts";
import type { PackText } from "../../../../world/pack/text.ts";
import { timeSince } from "../../../words/characters.ts";
import type { Listed } from "../frame.ts";

export type Way = { type: "play"; slot: Venue } | { type: "seed" | "board" };

export interface Row extends Listed {
  way: Way;
  title: string;
  /** What choosing it would be, in a sentence or two. */
  prospect: string;
  board: Board;
  /** Of a row that offers a new game, or its board. */
  pack?: PackText;
}

export interface Kept {
  /** Those that a new game can be begun with. */
  packs: readonly PackText[];
  games: RunSummary<KeptVault>[];
  boards: Board[];
}

export const SEEDING =
  "Any number or text is a seed, and deals the same levels to everybody. The board marks the game as seeded.";
const DAILY = "The same levels for everybody until midnight, UTC.";
const BOARD = "Every game that has ended, the best first.";
const FOREIGN =
  "These games were played with a pack that isn't built in. To play one, run: orrery play vault --pack FOLDER";

export function rowsOf(kept: Kept, date: string): Row[] {
  const { packs } = kept;
  const isForeign = ({ venue }: Board) =>
    !packs.some((pack) => isSameVenue(venueOfPack(pack), venue));
  return [
    ...kept.games.map((game) => inProgress(game, boardAt(kept, game.venue), date)),
    ...packs.flatMap((pack) => offersOf(pack, kept, date)),
    ...kept.boards.filter(isForeign).map(foreignBoard),
  ];
}

function inProgress(game: RunSummary<KeptVault>, board: Board, date: string): Row {
  const { slot, state, playedAt, isOpenElsewhere } = game;
  const progress = VAULT_KEEPING.progressOf(state);
  const when = timeSince(new Date(playedAt), new Date());
  const deal = dealAt(slot);
  const isTodays = deal.type === "daily" && deal.date === date;
  const which =
    deal.type === "random" ? "" : ` This is ${isTodays ? "today's vault" : dealText(deal)}.`;
  const isOurs = builtIn(slot.name) !== undefined;
  const kept = isOurs ? "" : ` It keeps the pack that it began with: ${venueText(game.venue)}.`;
  return {
    group: "Carry on",
    label: state.name,
    note: isOpenElsewhere ? "open elsewhere" : `depth ${state.floor.place.depth}`,
    way: { type: "play", slot },
    title: packOf(state.pack).title,
    prospect: `${state.name} is at ${progress}, in turn ${grouped(state.turn)}. Played ${when}.${which}${kept}`,
    board,
  };
}

/** A slot that has a game in it offers no new one. */
function offersOf(pack: PackText, kept: Kept, date: string): Row[] {
  const { title, blurb } = packOf(pack);
  const board = boardAt(kept, venueOfPack(pack));
  // A copy has the title of what it was copied from, until its writer changes that.
  const isNamesake = (other: PackText) => other !== pack && packOf(other).title === title;
  const group = !builtIn(pack.name) && kept.packs.some(isNamesake) ? pack.name : title;
  const offer = (label: string, way: Way, prospect: string, note = ""): Row[] => {
    const isTaken =
      way.type === "play" && kept.games.some(({ slot }) => isSameVenue(slot, way.slot));
    return isTaken ? [] : [{ group, label, note, way, title, prospect, board, pack }];
  };
  const isDailyPlayed = board.entries.some((entry) => !entry.isImported && isDailyOf(entry, date));
  const daily: Way = { type: "play", slot: slotFor(pack, { type: "daily", date }) };
  const games = counted(board.entries.length, "game");
  return [
    ...offer("A new game", { type: "play", slot: slotFor(pack, AT_RANDOM) }, blurb),
    ...offer("Today's vault", daily, `${blurb} ${DAILY}`, isDailyPlayed ? "played" : ""),
    ...offer("Name a seed", { type: "seed" }, SEEDING),
    ...offer("The score board", { type: "board" }, BOARD, games),
  ];
}

function foreignBoard(board: Board): Row {
  const { venue, entries } = board;
  return {
    group: "Other packs",
    label: venue.name,
    note: counted(entries.length, "game"),
    way: { type: "board" },
    title: venueText(venue),
    prospect: FOREIGN,
    board,
  };
}

function boardAt({ boards }: Kept, venue: Venue): Board {
  const board = boards.find((each) => isSameVenue(each.venue, venue));
  return board ?? { venue, entries: [], problems: [] };
}
