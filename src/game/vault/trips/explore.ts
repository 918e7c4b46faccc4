import { UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, type Point, plus, samePoint } from "../../../core/geometry.ts";
import type { Halt } from "../../turns/trip.ts";
import type { VaultView } from "../view.ts";
import { bestHunch, SEARCHES_A_STOP, ZEAL } from "./hunches.ts";
import type { Notes } from "./notes.ts";
import {
  ARRIVED,
  act,
  follow,
  type Looking,
  obstacleTo,
  sparing,
  threatIn,
  type VaultTrip,
} from "./walking.ts";
import { cellsTo, chartedAt, wayTo } from "./ways.ts";

/**
 * Uncovers the level and gathers what lies about, nearest first, and then searches at dead ends.
 * It tries the walls too while no stair is known, or if it is asked again once it has finished.
 */
export function explore(look: Looking, notes: Notes): VaultTrip {
  return sparing(look, (spared) => exploring(spared, notes));
}

/** Whether standing there would chart more, or fetch something. */
export function isWorthVisiting(view: VaultView, notes: Notes, cell: Point): boolean {
  if (samePoint(view.hero, cell)) return false;
  if (EIGHT_WAYS.some((way) => chartedAt(view, plus(cell, way)) === UNCHARTED)) return true;
  const thing = view.things.find((lying) => samePoint(lying, cell));
  if (!thing || notes.wasLeft(cell) || view.hero.conditions.includes("levitating")) return false;
  return thing.class === "gold" || thing.class === "prize" || view.slotsUsed < view.slots;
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
  const view = look();
  const leaves = (cell: Point) => notes.wasLeft(cell);
  const isGoal = (cell: Point) => isWorthVisiting(view, notes, cell);
  const way = wayTo(view, isGoal);
  const goal = way?.at(-1);
  if (way && goal) {
    const isWanted = (now: VaultView) => isWorthVisiting(now, notes, goal);
    return yield* follow(look, way, { isWanted, leaves });
  }

  const isTaken = (cell: Point) =>
    [...view.traps, ...view.creatures].some((other) => samePoint(other, cell));
  const obstacle = obstacleTo(view, (cell) => isGoal(cell) && !isTaken(cell));
  if (obstacle) return obstacle;

  const hunch = bestHunch(view, notes, zealFor(view, notes));
  if (!hunch) {
    if (view.stairs.length === 0) notes.forgetSearches();
    notes.isExplored = true;
    return { reason: "explored" };
  }
  const halt = yield* follow(look, cellsTo(hunch), { leaves });
  return halt.reason === "arrived" ? yield* searchHere(look, notes) : halt;
}

function zealFor({ stairs }: VaultView, { isExplored }: Notes): number {
  if (stairs.length === 0) return ZEAL.anywhere;
  return isExplored ? ZEAL.likelyWalls : ZEAL.deadEnds;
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
