/** Taking work from the boards, and carrying it out by the journal's own plan. */

import { planFor, tourOf } from "../../../src/game/contracts/itinerary.ts";
import { boardsAt } from "../../../src/game/contracts/notices.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { isWelcomeAtPalace } from "../../../src/game/contracts/standing.ts";
import { placeAt } from "../../../src/game/voyage/spot.ts";
import { delve } from "./delving.ts";
import { land, mine } from "./flying.ts";
import { sound } from "./sounding.ts";
import { flyLeg } from "./travelling.ts";
import { goToBoard } from "./walking.ts";

const MOST_LEGS = 150;

/** Walks round the boards of this port, and returns the offers that could be taken. */
export function readBoards(captain) {
  const { voyage } = captain;
  const place = placeAt(voyage.seed, voyage.whereabouts);
  return boardsAt(place)
    .filter((board) => board !== "palace" || isWelcomeAtPalace(voyage, place.people))
    .flatMap((board) => {
      goToBoard(captain, board);
      return offersAt(voyage, board).filter(({ obstacle }) => !obstacle);
    });
}

export function take(captain, { contract: { board, id } }) {
  goToBoard(captain, board);
  captain.atBoard({ type: "take", board, id });
}

/**
 * Flies until no contract is open, planning afresh after every leg. One who `mayRunShort` gives work
 * up when there is no money for its fuel; for any other, that is a fault.
 */
export function carryOut(captain, { mayRunShort = false } = {}) {
  const { voyage } = captain;
  for (let legs = 0; voyage.ledger.open.length > 0; legs++) {
    const hopeless = voyage.ledger.open.find((contract) => !planFor(voyage, contract));
    if (hopeless) {
      captain.atBoard({ type: "giveUp", id: hopeless.id });
      continue;
    }
    const [leg] = tourOf(voyage).legs;
    if (legs > MOST_LEGS) throw new Error(`stuck at ${JSON.stringify(leg)}`);
    const isShort = leg.type === "refuel" && leg.credits > voyage.credits;
    if (isShort && mayRunShort)
      captain.atBoard({ type: "giveUp", id: voyage.ledger.open.at(-1).id });
    else if (leg.type === "work") work(captain, leg.stop);
    else flyLeg(captain, leg);
  }
}

function work(captain, { den, purpose, objective }) {
  if (den) delve(captain, den.wreckId);
  else if (objective.rule === "sound") sound(captain, objective.depth);
  else if (purpose === "gather") mine(captain, objective.count, objective.lot.kind);
  else land(captain);
}
