const MOST_COMMANDS = 5000;

/** Plays a whole trip, and gives why it ended and all that happened. */
export function playOut(trip, play) {
  const events = [];
  let next = trip.next([]);
  for (let count = 0; !next.done; count++) {
    if (count > MOST_COMMANDS) throw new Error("the trip never ends");
    const latest = play(next.value);
    events.push(...latest);
    next = trip.next(latest);
  }
  return { ...next.value, events };
}
