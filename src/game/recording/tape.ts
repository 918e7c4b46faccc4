/** What a game in progress keeps towards its recording. What was shown is worked out at the end. */
import type { Parts, TurnGame } from "../turns/turn-game.ts";
import { isSame } from "./patch.ts";

/** Plain data, which grows by two or three bytes a command. */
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
}

const RADIX = 36;

export function startTape<P extends Parts>(game: TurnGame<P>, setup: P["setup"]): Tape<P> {
  return { rules: game.rules, setup: copyOf(setup), from: null, commands: [], played: "" };
}

/** Use it in place of `game.play`, for every command of a game that is being recorded. */
export function playOnTape<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  state: P["state"],
  command: P["command"],
): P["event"][] {
  if (game.resultOf(state)) return game.play(state, command);
  if (tape.rules !== game.rules) Object.assign(tape, restarted(game, tape, state));
  const events = game.play(state, command);
  const known = tape.commands.findIndex((each) => isSame(each, command));
  const place = known < 0 ? tape.commands.push(copyOf(command)) - 1 : known;
  tape.played += `${place.toString(RADIX)} `;
  return events;
}

/** The tape as if it began now, for when its commands no longer lead to `state`. */
export function restarted<P extends Parts>(
  game: TurnGame<P>,
  { setup }: Tape<P>,
  state: P["state"],
): Tape<P> {
  return { ...startTape(game, setup), from: copyOf(state) };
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

function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
