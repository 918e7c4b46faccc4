/** A system's orrery inside its ring of signs, on one day. */
import { type Box, boundsOf, cellsOf } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { longitudeOf } from "../../world/sky/longitudes.ts";
import { type SkyEvent, STAR } from "../../world/sky/types.ts";
import { positionOf } from "../../world/space/positions.ts";
import { placeIn } from "../../world/space/system.ts";
import { Dial } from "../maps/dial.ts";
import { cellOf, deepened, Ink, pointsBetween } from "../maps/ink.ts";
import { cellBox, Labels } from "../maps/labels.ts";
import { paintBelt, paintOrbit } from "../maps/orbits.ts";
import { paintStars } from "../stars.ts";
import { THEME } from "../theme.ts";
import { Lights, lightOf, type SkyPicture } from "./lights.ts";
import { sightLine } from "./sight-line.ts";
import { Zodiac } from "./zodiac.ts";

/** How far the orbits are faded, to leave the sight lines the brightest thing on the dial. */
const ORBIT_FADE = 0.3;
/** What it costs a name to hide a cell of a sight line. */
const HIDING_A_LINE = 60;

/** No name is written in the boxes that are `reserved`. */
export function paintAstrolabe(
  view: Surface,
  picture: SkyPicture,
  reserved: readonly Box[] = [],
): void {
  const { system, day, event } = picture;
  const labels = new Labels(view);
  for (const box of reserved) labels.avoid(box);
  const zodiac = new Zodiac(view, labels, system);
  // The orbits have the square that the ring's inner rim touches.
  const size = Math.floor(zodiac.inner);
  const offset = { x: zodiac.centre.x - size, y: zodiac.centre.y - 2 * Math.floor(size / 2) };
  const face = view.part({ ...cellOf(offset), width: 2 * size, height: size });
  const dial = new Dial(system, face);
  const lights = new Lights(view, labels, dial, offset, picture);

  paintStars(view, { x: system.n * view.width, y: 0 });
  paintOrbits(face, dial, day);
  new Ink(view).glow(zodiac.centre, zodiac.inner, deepened(system.star.colour, 3), 0.3);
  zodiac.paint(event?.sign);
  if (event) paintSightLines(view, { labels, zodiac, dial }, event, day);
  lights.paint();
  zodiac.paintStars(event?.sign);
  lights.nameCast();
  zodiac.nameSigns(event?.sign);
  lights.nameOthers();
}

function paintOrbits(face: Surface, dial: Dial, day: number): void {
  const ink = new Ink(face);
  for (const place of dial.orbiters) {
    if (place.world) paintOrbit(ink, dial, place, day);
    else paintBelt(ink, dial, place, { isDusty: false });
  }
  for (const { x, y } of cellsOf(boundsOf(face))) face.tint(x, y, THEME.space, ORBIT_FADE);
}

function paintSightLines(
  view: Surface,
  { labels, zodiac, dial }: { labels: Labels; zodiac: Zodiac; dial: Dial },
  event: SkyEvent,
  day: number,
): void {
  const { system } = dial;
  const watcher = placeIn(system, event.seenFrom);
  if (!watcher) return;
  const ink = new Ink(view);
  for (const body of event.bodies) {
    // A world that is itself nearest the sun can only look at the sun.
    const seen = body === watcher.id ? STAR : body;
    const longitude = longitudeOf(system, watcher.id, seen, day);
    const colour = lightOf(system, seen);
    const tip = zodiac.pointAt(zodiac.outer, longitude);
    const line = [
      ...sightLine(zodiac, dial, positionOf(system, watcher, day), longitude),
      ...pointsBetween(zodiac.pointAt(zodiac.inner, longitude), tip),
    ];
    for (const point of line) ink.glow(point, 2.4, deepened(colour, 3), 0.022);
    for (const point of line) {
      ink.dot(point, colour);
      labels.avoidCell(cellOf(point), HIDING_A_LINE);
    }
    ink.glow(tip, 4, deepened(colour, 3), 0.3);
    const cell = cellOf(tip);
    view.put(cell.x, cell.y, seen === STAR ? "☼" : "◆", colour);
    labels.avoid(cellBox(cell));
  }
}
