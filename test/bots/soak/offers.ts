/** Whether every offer can be done. Only the start is staged: a veteran, set down before a board. */
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { isStranded } from "../../../src/game/voyage/chart.ts";
import { offersRound } from "../../game/contracts/clients.ts";
import { Captain } from "../captain/captain.ts";
import { carryOut, take } from "../captain/contracts.ts";
import { outfittedVoyage } from "../captain/outfit.ts";

/** Each universe has its own day and its own fuel. */
function veteranIn(seed) {
  const voyage = outfittedVoyage(seed);
  Object.assign(voyage, { credits: 2000, day: 37.7 * Number(seed) });
  voyage.ship.fuel = Number(seed) % 5;
  for (const people of ALL_PEOPLES) voyage.ledger.standing[people] = 30;
  return voyage;
}

function outcomeOf(voyage, offer) {
  const captain = new Captain(voyage);
  try {
    take(captain, offer);
    carryOut(captain);
  } catch (error) {
    return error.message;
  }
  const [{ outcome }] = voyage.ledger.closed;
  if (isStranded(voyage)) return "stranded";
  const hasDied =
    voyage.thread.tally.ruinDeaths > 0 || voyage.boardings.some(({ ending }) => ending === "died");
  return outcome !== "completed" && (hasDied || outcome === "survivorDied") ? "lostFight" : outcome;
}

/** A fight may be lost. Any other failure is a fault. */
export function tryOffers(seed, count) {
  const voyage = veteranIn(seed);
  const figures = { completed: 0, lostFight: 0 };
  const faults = [];
  for (const offer of offersRound(voyage).take(count)) {
    const outcome = outcomeOf(structuredClone(voyage), offer);
    if (Object.hasOwn(figures, outcome)) figures[outcome]++;
    else faults.push(`${offer.contract.id} (${offer.contract.template}): ${outcome}`);
  }
  if (faults.length > 0) throw new Error(faults.join("; "));
  return figures;
}
