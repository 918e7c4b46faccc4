/**
 * Getting about on foot, a step at a time. What the scenes do on a bump is done here too. A captain
 * with a `stride` is only told where it would have walked to: no deal depends on where you stand.
 */
import { DART_SIZE } from "../../../src/content/dart/plan.ts";
import { stepsBetween, stepToward } from "../../../src/core/geometry.ts";
import { cellsWith } from "../../../src/game/aboard/deck.ts";
import { walkAboard } from "../../../src/game/aboard/play.ts";
import { walkOf } from "../../../src/game/town/ground.ts";
import { isShop } from "../../../src/game/town/shops.ts";
import { streetRoutes } from "../../../src/game/town/trips.ts";
import { fixturesOf, residentsOf, visitOf } from "../../../src/game/town/visit.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { routesOf } from "../../../src/game/walk/trips.ts";

const postOf = ({ voyage }) => voyage.whereabouts.post;

/** Walks to the nearest goal, and must cause an event of type `until` on the way or at the end. */
function walk(captain, routes, goals, play, until) {
  const goal = routes.nearest(goals);
  for (const cell of goal ? routes.cellsTo(goal) : []) {
    const events = play({ type: "step", step: stepToward(postOf(captain), cell) });
    if (events.some(({ type }) => type === until)) return;
  }
  const { system, place } = captain.voyage.whereabouts;
  throw new Error(`no way on foot to "${until}" at ${system}/${place}`);
}

function walkInTown(captain, goals, until) {
  const visit = visitOf(captain.voyage);
  const routes = routesOf(walkOf(visit), (visit.interior ?? visit.town).map);
  walk(captain, routes, goals, (command) => captain.inTown(command), until);
}

function stepOutside(captain) {
  if (postOf(captain).building !== null) captain.inTown({ type: "leave" });
}

/** From anywhere, to the seat, the airlock or a locker. */
export function walkAboardTo(captain, station) {
  if (postOf(captain).at === "town") {
    stepOutside(captain);
    walkInTown(captain, [visitOf(captain.voyage).town.airlock], "reachedShip");
  }
  const { at } = postOf(captain);
  if (at !== "aboard") captain.send({ type: at === "helm" ? "getUp" : "goAboard" });
  if (captain.stride) return captain.stride(station);
  const routes = routesOf(walkAboard(captain.voyage), DART_SIZE);
  walk(captain, routes, cellsWith(station), (command) => captain.onDeck(command), "reached");
}

export function takeHelm(captain) {
  const { at } = postOf(captain);
  if (at === "helm") return;
  if (at !== "dock") walkAboardTo(captain, "seat");
  captain.send({ type: at === "dock" ? "takeOff" : "sit" });
}

/** Out to the dock or the streets, once you have landed. */
export function goAshore(captain) {
  if (postOf(captain).at !== "aboard") return;
  if (captain.stride && cityOf(captain.voyage)) return;
  walkAboardTo(captain, "airlock");
  captain.send({ type: "disembark" });
}

/** Into the nearest building of a kind, and up to its counter if it is a shop. */
export function callAt(captain, kind) {
  if (captain.stride) return captain.stride(kind);
  goAshore(captain);
  const visit = visitOf(captain.voyage);
  if (visit.interior?.building.kind === kind) return;
  stepOutside(captain);
  const doors = visit.town.buildings.filter((each) => each.kind === kind).map(({ door }) => door);
  walk(captain, streetRoutes(visit), doors, (command) => captain.inTown(command), "entered");
  const { interior } = visitOf(captain.voyage);
  if (isShop(interior.building)) walkInTown(captain, interior.counter, "reachedCounter");
}

export function goToBoard(captain, board) {
  goAshore(captain);
  if (postOf(captain).at === "dock") return;
  if (captain.stride) return captain.stride(board);
  if (board === "dock") stepOutside(captain);
  else callAt(captain, board);
  if (board === "tavern") return;
  const boards = fixturesOf(visitOf(captain.voyage)).filter((each) => each.board === board);
  const isBeside = boards.some((each) => stepsBetween(each, postOf(captain)) === 1);
  if (!isBeside) walkInTown(captain, boards, "reachedFixture");
}

/** Counsel is had at a shop's counter, and elsewhere from whoever is nearest. */
export function seekCounsel(captain, venue) {
  callAt(captain, venue);
  const visit = visitOf(captain.voyage);
  if (!isShop(visit.interior.building)) walkInTown(captain, residentsOf(visit), "heard");
}
