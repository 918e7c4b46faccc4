import { TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, isAmong, type Point, samePoint } from "../../../core/geometry.ts";
import { cellsTo, type Reached } from "../../../core/paths.ts";
import type { Halt } from "../../turns/trip.ts";
import { ARRIVED, byView, INTERRUPTED, NO_WAY } from "../../turns/trip.ts";
import type { VaultView } from "../view.ts";
import { bestHunch, SEARCHES_A_STOP, ZEAL } from "./hunches.ts";
import type { Notes } from "./notes.ts";
import { act, follow, type Looking, obstacleTo, threatIn, type VaultTrip } from "./walking.ts";
import { chartedAt, wayTo } from "./ways.ts";

/**
 * Uncovers the level and gathers what lies about, nearest first, and then searches at dead ends.
 * It tries the walls too while it knows no way to a stair, or if asked again once it has finished.
 * Where picking up is explicit, it stops on each thing instead. On a level that can't be mapped it
 * goes to the things in mind and then has `noWay`: finding one is the player's puzzle.
 */
export function explore(look: Looking, notes: Notes): VaultTrip {
  return byView(look, (lookOnce) => exploring(lookOnce, notes));
}

/** Whether standing there would chart more, or fetch something. */
export function isWorthVisiting(view: VaultView, notes: Notes, cell: Point): boolean {
  if (samePoint(view.hero, cell)) return false;
  if (view.isMapped && isAtEdge(view, cell)) return true;
  const thing = view.things.find((lying) => samePoint(lying, cell));
  if (!thing || notes.wasLeft(cell) || view.hero.conditions.includes("levitating")) return false;
  return thing.class === "gold" || thing.class === "prize" || view.slotsUsed < view.slots;
}

/** Whether exploring again, once it has finished, would search anywhere. */
export function hasWallsToTry(view: VaultView, notes: Notes): boolean {
  return nextHunch(withSleepers(view, notes), notes) !== undefined;
}

function withSleepers(view: VaultView, { sleepers }: Notes): VaultView {
  return { ...view, creatures: [...view.creatures, ...sleepers] };
}

function isAtEdge({ rows }: VaultView, { x, y }: Point): boolean {
  return EIGHT_WAYS.some((way) => rows[y + way.y]?.[x + way.x] === UNCHARTED);
}

function* exploring(look: Looking, notes: Notes): VaultTrip {
  const threat = threatIn(look());
  if (threat) return { reason: "threat", name: threat.name };
  notes.open(look());
  let halt: Halt = ARRIVED;
  while (halt.reason === "arrived") {
    halt = yield* nextErrand(look, notes);
    notes.see(look());
  }
  return halt;
}

function* nextErrand(look: Looking, notes: Notes): VaultTrip {
  const view = withSleepers(look(), notes);
  const isGoal = (cell: Point) => isWorthVisiting(view, notes, cell) && !isPointless(view, cell);
  // Where sleepers bar every way on, it goes up to the nearest, and stops there.
  const way = wayTo(view, isGoal) ?? wayTo(view, isGoal, { creatures: true });
  const goal = way?.at(-1);
  if (!way || !goal) return obstacleTo(view, isGoal) ?? (yield* followHunch(look, view, notes));
  const fresh = way.filter((cell) => !notes.wasLeft(cell));
  const hasFind = () => isOnUntaken(look()) && fresh.some((cell) => samePoint(cell, look().hero));
  const halt = yield* follow(look, way, {
    isWanted: (now) => !hasFind() && isWorthVisiting(now, notes, goal),
    leaves: (cell) => notes.wasLeft(cell),
  });
  return halt.reason === "arrived" && hasFind() ? INTERRUPTED : halt;
}

function isOnUntaken({ pickup, things, hero }: VaultView): boolean {
  if (pickup !== "explicit" || hero.conditions.includes("levitating")) return false;
  return isAmong(hero, things);
}

/** A trap or a sleeper in a room hides no more than a corner of it. One in a passage hides the way. */
function isPointless(view: VaultView, cell: Point): boolean {
  const isTaken = [...view.traps, ...view.creatures].some((other) => samePoint(other, cell));
  return isTaken && chartedAt(view, cell) === TERRAIN.floor;
}

function* followHunch(look: Looking, view: VaultView, notes: Notes): VaultTrip {
  if (!view.isMapped) return NO_WAY;
  const hunch = nextHunch(view, notes);
  if (!hunch) {
    if (isShutIn(view)) notes.forgetSearches();
    notes.isExplored = true;
    return { reason: "explored" };
  }
  const halt = yield* follow(look, cellsTo(hunch), { leaves: (cell) => notes.wasLeft(cell) });
  return halt.reason === "arrived" ? yield* searchHere(look, notes) : halt;
}

function nextHunch(view: VaultView, notes: Notes): Reached | undefined {
  const zeal = notes.isExplored ? ZEAL.likelyWalls : ZEAL.deadEnds;
  return bestHunch(view, notes, isShutIn(view) ? ZEAL.anywhere : zeal);
}

function isShutIn(view: VaultView): boolean {
  const isStair = (cell: Point) =>
    view.stairs.some((stair) => stair.leadsDown && samePoint(stair, cell));
  return !wayTo(view, isStair, { creatures: true, traps: true });
}

function* searchHere(look: Looking, notes: Notes): VaultTrip {
  const before = look().rows.join("");
  for (let search = 0; search < SEARCHES_A_STOP; search++) {
    notes.searchedFrom(look().hero);
    const halt = yield* act(look, { type: "search" });
    if (halt.reason !== "arrived" || look().rows.join("") !== before) return halt;
  }
  return ARRIVED;
}
