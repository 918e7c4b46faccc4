/** Going to a place on the chart. With a threat in sight, each trip is a single step. */
import { isOpenCode } from "../../../content/vault/terrain.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import type { Notes } from "./notes.ts";
import { ARRIVED, follow, type Looking, obstacleTo, sparing, type VaultTrip } from "./walking.ts";
import { chartedAt, wayTo } from "./ways.ts";

/** It picks up what it walks over, unless `notes` has it that the player left it there. */
export function goTo(look: Looking, goal: Point, notes?: Notes): VaultTrip {
  return sparing(look, (spared) => going(spared, [goal], notes));
}

/** To the nearest known stair, which it doesn't take. */
export function goToStairs(look: Looking, notes?: Notes): VaultTrip {
  return sparing(look, (spared) => going(spared, spared().stairs, notes));
}

function* going(look: Looking, places: readonly Point[], notes: Notes | undefined): VaultTrip {
  const first = look();
  const isKnown = (cell: Point) =>
    isOpenCode(chartedAt(first, cell)) || first.things.some((thing) => samePoint(thing, cell));
  const goals = places.filter(isKnown);
  if (goals.length === 0) return { reason: "noWay" };
  const isGoal = (cell: Point) => goals.some((goal) => samePoint(goal, cell));
  const leaves = (cell: Point) => !isGoal(cell) && notes?.wasLeft(cell) === true;

  for (let view = first; !isGoal(view.hero); view = look()) {
    const way = wayTo(view, isGoal);
    if (way) return yield* follow(look, way, { leaves });
    const obstacle = obstacleTo(view, isGoal);
    if (obstacle) return obstacle;
    // A map shows no floors, so a stair may be charted before the way to it is.
    const guess = wayTo(view, isGoal, { unknown: true })?.[0];
    if (!guess) return { reason: "noWay" };
    const halt = yield* follow(look, [guess], { leaves });
    if (halt.reason !== "arrived") return halt;
  }
  return ARRIVED;
}
