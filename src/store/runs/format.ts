/** A game in progress as its file holds it, and the best that can be made of that file and its copy. */
import * as v from "valibot";
import type { Tape } from "../../game/recording/tape.ts";
import type { Message } from "../../game/turns/messages.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { RUN_FORMAT } from "../migrations.ts";
import { tapeSchema } from "../recordings/tape.ts";
import { type Problem, SaveError } from "../save-error.ts";
import type { SaveFiles } from "../save-files.ts";
import { MESSAGES } from "../schema/messages.ts";
import { objectOf, type Schema } from "../schema/parts.ts";
import { DATE, readDocument } from "./documents.ts";
import type { Keeping, Venue } from "./keeping.ts";
import { digestOf } from "./names.ts";

export interface Run<P extends Parts> {
  /** In ISO 8601. Once the game has ended, it is when. */
  playedAt: string;
  /** Whether a recording is to be made of it. */
  isRecorded: boolean;
  state: P["state"];
  tape: Tape<P>;
  messages: Message[];
}

export interface LoadedRun<P extends Parts> {
  run: Run<P>;
  /** Why the kept copy stands in for the main file, if that is at fault. */
  fault?: SaveError<Problem>;
}

export function idOf<P extends Parts>(keeping: Keeping<P>, setup: P["setup"]): string {
  return digestOf(keeping.identityOf(setup));
}

export function slotOf<P extends Parts>(keeping: Keeping<P>, { state, tape }: Run<P>): Venue {
  return keeping.slotOf?.(tape.setup) ?? keeping.venueOf(state);
}

/** Undefined if there is no game there. It changes nothing. */
export function loadRun<P extends Parts>(
  keeping: Keeping<P>,
  files: SaveFiles,
): LoadedRun<P> | SaveError<Problem> | undefined {
  const schema = runSchema(keeping);
  const main = readDocument(files.main, RUN_FORMAT, schema);
  const copy = readDocument(files.copy, RUN_FORMAT, schema);
  if (!(main instanceof SaveError)) {
    // An ending is written to the copy first, and the process may have got no further.
    const isCopyLater =
      !(copy instanceof SaveError) &&
      keeping.rules.resultOf(copy.state) !== undefined &&
      idOf(keeping, copy.tape.setup) === idOf(keeping, main.tape.setup);
    return { run: isCopyLater ? copy : main };
  }
  const mayFallBack = main.kind === "damaged" || main.kind === "missing";
  if (mayFallBack && !(copy instanceof SaveError)) return { run: copy, fault: main };
  const blamed = main.kind === "missing" && copy instanceof SaveError ? copy : main;
  if (blamed.kind === "missing") return undefined;
  const advice =
    blamed.kind === "newer" ? "" : "; to play there again, move it away with any kept copy";
  return new SaveError(
    blamed.kind,
    `${blamed.message} It is left as it is, in ${files.folder}${advice}.`,
  );
}

function runSchema<P extends Parts>({ schemas }: Keeping<P>): Schema<Run<P>> {
  return objectOf<Run<P>>({
    playedAt: DATE,
    isRecorded: v.boolean(),
    state: schemas.state,
    tape: tapeSchema(schemas),
    messages: v.fallback(MESSAGES, () => []),
  });
}
