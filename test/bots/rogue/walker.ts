/** How any bot gets about in a vault. Each adds its own `move` and `send`. */
import { Dice } from "../../../src/core/dice.ts";
import { EIGHT_WAYS, samePoint, stepToward } from "../../../src/core/geometry.ts";
import { canCross } from "../../../src/game/vault/ground.ts";
import { Notes } from "../../../src/game/vault/trips/notes.ts";
import { isPeaceful } from "../../../src/game/vault/trips/walking.ts";
import { wayTo } from "../../../src/game/vault/trips/ways.ts";

export class Walker {
  notes = new Notes();

  /** `send` plays a command and returns its events; `look` gives the view as it is now. */
  constructor(send, look, seed) {
    this.sendOn = send;
    this.look = look;
    this.dice = Dice.at(seed, "bot/rogue");
  }

  /** Plays a trip out, or as far as is enough. Returns why it ended, and whether it set off. */
  go(trip, isEnough = () => false) {
    let next = trip.next([]);
    const hasMoved = !next.done;
    while (!next.done && !isEnough()) next = trip.next(this.send(next.value));
    return { ...next.value, hasMoved };
  }

  /** A step towards a goal, through whatever a trip would stop for, bar the peaceful. */
  force(view, isGoal) {
    const way =
      wayTo(view, isGoal, { creatures: true }) ??
      wayTo(view, isGoal, { creatures: true, traps: true });
    // What is in sight but out of reach, round a corner of rock, lies along a hidden passage.
    if (!way?.length) return this.send({ type: "search" });
    const isPasserBy = (other) => isPeaceful(other) && samePoint(other, way[0]);
    if (view.creatures.some(isPasserBy)) return this.send({ type: "rest" });
    const step = stepToward(view.hero, way[0]);
    const events = this.send({ type: "step", step, leaves: this.notes.wasLeft(way[0]) });
    if (events[0]?.type === "refused") this.flail(view);
  }

  /** At whatever can't be seen. */
  flail(view) {
    const ways = EIGHT_WAYS.filter((way) => canCross(view.rows, view.diagonals, view.hero, way));
    this.send(ways.length > 0 ? { type: "step", step: this.dice.pick(ways) } : { type: "search" });
  }
}
