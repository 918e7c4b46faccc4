/** What is done at the controls, at one place. */
import { everyDestination } from "../../../src/game/flight/autopilot.ts";
import { takeHelm } from "./walking.ts";

function approach(captain, fits, what) {
  takeHelm(captain);
  captain.fly((pilot, locale) => {
    const destination = everyDestination(captain.voyage.flight, locale).find(fits);
    if (!destination) throw new Error(`the autopilot doesn't offer ${what}`);
    pilot.engage(destination);
  });
}

export function land(captain) {
  if (captain.voyage.whereabouts.isLanded) return;
  approach(captain, ({ type }) => type === "port", "a landing");
  captain.send({ type: "land" });
}

export function board(captain, wreckId) {
  approach(captain, ({ type, at }) => type === "wreck" && at.beacon.id === wreckId, wreckId);
  const [{ beacon }] = captain.send({ type: "board" });
  if (beacon.id !== wreckId) throw new Error(`flew to ${wreckId}, and boarded ${beacon.id}`);
}

/** Until there are `tons` of that ore in the hold; or, told neither, until it is full. */
export function mine(captain, tons, ore) {
  takeHelm(captain);
  captain.fly((pilot) => pilot.mine(tons, ore));
}
