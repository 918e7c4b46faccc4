/** `orrery scores`. */
import { namesOf } from "../../core/tables.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { type Venue, venueText } from "../../store/runs/keeping.ts";
import { Runs } from "../../store/runs/runs.ts";
import { importGame, readOffer } from "../../store/scores/importing.ts";
import { dailyMine } from "../../ui/scenes/lobby/choosing.ts";
import { sizeText } from "../../world/mine/mine.ts";
import type { ColourChoice } from "../colour.ts";
import { UsageError } from "../errors.ts";
import { tell, writeAll } from "../output.ts";
import { checkDaily, type MineChoice } from "../play/mine-options.ts";
import { SCORED_GAMES, type ScoredName } from "./games.ts";
import { type Listing, scoresJson, scoresText } from "./printing.ts";

interface Query extends MineChoice {
  game: ScoredName | undefined;
  file: string | undefined;
  json: boolean;
  colour: ColourChoice | undefined;
}

/** What can be read is printed even if some of it can't be, and the exit code is then 1. */
export async function scores(query: Query): Promise<number> {
  checkDaily(query);
  const listings = await (query.file === undefined ? listed(query) : imported(query.file, query));
  await writeAll(query.json ? [scoresJson(listings)] : scoresText(listings, query.colour));
  if (listings.length === 0 && !query.json) {
    await tell(`No game has ended${isNarrowed(query) ? " there" : ""} yet. Try: orrery play mines`);
  }
  const problems = listings.flatMap(({ board }) => board.problems);
  for (const problem of problems) await tell(`orrery: ${problem}`);
  return problems.length > 0 ? 1 : 0;
}

async function listed(query: Query): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const game of query.game ? [query.game] : namesOf(SCORED_GAMES)) {
    const runs = await runsOf(game);
    // This scores any game whose process was killed as it ended.
    runs.list();
    const boards = runs.boards.all().filter(({ venue }) => isWanted(venue, query));
    listings.push(...boards.map((board) => ({ board, boards: runs.boards })));
  }
  return listings;
}

async function imported(file: string, query: Query): Promise<Listing[]> {
  if (file === "") throw new UsageError("--import needs the path of a recording");
  if (isNarrowed(query)) {
    throw new UsageError("--import takes no --name, --size or --daily: a recording names its mine");
  }
  const offer = await readOffer(file);
  const runs = await runsOf(query.game ?? offer.recording.header.game);
  const { entry, isNew } = importGame(runs, offer);
  const board = runs.boards.at(entry.venue);
  const rank = 1 + board.entries.findIndex(({ id }) => id === entry.id);
  const news = isNew ? "is verified, and added to" : "is already on";
  const place = rank > 0 ? `, as number ${rank}` : "";
  await tell(`${entry.name}'s game ${news} the board of ${venueText(entry.venue)}${place}.`);
  return [{ board, boards: runs.boards }];
}

async function runsOf(game: ScoredName): Promise<Runs<Parts>> {
  return new Runs<Parts>(await SCORED_GAMES[game]());
}

function isNarrowed({ name, size, isDaily }: MineChoice): boolean {
  return Boolean(name || size || isDaily);
}

function isWanted(venue: Venue, choice: MineChoice): boolean {
  const daily = choice.isDaily ? dailyMine() : undefined;
  const [name, size] = [daily?.name ?? choice.name, daily ?? choice.size];
  return (!name || venue.name === name) && (!size || venue.variant === sizeText(size));
}
