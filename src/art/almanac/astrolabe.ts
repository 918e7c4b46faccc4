/** A system's orrery inside its ring of signs, on one day. */
import { TERRAINS } from "../../content/terrains.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { longitudeOf } from "../../world/sky/longitudes.ts";
import { type SkyEvent, STAR } from "../../world/sky/types.ts";
import { positionOf } from "../../world/space/positions.ts";
import { placeIn } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { Dial } from "../maps/dial.ts";
import { cellOf, deepened, Ink, pointsBetween } from "../maps/ink.ts";
import { YOU_COLOUR } from "../maps/marks.ts";
import { paintBelt, paintOrbit } from "../maps/orbits.ts";
import { Orrery } from "../maps/orrery.ts";
import { drawCentred } from "../maps/sprites.ts";
import { bakeSun } from "../space/sun.ts";
import { paintStars } from "../stars.ts";
import { THEME } from "../theme.ts";
import { sightLine } from "./sight-line.ts";
import { Zodiac } from "./zodiac.ts";

export interface SkyPicture {
  system: StarSystem;
  day: number;
  /** Its bodies are sighted on any day, so that they can be watched drawing together. */
  event: SkyEvent | undefined;
  /** The id of the place where you are, if it is in this system. */
  here: string | undefined;
}

/** From this radius, planets that take no part in the event are named too. */
const ROOMY_DIAL = 20;
/** How far the orbits are faded, to leave the sight lines the brightest thing on the dial. */
const ORBIT_FADE = 0.4;

export function paintAstrolabe(view: Surface, picture: SkyPicture): void {
  const { system, day, event } = picture;
  const zodiac = new Zodiac(view, system);
  const face = faceWithin(view, zodiac);
  const dial = new Dial(system, face);
  paintStars(view, { x: system.n * view.width, y: 0 });
  paintOrbits(face, dial, day);
  new Ink(view).glow(zodiac.centre, zodiac.inner, deepened(system.star.colour, 3), 0.3);
  zodiac.paint(event?.sign);
  if (event) paintSightLines(view, zodiac, dial, event, day);
  drawCentred(face, bakeSun(system.star, Math.round(dial.starRadius)), dial.centre);
  zodiac.finish(event?.sign);
  paintPlaces(face, picture, dial.radius >= ROOMY_DIAL);
}

/** The square that the ring's inner rim touches. */
function faceWithin(view: Surface, { centre, inner }: Zodiac): Surface {
  const size = Math.floor(inner);
  const y = centre.y / 2 - Math.floor(size / 2);
  return view.part({ x: centre.x - size, y, width: 2 * size, height: size });
}

function paintOrbits(face: Surface, dial: Dial, day: number): void {
  const ink = new Ink(face);
  for (const place of dial.orbiters) {
    if (place.world) paintOrbit(ink, dial, place, day);
    else paintBelt(ink, dial, place, { isDusty: false });
  }
  for (let y = 0; y < face.height; y++) {
    for (let x = 0; x < face.width; x++) face.tint(x, y, THEME.space, ORBIT_FADE);
  }
}

function paintSightLines(view: Surface, zodiac: Zodiac, dial: Dial, event: SkyEvent, day: number) {
  const { system } = dial;
  const watcher = placeIn(system, event.seenFrom);
  if (!watcher) return;
  const ink = new Ink(view);
  for (const body of event.bodies) {
    // A world that is itself nearest the sun can only look at the sun.
    const seen = body === watcher.id ? STAR : body;
    const longitude = longitudeOf(system, watcher.id, seen, day);
    const colour = colourOf(system, seen);
    const tip = zodiac.pointAt(zodiac.outer, longitude);
    const line = [
      ...sightLine(zodiac, dial, positionOf(system, watcher, day), longitude),
      ...pointsBetween(zodiac.pointAt(zodiac.inner, longitude), tip),
    ];
    for (const point of line) ink.glow(point, 2, deepened(colour, 2), 0.05);
    for (const point of line) ink.dot(point, colour);
    ink.glow(tip, 4, deepened(colour, 2), 0.4);
    const cell = cellOf(tip);
    view.put(cell.x, cell.y, seen === STAR ? "☼" : "◆", colour);
  }
}

function colourOf(system: StarSystem, body: string): Colour {
  const world = placeIn(system, body)?.world;
  return world ? mix(TERRAINS[world.terrain].colour, THEME.bright, 0.35) : THEME.money;
}

function paintPlaces(face: Surface, picture: SkyPicture, isRoomy: boolean): void {
  const { system, day, event, here } = picture;
  const orrery = new Orrery(face, system, day);
  orrery.paintPlaces();
  const cast = event ? [event.seenFrom, ...event.bodies] : [];
  const others = system.places.filter(({ type }) => isRoomy && type === "planet");
  const named = new Set([...cast, here ?? "", ...others.map(({ id }) => id)]);
  const colourFor = ({ id }: Place) => {
    if (id === event?.seenFrom) return THEME.key;
    return cast.includes(id) ? colourOf(system, id) : THEME.label;
  };
  for (const place of [...named].flatMap((id) => placeIn(system, id) ?? [])) {
    if (place.id === event?.seenFrom) orrery.pickOut(place);
    const you = place.id === here ? [span("@ ", YOU_COLOUR)] : [];
    orrery.name(place, [...you, span(place.name, colourFor(place))]);
  }
}
