/** Festivals, contracts under way, ruins and the Great Orrery. */

import { nextLead } from "../../../src/game/thread/lead.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { engaged } from "../../game/contracts/clients.ts";
import { carryOut, flyToDen, takeHelm } from "../../game/contracts/courier.ts";
import { flyTo, followUntil, land, waitUntil } from "../../game/thread/seeker.ts";
import { keeping } from "../../game/town/visits.ts";
import { CAPTAIN } from "../../game/voyage/voyages.ts";
import { named, standIndoors, wealthy } from "./cast.ts";
import type { Tour } from "./tour.ts";

const seeker = (people) => named(newVoyage("1312", { ...CAPTAIN, people }));

function atFair() {
  const voyage = wealthy(keeping("festival"));
  const { x, y } = visitOf(voyage).outdoors.fixtures.find(({ kind }) => kind === "trader");
  Object.assign(voyage.whereabouts.post, { x, y: y + 1 });
  return voyage;
}

/** Beside someone in the building where their own people's piece is kept. */
function beforeKeeper(people) {
  const voyage = followUntil(seeker(people), ({ at }) => at);
  if (nextLead(voyage).step === "earnStanding") voyage.ledger.standing[people] = 30;
  playVoyage(voyage, { type: "disembark" });
  standIndoors(voyage, nextLead(voyage).venue, ({ residents }) => residents);
  return voyage;
}

function overRuin() {
  const voyage = followUntil(seeker("drift"), ({ step }) => step === "delve");
  flyTo(voyage, nextLead(voyage).at);
  land(voyage);
  return voyage;
}

function onTheEve() {
  const voyage = followUntil(seeker("drift"), ({ step }) => step === "witness");
  const { at, day } = nextLead(voyage);
  flyTo(voyage, at);
  waitUntil(voyage, day - 1);
  return voyage;
}

function nearQuarry() {
  const { voyage } = engaged("relic");
  flyToDen(voyage);
  takeHelm(voyage);
  return named(voyage);
}

/** In orbit, with only the landing left to do. */
function aboutToDeliver() {
  const { voyage } = engaged("relic");
  carryOut(voyage, { stopsAt: ({ type, stop }) => type === "work" && !stop.den });
  Object.assign(voyage.flight.craft, { x: 0, y: 0 });
  return named(voyage);
}

// biome-ignore format: a stop to a line
export const ERRAND_TOURS: Record<string, Tour> = {
  festival: {
    saves: () => [atFair()],
    stops: [
      ["festival", "enter", "Credits"],
      ["fair", "up", "leave"],
      ["almanac-festival", "esc a f", "today"],
      ["berth", "w", "BERTH"],
    ],
  },
  "a contract's wreck": {
    saves: () => [nearQuarry()],
    stops: [
      ["flight-contract", "enter", "§"],
      ["system-map-contract", "m", "§"],
    ],
  },
  "a contract done": {
    saves: () => [aboutToDeliver()],
    stops: [["contract-done", "enter l", "CONTRACT"]],
  },
  "a keeper's question": {
    saves: () => [beforeKeeper("qaari")],
    stops: [["keeper-question", "enter t down enter", "look in the almanac"]],
  },
  "a keeper in a temple": {
    saves: () => [beforeKeeper("cant")],
    stops: [["keeper-temple", "enter t", "choose"]],
  },
  "a keeper in a palace": {
    saves: () => [beforeKeeper("high-house")],
    stops: [
      ["keeper-palace", "enter t", "Give your name"],
      ["orrery-piece", "enter", "CUT"],
      ["journal-orrery", "esc q", "Orrery"],
      ["orrery-instrument", "down enter", "CUT"],
    ],
  },
  ruin: {
    saves: () => [overRuin()],
    stops: [
      ["landed-ruin", "enter", "go in"],
      ["ruin", "r", "Health"],
    ],
  },
  ending: {
    saves: () => [onTheEve()],
    stops: [
      ["waiting-foretold", "enter a left w", "foretold"],
      ["ending", "enter", "read on"],
      ["ending-history", "enter", "read on"],
    ],
  },
};
