import { pointOf } from "../../../../src/core/geometry.ts";

/** Plays a trip out, and gives why it ended, where, and all that happened. */
export function take(v, plan, ...details) {
  const trip = plan(() => v.view, ...details);
  const events = [];
  let next = trip.next([]);
  while (!next.done) {
    const told = v.play(next.value);
    events.push(...told);
    next = trip.next(told);
  }
  return { ...next.value, ...pointOf(v.hero), events };
}
