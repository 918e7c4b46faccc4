/**
 * Follows a contract's plan by the player's commands. It is spared the flying, the mining and the
 * fighting: it is put beside whatever it wants, and the monsters are sent away.
 */

import { EIGHT_WAYS, plus } from "../../../src/core/geometry.ts";
import { planFor } from "../../../src/game/contracts/itinerary.ts";
import { walkableIn } from "../../../src/game/crawl/terrain.ts";
import { readyWeapon } from "../../../src/game/items/gear.ts";
import { tradeCargo } from "../../../src/game/trade/cargo.ts";
import { marketAt } from "../../../src/game/trade/market.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { latestWait } from "../../../src/game/voyage/wait.ts";
import { exitOf } from "../../../src/world/ruin/ruin.ts";
import { driveDown } from "../delves/frames.ts";
import { placeCraft } from "../voyage/voyages.ts";

const contractNews = (events) =>
  events.filter(({ type }) => type === "contractNews").map(({ event }) => event);

/** Plays a command that must not be refused, and gives the news of contracts. */
export function send(voyage, command) {
  const events = playVoyage(voyage, command);
  if (events[0].type === "refused") throw new Error(`${command.type}: ${events[0].reason}`);
  return contractNews(events);
}

export function takeHelm(voyage) {
  const { at } = voyage.whereabouts.post;
  return at === "helm" ? [] : send(voyage, { type: at === "dock" ? "takeOff" : "sit" });
}

function land(voyage) {
  const news = takeHelm(voyage);
  placeCraft(voyage, { x: 0, y: 0 });
  return [...news, ...send(voyage, { type: "land" })];
}

export function goInside(voyage, { wreckId }) {
  if (wreckId) {
    takeHelm(voyage);
    const { wrecks } = surroundingsOf(voyage).locale;
    placeCraft(
      voyage,
      wrecks.find(({ beacon }) => beacon.id === wreckId),
    );
  } else land(voyage);
  send(voyage, { type: wreckId ? "board" : "enterRuin" });
  voyage.crawl.monsters = voyage.crawl.monsters.filter(({ quarry }) => quarry);
}

/** Stands beside a cell, and gives the step into it. */
function stepTo(crawl, cell) {
  const isWalkable = walkableIn(crawl);
  const ways = EIGHT_WAYS.filter(({ x, y }) => x === 0 || y === 0);
  const way = ways.find(({ x, y }) => isWalkable(cell.x + x, cell.y + y));
  Object.assign(crawl.player, plus(cell, way));
  return { type: "step", step: { x: -way.x, y: -way.y } };
}

export function pickUp(voyage, isWanted) {
  const { crawl } = voyage;
  for (const pile of [...crawl.piles]) {
    const index = pile.stacks.findIndex(({ item }) => isWanted(item));
    if (index < 0) continue;
    Object.assign(crawl.player, { x: pile.x, y: pile.y });
    playAboard(voyage, { type: "take", index, count: 99 });
  }
}

export function goOut(voyage, command = stepTo(voyage.crawl, exitOf(voyage.crawl.wreck))) {
  return contractNews(playAboard(voyage, command).homecoming.tidings);
}

function workInside(voyage, { lot }) {
  const { crawl } = voyage;
  pickUp(voyage, (item) => item.category === "keepsake" || item.kind === lot?.kind);
  for (let blows = 0; crawl.monsters.some(({ quarry }) => quarry); blows++) {
    const quarry = crawl.monsters.find((monster) => monster.quarry);
    if (blows > 50) throw new Error(`the ${quarry.kind} won't die`);
    // A torch does nothing to some of them.
    readyWeapon(crawl.gear, "melee").kind = "cleaver";
    quarry.health = 1;
    crawl.player.health = 20;
    playAboard(voyage, stepTo(crawl, quarry));
  }
  const out = stepTo(crawl, exitOf(crawl.wreck));
  const { x, y } = crawl.player;
  for (const survivor of crawl.survivors) Object.assign(survivor, { x, y, bearing: "following" });
  return goOut(voyage, out);
}

function mine({ flight, ship }, { lot, count }) {
  if (!flight.rocks.some(({ ore }) => ore === lot.kind)) throw new Error(`no ${lot.kind} here`);
  ship.ore[lot.kind] = count + 1;
  return [];
}

function sound(voyage, depth, pause) {
  const news = land(voyage);
  if (voyage.delves.frames.mines) {
    send(voyage, { type: "giveUpFrame" });
    send(voyage, { type: "dropLink" });
  }
  send(voyage, { type: "hireFrame" });
  driveDown(voyage, depth);
  pause(voyage);
  return [...news, ...send(voyage, { type: "dropLink" })];
}

/** `pause` is given the voyage inside each wreck or ruin, and may change it for a reloaded one. */
function flyLeg(voyage, leg, pause = () => {}) {
  switch (leg.type) {
    case "jump":
      return [...takeHelm(voyage), ...send(voyage, { type: "jump", system: leg.system })];
    case "travel":
      return [...takeHelm(voyage), ...send(voyage, { type: "travel", place: leg.to.place })];
    case "wait":
      return send(voyage, { type: "wait", until: Math.min(leg.until, latestWait(voyage)) });
    case "refuel": {
      const news = land(voyage);
      const { system, place } = surroundingsOf(voyage);
      tradeCargo(voyage, marketAt(system, place), { type: "buyFuel", jumps: leg.jumps });
      return news;
    }
    default: {
      const { den, purpose, objective } = leg.stop;
      if (objective.rule === "sound") return sound(voyage, objective.depth, pause);
      if (!den) return purpose === "gather" ? mine(voyage, objective) : land(voyage);
      goInside(voyage, den);
      pause(voyage);
      return workInside(voyage, objective);
    }
  }
}

/** Flies the first open contract until it ends, or until the leg that `stopsAt`. */
export function carryOut(voyage, { pause = () => {}, stopsAt = () => false } = {}) {
  const news = [];
  for (let legs = 0; voyage.ledger.open.length > 0; legs++) {
    const [leg] = planFor(voyage, voyage.ledger.open[0]).legs;
    if (legs > 60) throw new Error(`stuck at ${JSON.stringify(leg)}`);
    if (stopsAt(leg)) break;
    news.push(...flyLeg(voyage, leg, pause));
    pause(voyage);
  }
  return news;
}

export function flyToDen(voyage) {
  carryOut(voyage, { stopsAt: (leg) => leg.type === "work" && leg.stop.den });
}
