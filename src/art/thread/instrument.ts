/** The Great Orrery on its stand. A part that is missing shows as a cold ghost of itself. */
import type { Part } from "../../content/thread/parts.ts";
import { brightness, type Colour, mix } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { gradient } from "../shaders.ts";
import { Workbench } from "./workbench.ts";

/** What becomes of a part's colours. */
type Tone = (colour: Colour) => Colour;

export const BRASS_COLOUR = 0xe0b050;

const BRASS = [0x38220c, 0x80561c, 0xc8963c, 0xf0cc70, 0xfff4c8];
const WOOD = [0x180c08, 0x3c1e12, 0x6c3a20];
const GHOST = { dark: 0x0e1420, light: 0x26324c };
const EXTENT = { width: 2.1, height: 1.85 };
/** How flat a level circle looks from here. */
const TILT = 0.34;
const SUN = { x: 0, y: -0.52 };
const LAMPLIGHT = { colour: 0xff9830, reach: 0.7, strength: 0.6 };
const RING = { y: -0.2, inner: 0.86, signs: 12 };
/** The sides of the column. What is on the far one is painted before it. */
const [FAR, NEAR] = [-1, 1];
const STAND_Y = 0.66;
const WHEELS = [
  { x: -0.25, y: 0.45, radius: 0.24, teeth: 9, way: 1 },
  { x: 0.19, y: 0.38, radius: 0.17, teeth: 7, way: -1 },
  { x: 0.42, y: 0.56, radius: 0.12, teeth: 5, way: 1 },
];
const PLANETS = [
  { reach: 0.3, radius: 0.05, colour: 0xe07048, start: 0.5, moons: 0 },
  { reach: 0.47, radius: 0.07, colour: 0x48a8f0, start: 2.7, moons: 1 },
  { reach: 0.63, radius: 0.065, colour: 0x58d0a0, start: 5.5, moons: 2 },
  { reach: 0.78, radius: 0.095, colour: 0xd8a8e8, start: 3.75, moons: 3 },
];

/** `turn` is how far it has been wound, in radians of its crank. */
export function paintInstrument(view: Surface, parts: readonly Part[], turn: number): void {
  const bench = new Workbench({ width: view.width, height: view.height * 2 }, EXTENT);
  const toneOf = (part: Part): Tone => (parts.includes(part) ? (colour) => colour : ghostly);
  const turnOf = (part: Part) => (parts.includes(part) ? turn : 0);
  const planets = (side: number) =>
    paintPlanets(bench, side, turnOf("arms"), toneOf("arms"), toneOf("moons"));

  paintStruts(bench, toneOf("ring"));
  paintRing(bench, FAR, toneOf("ring"));
  paintStand(bench);
  planets(FAR);
  bench.patch({ x: 0, y: 0.1 }, 0.035, 0.55, (x) => brass(0.75 - Math.abs(x + 0.4) * 0.45));
  paintWheels(bench, turnOf("wheels"), toneOf("wheels"));
  paintCrank(bench, turnOf("crank"), toneOf("crank"));
  paintLamp(bench, toneOf("lamp"));
  paintRing(bench, NEAR, toneOf("ring"));
  planets(NEAR);

  const glow = parts.includes("lamp") ? LAMPLIGHT.strength : 0;
  const behind = (x: number, y: number) => {
    const nearness = Math.max(0, 1 - Math.hypot(x - SUN.x, y - SUN.y) / LAMPLIGHT.reach);
    return mix(view.backgroundAt(0, 0), LAMPLIGHT.colour, glow * nearness ** 3);
  };
  bench.finished(behind).drawOn(view, 0, 0);
}

function brass(light: number): Colour {
  return gradient(BRASS, light);
}

function ghostly(colour: Colour): Colour {
  return mix(GHOST.dark, GHOST.light, brightness(colour) / brightness(0xffffff));
}

function paintStand(bench: Workbench): void {
  const disc = (y: number, radius: number, finish: (x: number, edge: number) => Colour) =>
    bench.patch({ x: 0, y }, radius, radius * 0.2, (across, down) => {
      const edge = Math.hypot(across, down);
      return edge <= 1 ? finish(across, edge) : undefined;
    });
  disc(STAND_Y + 0.12, 0.68, (x) => brass(0.55 - Math.abs(x + 0.3) * 0.4));
  for (let y = STAND_Y + 0.1; y > STAND_Y; y -= 0.02)
    disc(y, 0.62, (x) => gradient(WOOD, 0.8 - Math.abs(x + 0.35) * 0.6));
  disc(STAND_Y, 0.62, (x, edge) =>
    edge > 0.88 ? brass(0.65 - x * 0.25) : gradient(WOOD, 0.5 - x * 0.2),
  );
}

