/** Going somewhere without a key for each step. */
import type { Point } from "../../core/geometry.ts";

/** Why a trip has ended. When it is `interrupted`, the events of its last command say by what. */
export type Halt =
  | { reason: "arrived" | "interrupted" | "noWay" | "hazard" | "explored" | "besideExit" }
  /** With a `threat` in sight you didn't set off; being `wary` of one, you took a single step. */
  | { reason: "threat" | "wary"; name: string }
  /** Exploring has brought you to something worth seeing. */
  | { reason: "sight"; name: string }
  /** The only way on is by `step`, into a line of fire. */
  | { reason: "covered"; step: Point };

export const ARRIVED: Halt = { reason: "arrived" };
export const INTERRUPTED: Halt = { reason: "interrupted" };
export const NO_WAY: Halt = { reason: "noWay" };

/**
 * A trip yields the commands that a player would give, one at a time, and is sent the events of
 * each. It changes nothing itself, so it can be dropped at any point and is never saved.
 */
export type Trip<Command, Event> = Generator<Command, Halt, readonly Event[]>;

/** Lets a trip know a game only by its view, which is made once between commands: it is costly. */
export function* byView<View, Command, Event>(
  look: () => View,
  plan: (look: () => View) => Trip<Command, Event>,
): Trip<Command, Event> {
  let view: View | undefined;
  const trip = plan(() => {
    view ??= look();
    return view;
  });
  let next = trip.next([]);
  while (!next.done) {
    const events = yield next.value;
    view = undefined;
    next = trip.next(events);
  }
  return next.value;
}

export interface Step {
  type: "step";
  step: Point;
}

/** Somewhere worth going, and how far off it is. */
export type Destination<Goal> = Goal & { steps: number };

/** Measures goals, leaving out those that can't be reached. */
export function reachable<Goal>(
  goals: readonly Goal[],
  stepsTo: (goal: Goal) => number,
): Destination<Goal>[] {
  return goals
    .map((goal) => ({ ...goal, steps: stepsTo(goal) }))
    .filter(({ steps }) => steps < Infinity);
}

export function nearestFirst<Goal>(places: readonly Destination<Goal>[]): Destination<Goal>[] {
  return places.toSorted((a, b) => a.steps - b.steps);
}
