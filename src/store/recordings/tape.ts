import * as v from "valibot";
import { commandsOn, type Footage, NO_FOOTAGE, type Tape } from "../../game/recording/tape.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { listOf, objectOf, type Schema, TALLY, wholeBetween } from "../schema/parts.ts";
import { MAX_BATCHES } from "./footage.ts";
import { MAX_COMMANDS } from "./format.ts";

/** For the parts of a game that are kept while it is played. */
export type Schemas<P extends Parts> = { [Part in "setup" | "state" | "command"]: Schema<P[Part]> };

/** No rules have this version, so a tape that has it starts afresh from where its game stands. */
const SPOILT = 0;

const FOOTAGE = v.fallback(
  objectOf<Footage>({
    packed: listOf(v.string(), MAX_BATCHES),
    loose: v.string(),
    frames: wholeBetween(1, MAX_COMMANDS + 1),
    checksum: wholeBetween(0, 0xffff_ffff),
    offset: TALLY,
  }),
  NO_FOOTAGE,
);

/**
 * The schema for the tape of a game in progress. Commands that can't be read, as those of other
 * rules may not be, cost only the proof of the score: never the footage, or the game.
 */
export function tapeSchema<P extends Parts>({
  setup,
  state,
  command,
}: Schemas<P>): Schema<Tape<P>> {
  const sound = v.pipe(
    objectOf<Tape<P>>({
      rules: wholeBetween(SPOILT),
      setup,
      from: v.nullable(state),
      commands: listOf(command, MAX_COMMANDS),
      played: v.string(),
      footage: FOOTAGE,
    }),
    v.check((tape) => commandsOn(tape).length === tape.played.split(" ").length - 1),
    v.check(({ footage, played }) => footage.offset <= played.length),
  );
  const spoilt = v.pipe(
    objectOf<Pick<Tape<P>, "setup" | "footage">>({ setup, footage: FOOTAGE }),
    v.transform((kept) => ({ ...kept, rules: SPOILT, from: null, commands: [], played: "" })),
  );
  return v.union([sound, spoilt]);
}
