/**
 * A game's score boards. Each is a folder with a file for each finished game, which is written once
 * and named for the game: so none can crowd out another, be counted twice or spoil the rest.
 */
import fs from "node:fs";
import { basename, join } from "node:path";
import { printable } from "../../core/text.ts";
import { SCORE_FORMAT } from "../migrations.ts";
import { morgueText } from "../morgue/morgue.ts";
import { dataFolder, type Environment } from "../paths.ts";
import { RECORDING_ENDING } from "../recordings/format.ts";
import { documentOf, readDocument, writeWhole } from "../runs/documents.ts";
import type { Scoring, Venue } from "../runs/keeping.ts";
import { namesIn, stemOf } from "../runs/names.ts";
import { SaveError } from "../save-error.ts";
import { type Board, lastAddedTo } from "./board.ts";
import { ENTRY, type Entry } from "./entry.ts";

const ENDING = ".json";

type Listed = Pick<Entry, "id" | "venue">;

export class Boards {
  private readonly folder: string;

  constructor(
    readonly scoring: Scoring,
    private readonly environment: Environment = process.env,
  ) {
    this.folder = dataFolder("scores", environment);
  }

  /** Every board, the latest to have grown first. Throws a `SaveError` if there is no listing them. */
  all(): Board[] {
    const stems = namesIn(this.folder).filter((name) => name.startsWith(`${this.scoring.game}-`));
    return stems
      .map((stem) => this.read(join(this.folder, stem)))
      .filter(({ entries, problems }) => entries.length + problems.length > 0)
      .sort((a, b) => lastAddedTo(b).localeCompare(lastAddedTo(a)));
  }

  at(venue: Venue): Board {
    return { ...this.read(this.folderOf(venue)), venue };
  }

  has(game: Listed): boolean {
    return fs.existsSync(this.pathOf(game));
  }

  /** Doing this twice is doing it once. Throws a `SaveError`. */
  add(entry: Entry): void {
    if (!this.has(entry)) writeWhole(this.pathOf(entry), documentOf(SCORE_FORMAT, entry));
  }

  private morguePath(venue: Venue): string {
    return join(dataFolder("morgue", this.environment), `${this.stemOf(venue)}.txt`);
  }

  /** Where a game's recording goes. */
  recordingPath({ id, venue }: Listed): string {
    const name = `${this.stemOf(venue)}-${id}${RECORDING_ENDING}`;
    return join(dataFolder("recordings", this.environment), name);
  }

  /** Undefined if none was kept, or it has been deleted. */
  recordingOf(game: Listed): string | undefined {
    const path = this.recordingPath(game);
    return fs.existsSync(path) ? path : undefined;
  }

  /** Whoever writes last looks again afterwards, so a game that finished meanwhile is not left out. */
  writeMorgue(venue: Venue): void {
    const count = () => entriesIn(this.folderOf(venue)).length;
    let known: number;
    do {
      known = count();
      writeWhole(this.morguePath(venue), Buffer.from(morgueText(this.at(venue), this.scoring)));
    } while (count() !== known);
  }

  private read(folder: string): Board {
    const readings = readingsIn(folder);
    const entries = readings
      .flatMap((reading) => (reading instanceof SaveError ? [] : reading))
      .sort((a, b) => this.scoring.compare(a.result, b.result) || a.date.localeCompare(b.date));
    const problems = readings
      .filter((reading) => reading instanceof SaveError)
      .map(({ message }) => withFolder(message, printable(folder)));
    const venue = entries[0]?.venue ?? { name: printable(basename(folder)), variant: "unreadable" };
    return { venue, entries, problems };
  }

  private stemOf(venue: Venue): string {
    return stemOf(this.scoring.game, venue);
  }

  private folderOf(venue: Venue): string {
    return join(this.folder, this.stemOf(venue));
  }

  private pathOf({ id, venue }: Listed): string {
    return join(this.folderOf(venue), id + ENDING);
  }
}

/** A fault of the folder itself names it already. */
function withFolder(fault: string, folder: string): string {
  return fault.includes(folder) ? fault : `${fault} It is left as it is, in ${folder}.`;
}

function entriesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => name.endsWith(ENDING));
}

function readingsIn(folder: string): (Entry | SaveError)[] {
  try {
    return entriesIn(folder).map((name) => readDocument(join(folder, name), SCORE_FORMAT, ENTRY));
  } catch (error) {
    if (error instanceof SaveError) return [error];
    throw error;
  }
}
