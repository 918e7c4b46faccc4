/** Voyages with something in their logs, all of it written by the rules. */

import { ARTIFACTS } from "../../../src/content/artifacts.ts";
import { FOUR_WAYS, plus } from "../../../src/core/geometry.ts";
import { clearIn } from "../../../src/game/crawl/terrain.ts";
import { acquire } from "../../../src/game/items/gear.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { boardWreck, playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { neighboursOf } from "../../../src/world/space/routes.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";
import { CAPTAIN, goTo, landOn } from "../voyage/voyages.ts";

export function takeOff(voyage) {
  const { at } = voyage.whereabouts.post;
  if (at !== "helm") playVoyage(voyage, { type: at === "dock" ? "takeOff" : "sit" });
}

export function board(voyage, beacon = beaconsInSystem(voyage).at(-1)) {
  takeOff(voyage);
  goTo(voyage, ({ id }) => id === beacon.place);
  boardWreck(voyage, beacon);
  return beacon;
}

function looseHound({ crawl }) {
  const isClear = clearIn(crawl);
  const cell = FOUR_WAYS.map((way) => plus(crawl.player, way)).find(({ x, y }) => isClear(x, y));
  crawl.monsters = [{ ...crawl.monsters[0], ...cell, kind: "bilge-hound", awareness: "hunting" }];
}

/** Stands by a monster until it has killed you. */
export function die(voyage) {
  looseHound(voyage);
  for (let turn = 0; turn < 500; turn++) {
    const { homecoming } = playAboard(voyage, { type: "wait" });
    if (homecoming) return homecoming;
  }
  throw new Error("nothing came to kill you");
}

/** Lands at every market in the system, with a few rounds in each city. */
function callAtMarkets(voyage) {
  const system = systemOf(voyage.seed, voyage.whereabouts.system);
  for (const { id } of system.places.filter(hasMarket)) {
    takeOff(voyage);
    landOn(voyage, (place) => place === placeIn(system, id));
    for (let round = 0; round < 2; round++) playShop(voyage, "tavern", { type: "buyRound" });
  }
  takeOff(voyage);
}

export function jumpOn(voyage) {
  const next = neighboursOf(galaxyOf(voyage.seed), voyage.whereabouts.system);
  const system =
    next.find((n) => !voyage.visited.includes(n)) ?? next[Math.floor(voyage.day) % next.length];
  voyage.ship.fuel = 4;
  takeOff(voyage);
  playVoyage(voyage, { type: "jump", system });
}

/** At the helm with a cargo, having traded through some systems. */
export function trader(systems = 3, captain = CAPTAIN) {
  const voyage = newVoyage("1312", captain);
  voyage.credits = 50_000;
  voyage.ship.ore = { iron: 12, electrum: 5 };
  acquire(voyage.gear, { item: { category: "salvage", kind: "jump-coil" }, count: 2 });
  for (let count = 1; count < systems; count++) {
    callAtMarkets(voyage);
    jumpOn(voyage);
  }
  callAtMarkets(voyage);
  return voyage;
}

export function artifact(title) {
  const [kind] = Object.keys(ARTIFACTS);
  return { category: "artifact", kind, title, people: "cant", value: 300, isIdentified: false };
}
