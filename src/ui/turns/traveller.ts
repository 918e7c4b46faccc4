import type { Trip } from "../../game/turns/trip.ts";
import type { MessageStrip } from "../widgets/message-strip.ts";
import { describeHalt } from "../words/trips.ts";

/** Steps to a tick: slow enough to follow, and quicker when a trip would take over `MOST_TICKS`. */
const LEAST_PACE = 2;
const MOST_TICKS = 24;

/** Plays a trip out over a scene's ticks, so that the player sees it happen. */
export class Traveller<Command, Event> {
  private ahead: { trip: Trip<Command, Event>; command: Command } | undefined;
  private pace = LEAST_PACE;

  /** `play` mustn't age the messages: all that is said on one trip is news at its end. */
  constructor(
    private readonly messages: MessageStrip,
    private readonly play: (command: Command) => readonly Event[],
    private readonly describe = describeHalt,
  ) {}

  get isUnderWay(): boolean {
    return this.ahead !== undefined;
  }

  /** `steps` is about how long the trip is, where that is known and there is nothing to fear. */
  start(trip: Trip<Command, Event>, steps = 0): void {
    this.pace = Math.max(LEAST_PACE, Math.ceil(steps / MOST_TICKS));
    this.messages.age();
    this.plan(trip, []);
    this.tick();
  }

  /** Returns whether there was a trip to stop. */
  stop(): boolean {
    const { isUnderWay } = this;
    this.ahead = undefined;
    return isUnderWay;
  }

  /** Plays the rest of the trip at once. */
  finish(): void {
    while (this.ahead) this.tick();
  }

  tick(): void {
    for (let step = 0; step < this.pace && this.ahead; step++) {
      const { trip, command } = this.ahead;
      this.plan(trip, this.play(command));
    }
  }

  /** Looking a step ahead ends a trip with its last step, which may have opened another scene. */
  private plan(trip: Trip<Command, Event>, events: readonly Event[]): void {
    const next = trip.next(events);
    this.ahead = next.done ? undefined : { trip, command: next.value };
    const line = next.done && this.describe(next.value);
    if (line) this.messages.add(line);
  }
}
