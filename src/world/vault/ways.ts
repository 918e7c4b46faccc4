/** Where a level's stairs and portals lead, and where they put the hero. */
import { TERRAIN, type Terrain } from "../../content/vault/terrain.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import { branchOf } from "../pack/kinds.ts";
import type { Pack, Place } from "../pack/types.ts";
import type { Level, Stair } from "./types.ts";

/** A staircase or a portal that has yet to be given a spot. */
export interface Way extends Pick<Stair, "up" | "down"> {
  terrain: Terrain;
}

/** The branch's own stairs, up before down, and then one for each connection. */
export function waysFrom(pack: Pack, place: Place): Way[] {
  const connecting = pack.connections.flatMap(({ from, to }): Way[] => {
    const isPortal = branchOf(pack, to.branch).isPortal;
    const guise = isPortal ? ({ terrain: "portal" } as const) : {};
    if (isSame(from, place)) return [{ ...downTo(to), ...guise }];
    return isSame(to, place) ? [{ ...upTo(from), ...guise }] : [];
  });
  return [...ownStairs(pack, place), ...connecting];
}

/** On the one-way stairs that lead back, or the portal that was gone through; or else at the start. */
export function arrivalAt(level: Level, from: Place): Point {
  const back = level.stairs.find(({ x, y, up, down }) => {
    const code = level.rows[y]?.[x];
    if (code === TERRAIN.stairs) return false;
    return isSame(down, from) || (isSame(up, from) && code !== TERRAIN.portal);
  });
  return pointOf(back ?? level.start);
}

/** Only the first branch leads out, and only if there is a prize to carry there. */
function ownStairs(pack: Pack, place: Place): Way[] {
  const { branches, rules } = pack;
  const { levels } = branchOf(pack, place.branch);
  const leadsOut = place.branch === branches[0].id && rules.victory === "prize";
  const up = place.depth > 1 || leadsOut ? { ...place, depth: place.depth - 1 } : null;
  const down = place.depth < (levels ?? Infinity) ? { ...place, depth: place.depth + 1 } : null;
  if (rules.stairs === "single") return up || down ? [{ up, down, terrain: "stairs" }] : [];
  return [...(up ? [upTo(up)] : []), ...(down ? [downTo(down)] : [])];
}

function upTo(place: Place): Way {
  return { up: { ...place }, down: null, terrain: "stairsUp" };
}

function downTo(place: Place): Way {
  return { up: null, down: { ...place }, terrain: "stairsDown" };
}

function isSame(a: Place | null, b: Place): boolean {
  return a?.branch === b.branch && a.depth === b.depth;
}
