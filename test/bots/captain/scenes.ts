/** Passes a command to the rule that its scene would. Nothing else here changes a voyage. */

import { playOnDeck, walkAboard } from "../../../src/game/aboard/play.ts";
import { playContracts } from "../../../src/game/contracts/play.ts";
import { drive } from "../../../src/game/delves/frame.ts";
import { linkedFrame } from "../../../src/game/delves/state.ts";
import { playFair } from "../../../src/game/fair/play.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { playThread } from "../../../src/game/thread/play.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { armourerAt, deal } from "../../../src/game/trade/armourer/deal.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { stowHaul } from "../../../src/game/voyage/haul.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";

/** `at` is the shop or the venue. */
const RULES = {
  voyage: ({ voyage, command }) => playVoyage(voyage, command),
  deck: ({ voyage, command }) => playOnDeck(walkAboard(voyage), command),
  town({ voyage, command }, kept) {
    kept.visit ??= visitOf(voyage);
    return playTown(kept.visit, command);
  },
  flight({ voyage, command }, kept) {
    kept.locale ??= surroundingsOf(voyage).locale;
    return playFlight(voyage, kept.locale, command);
  },
  crawl: ({ voyage, command }) => playAboard(voyage, command).events,
  frame: ({ voyage, command }) => drive(linkedFrame(voyage.delves), command),
  homecoming: ({ voyage }) => stowHaul(voyage),
  shop: ({ voyage, command, at }) => [playShop(voyage, at, command)],
  armourer({ voyage, command }) {
    const { system, place } = surroundingsOf(voyage);
    const city = { seed: voyage.seed, system: system.n, place: place.id, people: place.people };
    return [deal(voyage, armourerAt(voyage, city), command)];
  },
  fair: ({ voyage, command }) => [playFair(voyage, command)],
  board: ({ voyage, command }) => playContracts(voyage, command),
  thread: ({ voyage, command, at }) => playThread(voyage, at, command),
};

export class Scenes {
  /** What an open scene holds on to, until it closes or the voyage is loaded anew. */
  private kept = {};

  constructor(private readonly voyage) {}

  play({ scene, command, at }) {
    const { voyage } = this;
    const { whereabouts } = voyage;
    if (this.kept.scene !== scene || this.kept.whereabouts !== whereabouts)
      this.kept = { scene, whereabouts };
    const events = RULES[scene]({ voyage, command, at }, this.kept);
    if (events.some(({ type }) => type === "entered" || type === "left")) this.kept = {};
    return events;
  }
}
