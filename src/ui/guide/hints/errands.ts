/** Hints about what there is to do after the first sale: work, the sky, ruins and the story. */
import { tableOf } from "../../../core/tables.ts";
import { isAtBoard } from "../../../game/contracts/offers.ts";
import type { Situation } from "../../../game/guide/situation.ts";
import { omenFor } from "../../../game/sky/omens.ts";
import { ruinAt, ruinsIn } from "../../../world/ruin/sites.ts";
import { observanceAt, observancesIn } from "../../../world/sky/observances.ts";
import { ANYWHERE_KEYS } from "../../anywhere.ts";
import { DOCK_KEYS } from "../../scenes/dock/scene.ts";
import { FLIGHT_KEYS } from "../../scenes/flight/keys.ts";
import { TOWN_KEYS } from "../../scenes/town/scene.ts";
import { say } from "../../words/say.ts";
import { key, sign } from "../wording.ts";
import { at, type Hint, isTaught } from "./hint.ts";

/** A festival is worth a mention this many days ahead, as on the maps. */
const SOON_DAYS = 20;
const SETTLING_DAYS = 5;

/** Of two that matter at once, the earlier comes first. */
export const ERRAND_HINTS = tableOf<Hint>()({
  omen: {
    matters: at(
      "helm",
      ({ voyage, locale, place }) =>
        voyage.boardings.length > 0 && locale.wrecks.length > 0 && !!omenFor(voyage, place.id),
    ),
    text: () =>
      say`An omen lies on the wrecks here, and changes what you meet. Press ${key(ANYWHERE_KEYS.almanac)} for how, and until when.`,
  },
  dockBoard: {
    matters: at("dock", (here) => isIdle(here) && isAtBoard(here.voyage, "dock")),
    text: () =>
      say`Press ${key(DOCK_KEYS.contracts)} for the board of contracts. You can hold five, and several can share one trip.`,
  },
  cityBoard: {
    matters: at("town", isIdle),
    text: () =>
      say`Boards ${sign("§")} of contracts stand on the landing field, in the tavern and in the temple.`,
  },
  contract: {
    matters: at("helm", ({ voyage }) => voyage.ledger.open.length > 0),
    text: () =>
      say`Press ${key(FLIGHT_KEYS.systemMap)} to see each contract's next stop ${sign("§")}. Your journal, ${key(ANYWHERE_KEYS.journal)}, says if you are in time.`,
  },
  traders: {
    matters: at("town", ({ voyage, system, place }) => !!observanceAt(system, place, voyage.day)),
    text: () =>
      say`Traders have come for the holy days, and pay dearly. ${key(TOWN_KEYS.goTo)} walks you to their stalls.`,
  },
  almanac: {
    matters: at("helm", isTaught),
    text: () =>
      say`The planets really move. Press ${key(ANYWHERE_KEYS.almanac)} for an almanac of festivals and omens, or to wait for one.`,
  },
  ruinBelow: {
    matters: at("helm", (here) => isTaught(here) && !!ruinAt(here.system, here.place)),
    text: () =>
      say`There is a ruin on this world. Land, and you can go in after its relics. It is not empty.`,
  },
  festival: {
    matters: at("helm", (here) => isSettledIn(here) && hasFestivalSoon(here)),
    text: () =>
      say`A city here has a festival ${sign("♪")} coming. Press ${key(ANYWHERE_KEYS.almanac)} for its days, and what its traders will buy.`,
  },
  ruins: {
    matters: at("helm", (here) => isSettledIn(here) && ruinsIn(here.system).length > 0),
    text: () =>
      say`An empty world here has a ruin ${sign("Π")}, with relics and secret rooms. Press ${key(FLIGHT_KEYS.systemMap)} to find it.`,
  },
  greatOrrery: {
    matters: at("town", (here) => isSettledIn(here) && here.voyage.thread.begunDay === null),
    text: () => say`Taverns and scholars tell of a Great Orrery, in six pieces. Ask at either.`,
  },
});

function isIdle(here: Situation): boolean {
  return isTaught(here) && here.voyage.ledger.taken.length === 0;
}

/** These wait a few days more, so that they don't all come at once. */
function isSettledIn(here: Situation): boolean {
  return isTaught(here) && here.voyage.day >= SETTLING_DAYS;
}

function hasFestivalSoon({ system, voyage: { day } }: Situation): boolean {
  return observancesIn(system, day, day + SOON_DAYS).some(({ kind }) => kind === "festival");
}
