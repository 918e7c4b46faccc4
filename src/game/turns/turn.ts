import { Dice, type DiceState } from "../../core/dice.ts";

/** A game that keeps its own dice, and how it ended. */
interface Played<Ending> {
  dice: DiceState;
  ending: Ending | null;
}

/** One command being played: the game, its dice in hand, and what has been told so far. */
export class TurnInHand<State extends Played<Event>, Event> {
  readonly dice: Dice;
  readonly events: Event[] = [];

  constructor(readonly state: State) {
    this.dice = Dice.resume(state.dice);
  }

  get isOver(): boolean {
    return this.state.ending !== null;
  }

  /** Nothing is told after the end. */
  tell(event: Event): void {
    if (!this.isOver) this.events.push(event);
  }

  /** The first ending stands, and is told as an event. */
  end(ending: NonNullable<State["ending"]>): void {
    this.tell({ ...ending });
    this.state.ending ??= ending;
  }

  /** Puts the dice back, and returns all that was told. */
  finish(): Event[] {
    this.state.dice = this.dice.state();
    return this.events;
  }
}
