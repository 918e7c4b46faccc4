/** What runs, score boards and recordings need of a turn-based game. */

/** How a finished game turned out. */
export interface Result {
  ending: "won" | "died" | "gaveUp";
  /** More is better. */
  score: number;
  turns: number;
  /** The deepest floor reached, and the hero's level. */
  depth: number;
  level: number;
  /** What finished the hero, as a phrase: "an imp". */
  killer?: string;
}

/** The plain data of one game. All of it survives a trip through JSON. */
export interface Parts {
  /** Everything that decides a game besides its commands, dice included. */
  setup: unknown;
  state: unknown;
  command: unknown;
  /** Only what the player sees or hears of. */
  event: unknown;
  /** All that the screen shows but the messages, and nothing that the player can't know. */
  view: unknown;
}

/** The same setup and commands give the same events, views and result, on any machine. */
export interface TurnGame<P extends Parts> {
  name: string;
  /** Goes up whenever that would stop being true of an earlier release. */
  rules: number;
  begin(setup: P["setup"]): P["state"];
  /** A command that is refused, or comes after the end, changes nothing. */
  play(state: P["state"], command: P["command"]): P["event"][];
  viewOf(state: P["state"]): P["view"];
  resultOf(state: P["state"]): Result | undefined;
}
