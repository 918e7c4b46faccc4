/** Which games `orrery scores` was asked for. */
import { namesOf } from "../../core/tables.ts";
import { nameOfChoice } from "../../store/packs/names.ts";
import { today } from "../../store/runs/occasion.ts";
import type { Board } from "../../store/scores/board.ts";
import { isDailyOf } from "../../store/scores/entry.ts";
import { dailyMine } from "../../ui/scenes/lobby/choosing.ts";
import { sizeText } from "../../world/mine/mine.ts";
import { UsageError } from "../errors.ts";
import { checkDaily, type MineChoice } from "../play/mine-options.ts";
import { SCORED_GAMES, type ScoredName } from "./games.ts";

export interface Narrowing extends MineChoice {
  game: ScoredName | undefined;
  pack: string | undefined;
}

const NARROWERS: Record<ScoredName, (board: Board, by: Narrowing) => Board | undefined> = {
  mines(board, by) {
    const { venue } = board;
    const daily = by.isDaily ? dailyMine() : undefined;
    const name = daily?.name ?? by.name;
    const size = daily ?? by.size;
    const isWanted = (!name || venue.name === name) && (!size || venue.variant === sizeText(size));
    return isWanted ? board : undefined;
  },
  vault(board, { pack, isDaily }) {
    if (pack && board.venue.name !== nameOfChoice(pack)) return undefined;
    const entries = board.entries.filter((entry) => !isDaily || isDailyOf(entry, today()));
    return entries.length + board.problems.length > 0 ? { ...board, entries } : undefined;
  },
};

/** Those that were given. `orrery play` takes the same ones. */
export function narrowingFlags({ name, size, pack, isDaily }: Narrowing): string[] {
  const given = { "--name": name, "--size": size, "--pack": pack, "--daily": isDaily };
  return namesOf(given).filter((flag) => given[flag]);
}

/** An option that only one game has picks that game. */
export function gamesMeantBy(by: Narrowing): ScoredName[] {
  checkDaily(by);
  const isOfMines = by.game === "mines" || Boolean(by.name || by.size);
  const isOfVault = by.game === "vault" || Boolean(by.pack);
  if (isOfMines && isOfVault) {
    throw new UsageError("--name and --size are for the mines, and --pack is for the vault");
  }
  if (isOfMines) return ["mines"];
  return isOfVault ? ["vault"] : namesOf(SCORED_GAMES);
}

/** Undefined if nothing on the board was asked for. */
export function narrowed(game: ScoredName, board: Board, by: Narrowing): Board | undefined {
  return NARROWERS[game](board, by);
}
