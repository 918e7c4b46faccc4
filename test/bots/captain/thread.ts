/** Following the Great Orrery's leads, and earning whatever they cost. */
import { nextLead } from "../../../src/game/thread/lead.ts";
import { isSameSpot } from "../../../src/game/voyage/spot.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { contractOuting, courtOuting, putIn } from "./careers.ts";
import { delve } from "./delving.ts";
import { goTo, nearestPlaces, planTo, waitUntil } from "./travelling.ts";
import { seekCounsel } from "./walking.ts";

const MOST_STEPS = 300;
/** Over and above a lead's cost, so as not to arrive with nothing. */
const SPARE_CREDITS = 250;
/** For fuel, where the way is too roundabout to be planned in one go. */
const LONG_WAY_CREDITS = 900;

/** Asks again after every step, since the world moves on meanwhile. */
export function finishThread(captain) {
  const { voyage } = captain;
  for (let steps = 0; ; steps++) {
    const lead = nextLead(voyage);
    if (lead.step === "done") return;
    if (steps > MOST_STEPS) throw new Error(`stuck at ${JSON.stringify(lead)}`);
    if (lead.step === "earnStanding") courtOuting(captain, lead.people);
    else follow(captain, lead);
  }
}

function follow(captain, lead) {
  const { voyage } = captain;
  const at = placeFor(voyage, lead);
  if (!at || !canAfford(voyage, lead, at)) return contractOuting(captain);
  if (
    !isSameSpot(voyage.whereabouts, at) ||
    (lead.step === "consult" && !voyage.whereabouts.isLanded)
  )
    return (lead.step === "consult" ? putIn : goTo)(captain, at);
  const opens = lead.day ?? lead.notBefore ?? 0;
  if (voyage.day < opens) return waitUntil(captain, opens);
  act(captain, lead);
}

function placeFor(voyage, { step, at, system }) {
  if (step === "reach") return { system, place: systemOf(voyage.seed, system).edge };
  return at ?? nearestPlaces(voyage, ({ city }) => city, 0)[0];
}

function canAfford(voyage, { credits = 0 }, at) {
  const fuel = planTo(voyage, at)?.fuelCredits ?? LONG_WAY_CREDITS;
  return voyage.credits >= credits + fuel + (fuel > 0 ? SPARE_CREDITS : 0);
}

function act(captain, lead) {
  if (lead.step === "board" || lead.step === "delve") return delve(captain, lead.wreckId);
  if (lead.step !== "consult") throw new Error(`nothing came of ${JSON.stringify(lead)}`);
  seekCounsel(captain, lead.venue);
  captain.consult(lead.venue, lead.command);
}
