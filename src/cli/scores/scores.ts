/** `orrery scores`. */
import { listed } from "../../core/words.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { builtIn } from "../../store/packs/names.ts";
import { venueText } from "../../store/runs/keeping.ts";
import { Runs } from "../../store/runs/runs.ts";
import { importGame, readOffer } from "../../store/scores/importing.ts";
import type { ColourChoice } from "../colour.ts";
import { UsageError } from "../errors.ts";
import { tell, writeAll } from "../output.ts";
import { refuseSlip } from "../pack/opening.ts";
import { SCORED_GAMES, type ScoredName } from "./games.ts";
import { gamesMeantBy, type Narrowing, narrowed, narrowingFlags } from "./narrowing.ts";
import { type Listing, scoresJson, scoresText } from "./printing.ts";

interface Query extends Narrowing {
  file: string | undefined;
  json: boolean;
  colour: ColourChoice | undefined;
}

/** What can be read is printed even if some of it can't be, and the exit code is then 1. */
export async function scores(query: Query): Promise<number> {
  const listings = await (query.file === undefined
    ? listBoards(query)
    : importRecording(query.file, query));
  // A folder may have gone, and still have its boards.
  if (listings.length === 0 && query.pack && !builtIn(query.pack)) refuseSlip(query.pack);
  await writeAll(query.json ? [scoresJson(listings)] : scoresText(listings, query.colour));
  if (listings.length === 0 && !query.json) await tell(invitation(query));
  const problems = listings.flatMap(({ board }) => board.problems);
  for (const problem of problems) await tell(`orrery: ${problem}`);
  return problems.length > 0 ? 1 : 0;
}

function invitation(query: Query): string {
  const [game] = gamesMeantBy(query);
  const flags = narrowingFlags(query);
  return flags.length === 0
    ? `No game has ended yet. Try: orrery play ${game}`
    : `No game has ended there yet. Try: orrery play ${game}, with the same ${listed(flags)}`;
}

async function listBoards(query: Query): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const game of gamesMeantBy(query)) {
    const runs = await runsOf(game);
    // This scores any game whose process was killed as it ended.
    runs.list();
    const boards = runs.boards.all().flatMap((board) => narrowed(game, board, query) ?? []);
    listings.push(...boards.map((board) => ({ game, board, boards: runs.boards })));
  }
  return listings;
}

async function importRecording(file: string, query: Query): Promise<Listing[]> {
  if (file === "") throw new UsageError("--import needs the path of a recording");
  if (narrowingFlags(query).length > 0) {
    throw new UsageError(
      "--import takes no --name, --size, --pack or --daily: a recording names its board",
    );
  }
  const offer = await readOffer(file);
  const game = query.game ?? offer.recording.header.game;
  const runs = await runsOf(game);
  const { entry, isNew } = importGame(runs, offer);
  const board = runs.boards.at(entry.venue);
  const rank = 1 + board.entries.findIndex(({ id }) => id === entry.id);
  const news = isNew ? "is verified, and added to" : "is already on";
  const place = rank > 0 ? `, as number ${rank}` : "";
  await tell(`${entry.name}'s game ${news} the board of ${venueText(entry.venue)}${place}.`);
  return [{ game, board, boards: runs.boards }];
}

async function runsOf(game: ScoredName): Promise<Runs<Parts>> {
  return new Runs<Parts>(await SCORED_GAMES[game]());
}
