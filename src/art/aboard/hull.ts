/** The outside of your own ship, two pixels to each cell of its deck. */
import { DART_SIZE } from "../../content/dart/plan.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { type Line, lineText, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { characters, clip, textWidth } from "../../core/text.ts";
import { Stencil } from "../derelict/stencil.ts";
import { speckle } from "../stars.ts";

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

const PAINT = { lit: 0xe4e2dc, shaded: 0x96a2ba, edge: 0x48546e, red: 0xe05038, nozzle: 0x586078 };
const GLASS = { deep: 0x1478a8, bright: 0x58dcf8, glint: 0xd8fcff };
const NOSE_FROM = 85;
const PANEL = { length: 13, breadth: 9 };
const NAME_BOX = { x: 26, y: 8, width: 22, height: 3 };
const LETTERING = 0x283450;

function stencilOf(half: Half): Stencil {
  const side = (sign: number) => half.map(([x, out]) => ({ x, y: KEEL / 2 + sign * out }));
  return new Stencil(SIZE).addOutline(side(-1)).addOutline(side(1));
}

export function bakeDart(): Pixels {
  const pixels = new Pixels(SIZE.width, SIZE.height);
  const lay = (half: Half, colourAt: (pixel: Point) => Colour) => {
    const stencil = stencilOf(half);
    for (const { x, y } of stencil.measured()) {
      pixels.set(x, y, bevelled(colourAt({ x, y }), stencil.depthAt(x, y), stencil.facing(x, y)));
    }
  };
  lay(SHAPES.nozzle, ({ x }) => scale(PAINT.nozzle, x % 2 === 0 ? 1 : 0.7));
  lay(SHAPES.body, plating);
  lay(SHAPES.fin, ({ y }) => scale(PAINT.red, y < KEEL ? 1 : 0.82));
  lay(SHAPES.canopy, glass);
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
  return scale(mix(PAINT.lit, PAINT.shaded, shade), isSeam ? 0.88 : 0.96 + 0.04 * panel);
}

function glass({ x, y }: Point): Colour {
  const tint = mix(GLASS.bright, GLASS.deep, smoothstep(-6, 5, y - KEEL));
  return y === KEEL - 3 && x > 74 ? GLASS.glint : tint;
}

function bevelled(colour: Colour, depth: number, facing: number): Colour {
  if (depth > 2) return colour;
  const share = depth === 1 ? 0.5 : 0.2;
  return facing > 0.3 ? mix(colour, 0xffffff, share * facing) : mix(colour, PAINT.edge, share);
}

/** Letters the ship's name on the port wing: spaced out if it is short, and on more lines if long. */
export function paintName(map: Surface, name: string): void {
  const rows = nameRows(name.toUpperCase());
  const top = NAME_BOX.y + (rows.length === 1 ? 1 : NAME_BOX.height - rows.length);
  rows.forEach((row, index) => {
    const x = NAME_BOX.x + Math.floor((NAME_BOX.width - textWidth(row)) / 2);
    map.write(x, top + index, row, LETTERING);
  });
}

function nameRows(name: string): string[] {
  const { width, height } = NAME_BOX;
  const spaced = characters(name).join(" ");
  if (textWidth(spaced) <= width) return [spaced];
  const line: Line = [span(name, LETTERING)];
  const rows = wrapLine(line, width).map(lineText);
  if (rows.length <= height) return rows;
  return [...rows.slice(0, height - 1), clip(rows.slice(height - 1).join(" "), width)];
}
