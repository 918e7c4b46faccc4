/** A city on the horizon, built as its people build. */
import type { People } from "../../../content/peoples.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import { clamp, smoothstep } from "../../../core/numbers.ts";
import { speckle } from "../../noise.ts";
import { lookDice } from "../dice.ts";
import type { Outlook } from "./outlook.ts";

interface Building {
  /** The middle column, and how many more there are on each side. */
  x: number;
  reach: number;
  eaves: number;
  distance: number;
}

interface Style {
  walls: readonly Colour[];
  window: Colour;
  /** How tall it builds, against the others. */
  stature: number;
  roof(outlook: Outlook, building: Building, dice: Dice): void;
}

/** From the back: how tall each row stands, how far off it looks, and how far apart its buildings are. */
const ROWS = [
  { height: 0.85, distance: 0.45, spacing: 7 },
  { height: 1, distance: 0.16, spacing: 9 },
  { height: 0.36, distance: 0.04, spacing: 8 },
];
/** Powers of ten of the population, for a village and for a metropolis. */
const CROWDS = { fewest: 2, most: 8.5 };

const SLATE = 0x9068e0;

const STYLES: Record<People, Style> = {
  qaari: { walls: [0xf0d4a0, 0xe0bc88], window: 0xffe8a0, stature: 0.75, roof: dome },
  cant: { walls: [0x685458, 0x80584c], window: 0xffa040, stature: 0.8, roof: chimney },
  "high-house": { walls: [0xf0e8fc, 0xd0c4ec], window: 0xffd890, stature: 0.9, roof: spire },
  drift: {
    walls: [0x98a0a0, 0xa8c058, 0xb86840, 0x688890, 0xd0c8a8],
    window: 0xffe080,
    stature: 0.7,
    roof: beachedHull,
  },
};

export function paintSkyline(outlook: Outlook, people: People): void {
  const { canvas, horizon, visit } = outlook;
  const { zoom, focus } = canvas;
  const dice = lookDice(visit.system, visit.place, "skyline");
  const style = STYLES[people];
  const size = smoothstep(CROWDS.fewest, CROWDS.most, Math.log10(visit.place.population + 1));
  const [spread, tallest] = [14 + 22 * size, (13 + 14 * size) * style.stature];
  const glare = 0.1 + 0.3 * outlook.dusk;
  canvas.glow({ x: focus, y: horizon }, spread * 0.4 * zoom, style.window, glare);
  for (const [index, row] of ROWS.entries()) {
    const count = Math.floor(spread / row.spacing);
    for (let rank = -count; rank <= count; rank++) {
      const across = (rank + (index === 1 ? 0 : 0.5)) * row.spacing + dice.between(-1, 1);
      const prominence =
        rank === 0 ? 1 : dice.between(0.55, 0.95) * (1 - Math.abs(across) / spread / 1.7);
      const building = {
        x: Math.round(focus + across * zoom),
        reach: Math.max(1, Math.round((rank === 0 ? 4 : dice.between(1.6, 3.6)) * zoom)),
        eaves: Math.round(horizon - tallest * row.height * prominence * zoom),
        distance: row.distance,
      };
      paintWalls(outlook, building, dice.pick(style.walls), style.window);
      style.roof(outlook, building, dice);
    }
  }
}

function shaded(outlook: Outlook, colour: Colour, across: number, distance: number): Colour {
  const sunshine = 0.1 + 0.9 * smoothstep(-0.7, 0.6, across * outlook.sunSide);
  return outlook.tone(colour, sunshine, distance);
}

function paintWalls(outlook: Outlook, building: Building, wall: Colour, window: Colour): void {
  const { x: middle, reach, eaves, distance } = building;
  const litShare = 0.4 + 0.35 * outlook.dusk;
  outlook.canvas.paint(
    (x, y) => {
      const across = x - middle;
      const colour = shaded(outlook, wall, across / reach, distance);
      const isPane =
        Math.abs(across) < reach && (across + reach) % 2 === 1 && (y - eaves) % 3 === 2;
      if (!isPane) return colour;
      return speckle(x, y) < litShare ? mix(window, colour, distance) : mix(colour, 0x101020, 0.35);
    },
    { x: middle - reach, y: eaves, width: 2 * reach + 1, height: outlook.horizon - eaves },
  );
}

/** A roof `height` tall, whose half-width at each share of the way up is given by `girthAt`. */
function paintRoof(
  outlook: Outlook,
  { x: middle, eaves, distance }: Building,
  roof: { height: number; colour: Colour; girthAt(up: number): number },
): Point {
  const height = Math.max(1, Math.round(roof.height));
  outlook.canvas.paint(
    (x, y, under) => {
      const girth = roof.girthAt((eaves - y - 0.5) / height);
      const cover = clamp(girth + 0.5 - Math.abs(x - middle), 0, 1);
      if (cover === 0) return undefined;
      const colour = shaded(outlook, roof.colour, (x - middle) / (girth + 0.1), distance);
      return mix(under, colour, cover);
    },
    { y: eaves - height, height },
  );
  return { x: middle, y: eaves - height };
}

function dome(outlook: Outlook, building: Building): void {
  const girth = building.reach + 0.7;
  const girthAt = (up: number) => girth * Math.sqrt(1 - up * up);
  const top = paintRoof(outlook, building, { height: girth * 1.1, colour: 0x40d8c0, girthAt });
  outlook.canvas.set(top.x, top.y - 1, outlook.tone(0xf8d070, 1, building.distance));
}

function spire(outlook: Outlook, building: Building): void {
  const girthAt = (up: number) => (building.reach + 1) * (1 - up) ** 1.4;
  const height = building.reach * 3.2;
  const top = paintRoof(outlook, building, { height, colour: SLATE, girthAt });
  outlook.canvas.set(top.x, top.y, mix(0xffd070, SLATE, building.distance));
}

function chimney(outlook: Outlook, building: Building, dice: Dice): void {
  const { canvas } = outlook;
  const stack = { ...building, x: building.x + dice.int(-1, 1) };
  const height = dice.between(4, 9) * canvas.zoom;
  const girthAt = () => (building.reach > 2 ? 1.5 : 0.6);
  const top = paintRoof(outlook, stack, { height, colour: 0x986850, girthAt });
  canvas.glow(top, 2 * canvas.zoom, 0xff6020, 0.6);
  for (const [rise, colour] of [0xffe890, 0xff9830, 0xe04818].entries()) {
    canvas.blend(top.x, top.y - 1 - rise, colour, 1 - building.distance);
  }
}

/** The Drift roof a house with the ship that they came in, and hang a lamp from its mast. */
function beachedHull(outlook: Outlook, building: Building, dice: Dice): void {
  const { canvas } = outlook;
  const { x, eaves, reach, distance } = building;
  const mast = { ...building, x: x + dice.int(-reach, reach) };
  const height = dice.between(4, 9) * canvas.zoom;
  const top = paintRoof(outlook, mast, { height, colour: 0x606868, girthAt: () => 0.4 });
  canvas.lamp(top, mix(0xd8f070, 0x506040, distance));
  const colour = dice.pick(STYLES.drift.walls);
  const centre = { x: x + dice.between(-1.5, 2.5), y: eaves };
  canvas.oval(centre, reach + 3 * canvas.zoom, 2.1 * canvas.zoom, (_, down) =>
    outlook.tone(colour, 0.6 - down * 0.7, distance),
  );
}
