/** Playing a recording's commands again, to see whether they give what it says that they gave. */
import * as v from "valibot";
import { quoted } from "../../core/guesses.ts";
import { namesOf } from "../../core/tables.ts";
import { grouped } from "../../core/words.ts";
import { isSame } from "../../game/recording/patch.ts";
import type { Result } from "../../game/turns/turn-game.ts";
import type { Recording } from "./recording.ts";

/** Each `reason` is a clause, fit to show. */
export type Verdict =
  /** `setup` has passed its game's schema. */
  | { verdict: "confirmed"; result: Result; setup: unknown }
  /** `round` is the first that differs. */
  | { verdict: "refuted"; reason: string; round: number }
  | { verdict: "unverifiable"; reason: string };

/** In milliseconds of the processor's time, so that a busy machine gives the same verdict. */
const PATIENCE_MS = 60_000;

export function verify(recording: Recording, patienceMs = PATIENCE_MS): Verdict {
  const { header, recorded } = recording;
  const { rules } = recorded.game;
  if (header.rules !== rules) {
    const theirs = `it was played under version ${header.rules} of the rules`;
    return { verdict: "unverifiable", reason: `${theirs}, and this Orrery has version ${rules}` };
  }
  if (!header.isWhole) {
    return { verdict: "unverifiable", reason: "the rules or the save changed in mid-game" };
  }
  return playAgain(recording, workDone() + patienceMs);
}

function playAgain(recording: Recording, deadline: number): Verdict {
  const { header, recorded, reel } = recording;
  const { game } = recorded;
  const setup = v.safeParse(recorded.setup, header.setup, { abortEarly: true });
  if (!setup.success)
    return { verdict: "refuted", round: 0, reason: "no game can begin as it does" };

  const state = game.begin(setup.output);
  /** By the rules' own count of rounds, since the recording's may be what is wrong. */
  const refuted = (reason: (round: string) => string): Verdict => {
    const { round } = v.parse(recorded.glance, game.viewOf(state));
    return {
      verdict: "refuted",
      round,
      reason: reason(`${recorded.nouns.round} ${grouped(round)}`),
    };
  };
  let events: unknown[] = [];
  for (let index = 0; ; index++) {
    if (!isSame(reel.frameAt(index), { view: game.viewOf(state), events })) {
      return refuted((round) => `what it shows first differs from the rules in ${round}`);
    }
    if (index === reel.last) break;
    if (workDone() > deadline) {
      return { verdict: "unverifiable", reason: "playing it again takes too long" };
    }
    if (game.resultOf(state)) return refuted((round) => `it goes on past the end, in ${round}`);
    const command = v.safeParse(recorded.command, reel.commandAt(index + 1), { abortEarly: true });
    if (!command.success) return refuted((round) => `the command after ${round} is unknown`);
    events = game.play(state, command.output);
  }

  const result = game.resultOf(state);
  if (!result) return refuted((round) => `it stops in ${round}, before the game is over`);
  const falsehood = falsehoodIn(header.result, result);
  return falsehood
    ? refuted(() => falsehood)
    : { verdict: "confirmed", result, setup: setup.output };
}

function workDone(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function falsehoodIn(claimed: Result, actual: Result): string | undefined {
  const field = namesOf({ ...actual, ...claimed }).find((name) => claimed[name] !== actual[name]);
  if (!field) return undefined;
  const told = (result: Result) => {
    const value = result[field] ?? "none";
    return typeof value === "number" ? grouped(value) : quoted(value);
  };
  return `it gives the ${field} as ${told(claimed)}, but the commands give ${told(actual)}`;
}
