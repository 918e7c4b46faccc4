import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { positionOf } from "../../../src/world/space/positions.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";

const UNIVERSES = 30;

/** Of each galaxy: its westmost and eastmost systems, a seat and two others. */
export const SYSTEMS = Array.from({ length: UNIVERSES }, (_, index) => {
  const { seed, systems, seats } = galaxyOf(String(index));
  const numbers = new Set([1, systems.length, seats.cant, 10 + index, 45 + index]);
  return [...numbers].map((n) => systemOf(seed, n));
}).flat();

/** The angles below owe nothing to the code under test. */
export const turn = (degrees) => ((((degrees + 180) % 360) + 360) % 360) - 180;

export function bearing(from, to) {
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}

export function pointOn(system, id, day) {
  return id === "star" ? { x: 0, y: 0 } : positionOf(system, placeIn(system, id), day);
}

export function arcOf(bearings) {
  return Math.max(...bearings.flatMap((a) => bearings.map((b) => Math.abs(turn(a - b)))));
}

export function signHolding(signs, degrees) {
  const past = (from, to) => (to - from + 360) % 360;
  return signs.find(({ fromDeg, toDeg }) => past(fromDeg, degrees) < past(fromDeg, toDeg));
}

/** Whether an event is what it says, given where `pointAt(id, day)` puts things. */
export function isTrue(event, signs, pointAt) {
  const { type, seenFrom, bodies, day, sign, separationDeg } = event;
  const seen = (id, when = day) =>
    bearing(pointAt(seenFrom, when), pointAt(id === seenFrom ? "star" : id, when));
  const signOn = (when) => signHolding(signs, seen(bodies[0], when)).name;
  const moment = 1e-3;
  if (type === "passage") {
    const [before, after] = [day - moment, day + moment];
    const isBackward = turn(seen(bodies[0], after) - seen(bodies[0], before)) < 0;
    return signOn(after) === sign && signOn(before) !== sign && isBackward === event.isRetrograde;
  }
  if (signOn(day) !== sign) return false;
  if (type === "perihelion") {
    const distance = (when) => Math.hypot(pointAt(bodies[0], when).x, pointAt(bodies[0], when).y);
    return distance(day) < Math.min(distance(day - 0.1), distance(day + 0.1));
  }
  const arc = arcOf(bodies.map((id) => seen(id)));
  if (type === "opposition") return 180 - arc < 1e-3;
  if (Math.abs(arc - separationDeg) > 1e-6) return false;
  return type === "conjunction" ? arc < 1e-3 : bodies.length >= 3 && arc <= 5;
}
