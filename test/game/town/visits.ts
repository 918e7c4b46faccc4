/** Walking about real cities, by the player's commands. */
import { RANKS } from "../../../src/content/contracts/ranks.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { FOUR_WAYS, plus, samePoint } from "../../../src/core/geometry.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { walkOf } from "../../../src/game/town/ground.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { isPassable } from "../../../src/game/walk/walk.ts";
import { observancesIn } from "../../../src/world/sky/observances.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

/** A new character, just stepped out on to the landing field of their people's capital. */
export function ashore(seed = "1312", people = "drift") {
  const voyage = newVoyage(seed, { ...CAPTAIN, people });
  playVoyage(voyage, { type: "disembark" });
  return voyage;
}

/** Lets them into every palace. */
export function trusted(voyage) {
  for (const people of ALL_PEOPLES) voyage.ledger.standing[people] = RANKS.trusted.from;
  return voyage;
}

/** In their people's capital on the first day that it keeps a festival, or a fast, if it soon does. */
export function keeping(kind, seed = "1312", people = "drift") {
  const voyage = newVoyage(seed, { ...CAPTAIN, people });
  const { system, place } = surroundingsOf(voyage);
  const kept = observancesIn(system, 0, 1200).find(
    (each) => each.place === place.id && each.kind === kind,
  );
  if (!kept) return undefined;
  voyage.day = kept.firstDay;
  playVoyage(voyage, { type: "disembark" });
  return voyage;
}

/** The four-way steps from where you stand into a cell, which may be something to bump. */
export function stepsTo(visit, goal) {
  const { groundAt } = walkOf(visit);
  const isOpen = (x, y) => samePoint({ x, y }, goal) || isPassable(groundAt({ x, y }));
  const steps = new DistanceMap((visit.interior ?? visit.town).map, goal, {
    ways: FOUR_WAYS,
    isOpen,
  });
  const ways = [];
  for (let at = visit.you; !samePoint(at, goal); at = plus(at, ways.at(-1))) {
    const way = FOUR_WAYS.find((each) => steps.at(plus(at, each)) < steps.at(at));
    if (!way) throw new Error(`there is no way to ${goal.x},${goal.y}`);
    ways.push(way);
  }
  return ways;
}

export function walkTo(voyage, goal) {
  const visit = visitOf(voyage);
  return stepsTo(visit, goal).flatMap((step) => playTown(visit, { type: "step", step }));
}

export function buildingOf(voyage, fits) {
  return visitOf(voyage).town.buildings.find(fits);
}

export function enter(voyage, kind) {
  const building = buildingOf(voyage, (each) => each.kind === kind && !each.isBarred);
  walkTo(voyage, building.doorstep);
  return { building, events: walkTo(voyage, building.door) };
}

const ARROWS = { "0,-1": "up", "0,1": "down", "-1,0": "left", "1,0": "right" };

/** Walks to within a step of a shop's counter, and gives the key that takes that step. */
export function upToCounter(voyage, shop) {
  enter(voyage, shop);
  const visit = visitOf(voyage);
  const { counter } = visit.interior;
  const steps = stepsTo(visit, counter[counter.length >> 1]);
  const { x, y } = steps.pop();
  for (const step of steps) playTown(visit, { type: "step", step });
  return ARROWS[`${x},${y}`];
}
