/** What a game in progress keeps towards its recording. */
import type { Parts, TurnGame } from "../turns/turn-game.ts";
import { isSame } from "./patch.ts";

/** The frames worked out so far. Only the rules that showed them could work them out again. */
export interface Footage {
  /** Batches of a recording's lines, each in Zstandard and then base 64. */
  packed: readonly string[];
  /** The lines since the last batch. */
  loose: string;
  frames: number;
  /** The CRC-32 of all the lines. */
  checksum: number;
  /** How much of the tape's `played` they cover. */
  offset: number;
}

export const NO_FOOTAGE: Footage = { packed: [], loose: "", frames: 0, checksum: 0, offset: 0 };

/** Plain data. The rules add the commands, and a recorder follows with the footage. */
export interface Tape<P extends Parts> {
  /** The version of the rules that its commands were played under. */
  rules: number;
  setup: P["setup"];
  /** Where the game stood when the rules last changed under it. The commands go on from there. */
  from: P["state"] | null;
  /** Each different command, once. */
  commands: P["command"][];
  /** Their places in that list as they were played, in base 36, each followed by a space. */
  played: string;
  footage: Footage;
}

const RADIX = 36;

export function startTape<P extends Parts>(game: TurnGame<P>, setup: P["setup"]): Tape<P> {
  const blank = { from: null, commands: [], played: "", footage: NO_FOOTAGE };
  return { rules: game.rules, setup: copyOf(setup), ...blank };
}

/** Use it in place of `game.play`, for every command of a game that is being recorded. */
export function playOnTape<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  state: P["state"],
  command: P["command"],
): P["event"][] {
  if (game.resultOf(state)) return game.play(state, command);
  keepToRules(game, tape, state);
  const events = game.play(state, command);
  const known = tape.commands.findIndex((each) => isSame(each, command));
  const place = known < 0 ? tape.commands.push(copyOf(command)) - 1 : known;
  tape.played += `${place.toString(RADIX)} `;
  return events;
}

/** Commands of other rules can't be played again, so their tape keeps only its footage. */
export function keepToRules<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  state: P["state"],
): void {
  if (tape.rules === game.rules) return;
  const footage = { ...tape.footage, offset: 0 };
  Object.assign(tape, startTape(game, tape.setup), { from: copyOf(state), footage });
}

/** A state of its own, from which the tape's commands can be played again. */
export function startOf<P extends Parts>(game: TurnGame<P>, { from, setup }: Tape<P>): P["state"] {
  return from === null ? game.begin(copyOf(setup)) : copyOf(from);
}

export function commandsOn<P extends Parts>({ commands, played }: Tape<P>): P["command"][] {
  const places = played.split(" ").slice(0, -1);
  return places.flatMap((place) => commands[Number.parseInt(place, RADIX)] ?? []);
}

/** The command at an offset into `played`, with the offset of the next; or undefined at the end. */
export function commandAfter<P extends Parts>(
  { commands, played }: Tape<P>,
  offset: number,
): { command: P["command"]; offset: number } | undefined {
  const end = played.indexOf(" ", offset);
  const command = end < 0 ? undefined : commands[Number.parseInt(played.slice(offset, end), RADIX)];
  return command === undefined ? undefined : { command, offset: end + 1 };
}

export function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
