import { inset, overlap, type Point } from "../../core/geometry.ts";
import { encloses } from "../../core/polygons.ts";
import { type Compartment, rectangle, SIDES, type Side, type Yard } from "./yard.ts";

/** Rows from the wall that the chamber is built on to the airlock in its outer wall. */
const DEPTH = 3;
/** Rows kept clear beyond the airlock, for a ship to come alongside. */
const APPROACH = 8;

/** A lock further from the keel than this makes the map taller, so it is second best. */
const FAR_OUT = 12;

interface Site extends Point {
  side: Side;
}

/** Builds the lock chamber out from a flank of the ship, and returns where its airlock is. */
export function fitLock(yard: Yard): Point {
  const sites = yard.compartments.flatMap(sitesOn).filter((site) => isClear(yard, site));
  const isPlated = platingOf(yard);
  // Plating in the way counts for more than being far out.
  const faults = sites.map(
    (site) => 2 * burial(isPlated, site) + Number(Math.abs(site.y) > FAR_OUT),
  );
  const least = Math.min(...faults);
  const { x, y, side } = yard.dice.pick(sites.filter((_, index) => faults[index] === least));

  yard.room("airlock", [x - 2, x + 2], [y * side, y * side + DEPTH], side);
  yard.plate("body", rectangle([x - 3.5, x + 3.5], [y, y + side * (DEPTH + 1)]));
  return { x, y: y + side * DEPTH };
}

function sitesOn(host: Compartment): Site[] {
  if (host.use === "engine-room" || host.use === "bridge" || host.width < 7) return [];
  // Toward one end, where that is possible, to leave space in the wall for the room's name.
  const offsets = host.shape === "round" ? [Math.floor(host.width / 2)] : [1, host.width - 2];
  return offsets.flatMap((offset) =>
    SIDES.map((side) => ({
      x: host.x + offset,
      y: side < 0 ? host.y - 1 : host.y + host.height,
      side,
    })),
  );
}

function isClear(yard: Yard, { x, y, side }: Site): boolean {
  const height = DEPTH + APPROACH;
  const lane = { x: x - 3, y: side < 0 ? y - height : y + 1, width: 7, height };
  return y * side > 0 && yard.compartments.every((room) => !overlap(inset(room, -1), lane));
}

/** How much plating lies in the way of a ship coming alongside. It is best where there is none. */
function burial(isPlated: (point: Point) => boolean, { x, y, side }: Site): number {
  const beyond = [-4, 0, 4].flatMap((aside) =>
    [1, 4, 7].map((rows) => ({ x: x + aside, y: y + side * (DEPTH + rows) })),
  );
  return beyond.filter(isPlated).length;
}

/** Most points that are asked about lie above or below a plate, and are quickly ruled out. */
function platingOf({ plates }: Yard): (point: Point) => boolean {
  const solid = plates
    .filter(({ role }) => role !== "stripe")
    .map(({ outline }) => {
      const rows = outline.map(({ y }) => y);
      return { outline, top: Math.min(...rows), bottom: Math.max(...rows) };
    });
  return (point) =>
    solid.some(
      ({ outline, top, bottom }) => top <= point.y && point.y < bottom && encloses(outline, point),
    );
}
