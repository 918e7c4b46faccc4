/** What lies flat on a system's dial: starlight, the frost line, orbits and belts. */
import { TERRAINS } from "../../content/terrains.ts";
import { mix } from "../../core/colour.ts";
import { cellsOf } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { lerp, wrapIndex } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import { FULL_TURN } from "../../core/vectors.ts";
import type { Place } from "../../world/space/types.ts";
import { speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import type { Dial } from "./dial.ts";
import { boxOfDisc, cellOf, deepened, faded, type Ink, middleOf } from "./ink.ts";
import { FROST_COLOUR } from "./marks.ts";

const TRACK = 0x7088b8;
const RUBBLE = 0xc8bcb4;
const DUST = 0x84747c;
/** How strongly an orbit shows just behind its planet, and just ahead. */
const WAKE = { behind: 0.95, ahead: 0.5 };
/** Rocks to a square unit of belt. */
const RUBBLE_DENSITY = 1;
const FROST_SPACING = 5.5;

/** The star's light, and a cold haze that begins at the frost line. */
export function paintLight(view: Surface, ink: Ink, dial: Dial): void {
  const { star, frostLineAu } = dial.system;
  const frost = dial.reach(frostLineAu);
  const outermost = dial.radius * 1.25;
  const haze = deepened(FROST_COLOUR, 1.6);
  for (const cell of cellsOf(boxOfDisc(dial.centre, outermost))) {
    const reach = dial.reachOf(middleOf(cell));
    if (reach < frost || reach > outermost) continue;
    const chill = 1 - (reach - frost) / (outermost - frost);
    view.tint(cell.x, cell.y, haze, 0.15 * chill * Math.min(1, (reach - frost) / 2));
  }
  ink.glow(dial.centre, dial.radius * 0.85, deepened(star.colour, 3), 0.3);
}

/** A ring of sparse marks, if the frost line is on the dial. */
export function paintFrostLine(view: Surface, dial: Dial): void {
  const reach = dial.reach(dial.system.frostLineAu);
  if (reach > dial.radius || reach < dial.starRadius + 1) return;
  for (const angle of anglesRound(reach, FROST_SPACING)) {
    const cell = cellOf(dial.polar(reach, angle));
    view.put(cell.x, cell.y, "*", faded(view, cell, FROST_COLOUR, 0.7));
  }
}

/** An orbit is brightest where its planet has just been, which shows which way it goes. */
export function paintOrbit(ink: Ink, dial: Dial, planet: Place, day: number): void {
  const { semiMajorAxisAu, eccentricity, periapsisDeg } = planet.orbit;
  const now = dial.angleOf(dial.pointOf(planet, day));
  const tint = planet.world ? TERRAINS[planet.world.terrain].colour : TRACK;
  for (const angle of anglesRound(dial.reach(semiMajorAxisAu), 0.5)) {
    const anomaly = angle - periapsisDeg * RADIANS_PER_DEGREE;
    const au = (semiMajorAxisAu * (1 - eccentricity ** 2)) / (1 + eccentricity * Math.cos(anomaly));
    const wake = (1 - wrapIndex(now - angle, FULL_TURN) / FULL_TURN) ** 4;
    const colour = mix(THEME.space, mix(TRACK, tint, wake), lerp(WAKE.ahead, WAKE.behind, wake));
    ink.dot(dial.polar(dial.reach(au), angle), colour);
  }
}

export function paintBelt(ink: Ink, dial: Dial, belt: Place, { isDusty = true } = {}): void {
  const { orbit, widthAu = 0 } = belt;
  const inner = dial.reach(orbit.semiMajorAxisAu - widthAu / 2);
  const outer = Math.max(inner + 2.5, dial.reach(orbit.semiMajorAxisAu + widthAu / 2));
  const rocks = Math.PI * (outer ** 2 - inner ** 2) * RUBBLE_DENSITY;
  for (let rock = 0; rock < rocks; rock++) {
    const depth = (speckle(rock, 1) + speckle(rock, 2)) / 2;
    const angle = speckle(rock, dial.system.n + 3) * FULL_TURN;
    const point = dial.polar(lerp(inner, outer, depth), angle);
    if (isDusty) ink.glow(point, 2.2, DUST, 0.05);
    ink.dot(point, mix(THEME.space, RUBBLE, lerp(0.4, 0.95, speckle(rock, 0) ** 2)));
  }
}

/** Angles all round a circle, `spacing` units apart on it. */
function anglesRound(radius: number, spacing: number): number[] {
  const count = Math.ceil((FULL_TURN * radius) / spacing);
  return Array.from({ length: count }, (_, index) => (index * FULL_TURN) / count);
}
