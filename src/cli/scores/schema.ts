/** What `orrery scores --json` prints a list of. */
import * as v from "valibot";
import { namesOf } from "../../core/tables.ts";
import { about, positive, text, whole } from "../../records/schemas/parts.ts";
import { SCORED_GAMES } from "./games.ts";

export const scoreRecord = about(
  "A finished game, and its place on its board.",
  v.object({
    game: v.picklist(namesOf(SCORED_GAMES)),
    board: about("The name of the mine or the pack.", text),
    variant: about('A mine\'s size; or for a pack, "built in" or "version 1a2b3c4d".', text),
    rank: positive,
    hero: text,
    attempt: about("1 for a first attempt, and more for an heir.", positive),
    seed: about("A vault's seed.", v.nullable(text)),
    seeded: about("Whether the player chose the seed.", v.boolean()),
    daily: about("The date of a daily vault.", v.nullable(text)),
    imported: about("Whether it is a friend's.", v.boolean()),
    ending: v.picklist(["won", "died", "gave-up"]),
    killer: about('Such as "an imp".', v.nullable(text)),
    score: about("More is better.", v.number()),
    turns: whole,
    depth: about("The deepest floor reached.", whole),
    level: about("The hero's.", whole),
    date: about("When it ended or was imported, in ISO 8601.", text),
    id: about("The same on any machine.", text),
    recording: about("The path of its recording.", v.nullable(text)),
  }),
);

export type ScoreRecord = v.InferOutput<typeof scoreRecord>;
