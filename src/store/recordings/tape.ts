import * as v from "valibot";
import { commandsOn, type Tape } from "../../game/recording/tape.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { listOf, objectOf, type Schema, wholeBetween } from "../schema/parts.ts";
import { MAX_COMMANDS } from "./format.ts";

type Schemas<P extends Parts> = { [Part in "setup" | "state" | "command"]: Schema<P[Part]> };

/** No rules have this version, so a tape that has it starts afresh from where its game stands. */
const SPOILT = 0;

/**
 * The schema for the tape of a game in progress. Commands that can't be read, as those of other
 * rules may not be, cost the start of the recording and never the game.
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
    }),
    v.check((tape) => commandsOn(tape).length === tape.played.split(" ").length - 1),
  );
  const spoilt = v.pipe(
    objectOf<Pick<Tape<P>, "setup">>({ setup }),
    v.transform((kept) => ({ ...kept, rules: SPOILT, from: null, commands: [], played: "" })),
  );
  return v.union([sound, spoilt]);
}
