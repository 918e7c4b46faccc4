/** Going to a place on the chart. With a threat in sight, each trip is a single step. */
import { isWayCode } from "../../../content/vault/terrain.ts";
import { isAmong, type Point } from "../../../core/geometry.ts";
import { ARRIVED, byView, NO_WAY } from "../../turns/trip.ts";
import type { StairView, VaultView } from "../view.ts";
import type { Notes } from "./notes.ts";
import { follow, type Looking, obstacleTo, type VaultTrip } from "./walking.ts";
import { chartedAt, wayTo } from "./ways.ts";

/** It picks up what it walks over, unless `notes` has it that the player left it there. */
export function goTo(look: Looking, goal: Point, notes?: Notes): VaultTrip {
  return byView(look, (lookOnce) => going(lookOnce, [goal], notes));
}

type Climb = "descend" | "ascend";

/** To the nearest known stair, which it doesn't take: any at all, or one of `stairsFor` a climb. */
export function goToStairs(look: Looking, notes?: Notes, climb?: Climb): VaultTrip {
  return byView(look, (lookOnce) => {
    const view = lookOnce();
    return going(lookOnce, climb ? stairsFor(view, climb) : view.stairs, notes);
  });
}

/** The known stairs that lead that way; or failing those the portals, which answer to either. */
export function stairsFor({ stairs }: VaultView, climb: Climb): StairView[] {
  const leading = stairs.filter(
    (stair) => !stair.isPortal && (climb === "descend" ? stair.leadsDown : stair.leadsUp),
  );
  return leading.length > 0 ? leading : stairs.filter(({ isPortal }) => isPortal);
}

function* going(look: Looking, places: readonly Point[], notes: Notes | undefined): VaultTrip {
  const first = look();
  const isKnown = (cell: Point) => isWayCode(chartedAt(first, cell)) || isAmong(cell, first.things);
  const goals = places.filter(isKnown);
  if (goals.length === 0) return NO_WAY;
  const isGoal = (cell: Point) => isAmong(cell, goals);
  const leaves = (cell: Point) => !isGoal(cell) && notes?.wasLeft(cell) === true;

  for (let view = first; !isGoal(view.hero); view = look()) {
    const known = wayTo(view, isGoal);
    const obstacle = known ? undefined : obstacleTo(view, isGoal);
    if (obstacle) return obstacle;
    const way = known ?? guessAt(view, isGoal);
    if (!way) return NO_WAY;
    const halt = yield* follow(look, way, { leaves });
    if (halt.reason !== "arrived") return halt;
  }
  return ARRIVED;
}

/**
 * A map shows no floors, so a stair may be charted before the way to it is. This is one step of the
 * likeliest way. One who forgets would make the same wrong guesses for ever, and so makes none.
 */
function guessAt(view: VaultView, isGoal: (cell: Point) => boolean): Point[] | undefined {
  return view.isMapped ? wayTo(view, isGoal, { unknown: true })?.slice(0, 1) : undefined;
}
