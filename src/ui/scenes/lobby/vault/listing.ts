/** What the vaults' lobby lists. */
import { counted, grouped } from "../../../../core/words.ts";
import { packOf } from "../../../../game/vault/vault.ts";
import { isSameVenue, type Venue, venueText } from "../../../../store/runs/keeping.ts";
import { PACKS } from "../../../../store/runs/packs.ts";
import type { RunSummary } from "../../../../store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../../store/runs/vault.ts";
import { dailySlot, type KeptVault, usualSlot } from "../../../../store/runs/vault-setup.ts";
import type { Board } from "../../../../store/scores/board.ts";
import { isDailyOf } from "../../../../store/scores/entry.ts";
import type { PackText } from "../../../../world/pack/types.ts";
import { timeSince } from "../../../words/characters.ts";
import type { Listed } from "../frame.ts";

export type Way = { type: "play"; slot: Venue } | { type: "seed" | "board" };

export interface Row extends Listed {
  way: Way;
  title: string;
  /** What choosing it would be, in a sentence or two. */
  prospect: string;
  board: Board;
}

export interface Kept {
  games: RunSummary<KeptVault>[];
  boards: Board[];
}

export const SEEDING =
  "Any number or text is a seed, and deals the same levels to everybody. The board marks the game as seeded.";
const DAILY = "The same levels for everybody until midnight, UTC.";
const FOREIGN = "These games were played with a pack that this Orrery doesn't have.";

export function rowsOf(kept: Kept, date: string): Row[] {
  const packs = Object.values(PACKS);
  const isForeign = ({ venue }: Board) =>
    !packs.some(({ name }) => isSameVenue(usualSlot(name), venue));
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
  const isUsual = isSameVenue(slot, usualSlot(slot.name));
  const isTodays = isSameVenue(slot, dailySlot(slot.name, date));
  const which = isUsual ? "" : ` This is ${isTodays ? "today's vault" : slot.variant}.`;
  return {
    group: "Carry on",
    label: state.name,
    note: isOpenElsewhere ? "open elsewhere" : `depth ${state.floor.place.depth}`,
    way: { type: "play", slot },
    title: packOf(state.pack).title,
    prospect: `${state.name} is at ${progress}, in turn ${grouped(state.turn)}. Played ${when}.${which}`,
    board,
  };
}

/** A slot that has a game in it offers no new one. */
function offersOf(pack: PackText, kept: Kept, date: string): Row[] {
  const { title, blurb } = packOf(pack);
  const board = boardAt(kept, usualSlot(pack.name));
  const offer = (label: string, way: Way, prospect: string, note = ""): Row[] => {
    const isTaken =
      way.type === "play" && kept.games.some(({ slot }) => isSameVenue(slot, way.slot));
    return isTaken ? [] : [{ group: title, label, note, way, title, prospect, board }];
  };
  const isDailyPlayed = board.entries.some((entry) => !entry.isImported && isDailyOf(entry, date));
  const daily: Way = { type: "play", slot: dailySlot(pack.name, date) };
  const games = counted(board.entries.length, "game");
  return [
    ...offer("A new game", { type: "play", slot: usualSlot(pack.name) }, blurb),
    ...offer("Today's vault", daily, `${blurb} ${DAILY}`, isDailyPlayed ? "played" : ""),
    ...offer("Name a seed", { type: "seed" }, SEEDING),
    ...offer(
      "The score board",
      { type: "board" },
      "Every game that has ended, the richest first.",
      games,
    ),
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
