/** The outside of your own ship, two pixels to each cell of its deck. */
import { DART_SIZE } from "../../content/dart/plan.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { lineText, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { characters, clip, textWidth } from "../../core/text.ts";
import { Stencil } from "../derelict/stencil.ts";
import { speckle } from "../noise.ts";

/** Corners on one side of the keel: the column, and how many rows out. */
type Half = readonly (readonly [number, number])[];

export const KEEL = DART_SIZE.height;
const SIZE = { width: DART_SIZE.width, height: DART_SIZE.height * 2 };

// biome-ignore format: each shape reads best as one line
const SHAPES = {
  body: [[14, 0], [14, 2.5], [8, 5.5], [8, 12.5], [4, 15.5], [12, 16], [24, 14.4], [38, 11.8], [50, 9.9], [62, 7.6], [75, 4.4], [84, 1.8], [89, 0]],
  fin: [[8, 13.5], [3, 14], [0, 17.5], [9, 17.5], [30, 13.5], [22, 13.8], [14, 14]],
  nozzle: [[9, 7.5], [7, 7.5], [4, 7], [4, 11], [7, 10.5], [9, 10.5]],
  canopy: [[69, 0], [69, 3.5], [73, 3.2], [78, 2], [82, 0]],
} satisfies Record<string, Half>;

const PAINT = { lit: 0xd0d2d6, shaded: 0x8c98b2, edge: 0x48546e, red: 0xd04430, nozzle: 0x586078 };
const GLASS = { deep: 0x1478a8, bright: 0x58dcf8, glint: 0xd8fcff };
const NOSE_FROM = 85;
const TRIM = { depths: [2, 3], from: 24, to: 72 };
const PANEL = { length: 13, breadth: 9 };
/** The name is lettered next to the hold, outward from `port` and `starboard`. */
const NAME_BOX = { x: 25, width: 21, height: 3, port: 10, starboard: 24 };
const LETTERING = 0x141c34;

function stencilOf(half: Half): Stencil {
  const side = (sign: number) => half.map(([x, out]) => ({ x, y: KEEL / 2 + sign * out }));
  return new Stencil(SIZE).addOutline(side(-1)).addOutline(side(1));
}

/** `trim` is the colour of the line along its wings. */
export function* bakingDart(trim: Colour): Steps<Pixels> {
  const pixels = new Pixels(SIZE.width, SIZE.height);
  const lay = (half: Half, colourAt: (pixel: Point, depth: number) => Colour) => {
    const stencil = stencilOf(half);
    for (const { x, y } of stencil.measured()) {
      const depth = stencil.depthAt(x, y);
      pixels.set(x, y, bevelled(colourAt({ x, y }, depth), depth, stencil.facing(x, y)));
    }
  };
  yield lay(SHAPES.nozzle, ({ x }) => scale(PAINT.nozzle, x % 2 === 0 ? 1 : 0.7));
  yield lay(SHAPES.body, (pixel, depth) =>
    isTrimmed(pixel, depth) ? mix(plating(pixel), scale(trim, 0.62), 0.85) : plating(pixel),
  );
  yield lay(SHAPES.fin, ({ y }) => scale(PAINT.red, y < KEEL ? 1 : 0.82));
  yield lay(SHAPES.canopy, glass);
  return pixels;
}

/** White, lit from the port side, in panels that sweep back from the keel. */
function plating({ x, y }: Point): Colour {
  const out = Math.abs(y + 0.5 - KEEL);
  const shade = smoothstep(-26, 26, y - KEEL);
  if (x >= NOSE_FROM) return scale(PAINT.red, y < KEEL ? 1 : 0.82);
  const run = x + Math.floor(out / 2);
  const panel = speckle(Math.floor(run / PANEL.length), Math.floor(y / PANEL.breadth));
  const isSeam = run % PANEL.length === 0;
  return scale(mix(PAINT.lit, PAINT.shaded, shade), isSeam ? 0.91 : 0.96 + 0.04 * panel);
}

function isTrimmed({ x }: Point, depth: number): boolean {
  return TRIM.depths.includes(depth) && x >= TRIM.from && x < TRIM.to;
}

function glass({ x, y }: Point): Colour {
  const tint = mix(GLASS.bright, GLASS.deep, smoothstep(-6, 5, y - KEEL));
  return y === KEEL - 3 && x > 74 ? GLASS.glint : tint;
}

function bevelled(colour: Colour, depth: number, facing: number): Colour {
  if (depth > 2) return colour;
  const share = depth === 1 ? 0.35 : 0.12;
  return facing > 0.3 ? mix(colour, 0xffffff, share * facing) : mix(colour, PAINT.edge, share);
}

/** Letters the ship's name on each wing: spaced out if it is short, and on more lines if long. */
export function paintName(map: Surface, name: string): void {
  const rows = nameRows(name.toUpperCase());
  const gap = rows.length < NAME_BOX.height - 1 ? 1 : 0;
  const tops = [NAME_BOX.port + 1 - gap - rows.length, NAME_BOX.starboard + gap];
  rows.forEach((row, index) => {
    const x = NAME_BOX.x + Math.floor((NAME_BOX.width - textWidth(row)) / 2);
    for (const top of tops) map.write(x, top + index, row, LETTERING);
  });
}

function nameRows(name: string): string[] {
  const { width, height } = NAME_BOX;
  const spaced = characters(name).join(" ");
  if (textWidth(spaced) <= width) return [spaced];
  const rows = wrapLine([span(name, LETTERING)], width).map(lineText);
  if (rows.length <= height) return rows;
  return [...rows.slice(0, height - 1), clip(rows.slice(height - 1).join(" "), width)];
}
