/** A newcomer who does exactly as each lead says, and nothing else. */
import { menaceInSight } from "../../../src/game/crawl/hazards.ts";
import { explore, goInWreck } from "../../../src/game/crawl/trips.ts";
import { lookAround } from "../../../src/game/crawl/vision.ts";
import { autopilot } from "../../../src/game/flight/autopilot.ts";
import { HANDS_OFF } from "../../../src/game/flight/controls.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { leadFor } from "../../../src/game/guide/lead.ts";
import { situationOf } from "../../../src/game/guide/situation.ts";
import { pointOutBroker, reviewSteps } from "../../../src/game/guide/steps.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { destinationsInTown, goInTown } from "../../../src/game/town/trips.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";

const MOST_LEADS = 400;
const MOST_TICKS = 3000;

/** Follows leads until the first sale, and gives the type of each. */
export function followToSale(voyage) {
  const followed = [];
  while (followed.length < MOST_LEADS) {
    const situation = situationOf(voyage);
    if (reviewSteps(situation)) return followed;
    pointOutBroker(situation);
    const lead = leadFor(situation);
    followed.push(lead.type);
    DEEDS[lead.type](voyage, lead, situation);
  }
  throw new Error(`no sale in universe ${voyage.seed}, after ${followed.slice(-6)}`);
}

const sail = (type) => (voyage) => playVoyage(voyage, { type });
const act = (type) => (voyage) => playAboard(voyage, { type });
const step = (voyage, { way }) => playAboard(voyage, { type: "step", step: way });

const DEEDS = {
  sit: sail("sit"),
  goAshore: sail("disembark"),
  takeOff: sail("takeOff"),
  sellAtDock: sail("sell"),
  returnToShip: sail("goAboard"),
  board: sail("board"),
  land: sail("land"),
  tow: sail("tow"),
  travel: (voyage, { place }) => playVoyage(voyage, { type: "travel", place: place.id }),
  flyTo: (voyage, { destination }, { locale }) =>
    fly(voyage, locale, () => autopilot(voyage.flight.craft, destination)),
  mine: (voyage, _, { locale }) =>
    fly(voyage, locale, () => !voyage.flight.nuggets[0] && { ...HANDS_OFF, isFiring: true }),
  patch: act("patch"),
  reload: act("reload"),
  wait: act("wait"),
  dare: step,
  closeIn: step,
  strike: step,
  stepOut: step,
  shoot: (voyage) => {
    const { x, y } = menaceInSight(voyage.crawl, lookAround(voyage.crawl));
    playAboard(voyage, { type: "fire", at: { x, y } });
  },
  explore: (voyage) => travel(explore(voyage.crawl), (move) => playAboard(voyage, move).events),
  withdraw: (voyage) => {
    const trip = goInWreck(voyage.crawl, voyage.crawl.wreck.airlock);
    travel(trip, (move) => playAboard(voyage, move).events);
  },
  visitBroker: (voyage) => {
    const goal = destinationsInTown(visitOf(voyage)).find((to) => to.building?.kind === "broker");
    travel(goInTown(voyage, goal), (move) => playTown(visitOf(voyage), move));
    playShop(voyage, "broker", { type: "sell" });
  },
};

function fly(voyage, locale, controlsNow) {
  for (let tick = 0; tick < MOST_TICKS && controlsNow(); tick++)
    playFlight(voyage, locale, controlsNow());
}

function travel(trip, play) {
  let next = trip.next();
  while (!next.done) next = trip.next(play(next.value));
}