function paintStruts(bench: Workbench, tone: Tone): void {
  for (const way of [-1, 1]) {
    const top = { x: way * 0.93, y: RING.y };
    bench.rod(top, { x: way * 0.52, y: STAND_Y }, 0.014, tone(brass(0.35)));
  }
}

function paintRing(bench: Workbench, side: number, tone: Tone): void {
  for (const drop of [0.035, 0]) {
    bench.patch({ x: 0, y: RING.y + drop }, 1, TILT, (x, y) => {
      const reach = Math.hypot(x, y);
      if (reach > 1 || reach < RING.inner || y * side < 0) return undefined;
      const angle = Math.atan2(y, x);
      const isBorder = Math.cos(angle * RING.signs) > 0.93;
      if (drop > 0 || isBorder) return tone(brass(0.22));
      return tone(brass(0.62 + y * 0.12 + Math.cos(angle * 2 - 4.2) * 0.22));
    });
  }
}

function paintWheels(bench: Workbench, turn: number, tone: Tone): void {
  for (const { radius, teeth, way, ...centre } of WHEELS) {
    bench.patch(centre, radius, radius, (x, y) => {
      const reach = Math.hypot(x, y);
      const angle = Math.atan2(y, x) + (turn * way * 2) / teeth;
      const isRim = reach > 0.56 && reach < (Math.cos(angle * teeth) > 0 ? 1 : 0.78);
      const isSpoke = reach <= 0.56 && Math.abs(Math.sin(angle * 2)) * reach < 0.22;
      return isRim || isSpoke ? tone(brass((isRim ? 0.65 : 0.45) - (x + y) * 0.2)) : undefined;
    });
  }
}

function paintCrank(bench: Workbench, turn: number, tone: Tone): void {
  const elbow = { x: 0.78, y: STAND_Y + 0.04 };
  const wrist = { x: elbow.x, y: elbow.y - Math.cos(turn) * 0.17 };
  bench.rod({ x: 0.62, y: elbow.y }, elbow, 0.018, tone(brass(0.6)));
  bench.rod(elbow, wrist, 0.018, tone(brass(0.75)));
  bench.rod({ x: wrist.x + 0.04, y: wrist.y }, { x: 0.95, y: wrist.y }, 0.03, tone(0xf0e8d0));
}

function paintLamp(bench: Workbench, tone: Tone): void {
  bench.patch(SUN, 0.15, 0.15, (x, y) => {
    const reach = Math.hypot(x, y);
    return reach <= 1 ? tone(gradient([0xffffe8, 0xffe890, 0xffa030], reach * reach)) : undefined;
  });
}

function paintPlanets(
  bench: Workbench,
  side: number,
  turn: number,
  tone: Tone,
  moonTone: Tone,
): void {
  for (const [at, { reach, radius, colour, start, moons }] of PLANETS.entries()) {
    const angle = start - (turn * 0.03) / reach ** 1.5;
    if (side !== (Math.sin(angle) < 0 ? FAR : NEAR)) continue;
    const collar = { x: 0, y: RING.y - 0.09 + at * 0.04 };
    const elbow = { x: Math.cos(angle) * reach, y: collar.y + Math.sin(angle) * reach * TILT };
    const world: Point = { x: elbow.x, y: elbow.y - collar.y + SUN.y };
    bench.rod(collar, elbow, 0.011, tone(brass(0.6)));
    bench.rod(elbow, world, 0.011, tone(brass(0.75)));
    bench.ball(world, radius, tone(colour));
    for (let moon = 0; moon < moons; moon++) {
      const phase = turn * 0.4 + moon * 2.2 + at;
      const [across, down] = [Math.cos(phase) * (radius + 0.08), Math.sin(phase) * 0.05 - radius];
      bench.ball({ x: world.x + across, y: world.y + down }, 0.027, moonTone(0xffffff));
    }
  }
}
