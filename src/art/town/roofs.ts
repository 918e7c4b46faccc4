/** The forms that a roof can take. Each fills a box of pixels. */
import type { RoofForm } from "../../content/town/streets/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { type Box, cellsOf } from "../../core/geometry.ts";
import { speckle } from "../noise.ts";
import { type Model, pixelsOfBall, SUN, sunOnBall } from "./model.ts";

export interface Roof extends Box {
  colour: Colour;
  /** Of a dome, a rug or a ridge. */
  trim: Colour;
  /** What it may be patched with. */
  patches: readonly Colour[];
  tiling: string;
  rise: number;
}

type Form = (model: Model, roof: Roof) => void;

const GLASS = 0x78c0c8;
const GRAIN = 0.8;

/** Covers a roof, given the sun and perhaps another colour for each pixel from its top left. */
function cover(
  model: Model,
  roof: Roof,
  sunAt: (x: number, y: number) => number,
  colourAt = (_x: number, _y: number) => roof.colour,
): void {
  for (let y = 0; y < roof.height; y++) {
    for (let x = 0; x < roof.width; x++) {
      const sun = sunAt(x, y);
      // A slope turned from the sun sees less of the sky too.
      model.pixel(roof.x + x, roof.y + y, scale(colourAt(x, y), 0.94 + 0.05 * sun), sun, roof.rise);
    }
  }
}

/** Gives a grain to each cell that is wholly in the roof. */
function tile(model: Model, roof: Box, glyphAt: (x: number, y: number) => string): void {
  for (let y = (roof.y + 1) >> 1; y < (roof.y + roof.height) >> 1; y++) {
    for (let x = roof.x; x < roof.x + roof.width; x++) model.grain(x, y, glyphAt(x, y), GRAIN);
  }
}

const runsDown = ({ width, height }: Box) => width <= height + 1;

const gable: Form = (model, roof) => {
  const { width, height } = roof;
  if (runsDown(roof)) cover(model, roof, (x) => (x < width / 2 ? SUN.west : SUN.east));
  else cover(model, roof, (_, y) => (y < height / 2 ? SUN.north : SUN.south));
  tile(model, roof, () => (runsDown(roof) ? "─" : "│"));
};

const hip: Form = (model, roof) => {
  cover(model, roof, (x, y) => {
    const [east, south] = [roof.width - 1 - x, roof.height - 1 - y];
    if (Math.min(x, east) < Math.min(y, south) + 0.5) return x < east ? SUN.west : SUN.east;
    return y < south ? SUN.north - 0.2 : SUN.south;
  });
  tile(model, roof, () => roof.tiling);
};

/** Flat, inside a parapet that shades it. */
const flat: Form = (model, roof) => {
  const isParapet = (x: number, y: number) =>
    x === 0 || y === 0 || x === roof.width - 1 || y === roof.height - 1;
  const sunAt = (x: number, y: number) => {
    if (isParapet(x, y)) return SUN.north;
    return x === 1 || y === 1 ? SUN.south : SUN.flat;
  };
  cover(model, roof, sunAt, (x, y) => scale(roof.colour, isParapet(x, y) ? 0.95 : 0.8));
};

const terrace: Form = (model, roof) => {
  flat(model, roof);
  if (speckle(roof.x, roof.y) > 0.55) return;
  const rug = speckle(roof.y, roof.x) < 0.5 ? roof.trim : 0xb84838;
  const corner = {
    x: roof.x + roof.width - 3,
    y: roof.y + 2,
    width: 2,
    height: Math.min(2, roof.height - 3),
  };
  for (const { x, y } of cellsOf(corner))
    model.pixel(x, y, mix(rug, roof.colour, 0.25), 0.7, roof.rise);
};

/** A ball that fills a box of pixels. */
export function raiseDome(model: Model, box: Box, colour: Colour, rise: number): void {
  for (const { x, y, across, down } of pixelsOfBall(box)) {
    if (across * across + down * down > 1.02) continue;
    const sun = sunOnBall(across, down);
    model.pixel(x, y, scale(colour, 0.72 + 0.2 * sun), sun, rise);
  }
}

/** The square of a given side in the middle of a box. */
export function middleOf(box: Box, side: number): Box {
  return {
    x: box.x + ((box.width - side) >> 1),
    y: box.y + ((box.height - side) >> 1),
    width: side,
    height: side,
  };
}

const dome: Form = (model, roof) => {
  flat(model, roof);
  const drum = middleOf(roof, Math.min(roof.width - 1, roof.height));
  raiseDome(model, drum, roof.trim, roof.rise + 1.5);
};

const sawtooth: Form = (model, roof) => {
  const teeth = [SUN.west, SUN.flat, SUN.east];
  cover(
    model,
    roof,
    (x) => teeth[x % 3] ?? 0,
    (x) => (x % 3 === 2 ? mix(roof.colour, GLASS, 0.45) : roof.colour),
  );
  tile(model, roof, (x) => ((x - roof.x) % 3 === 2 ? "─" : " "));
};

const vault: Form = (model, roof) => {
  const curve = (along: number, span: number) => sunOnBall(((2 * along + 1) / span - 1) * 0.9, 0);
  cover(model, roof, (x, y) => (runsDown(roof) ? curve(x, roof.width) : curve(y, roof.height)));
  if (runsDown(roof)) tile(model, roof, () => "─");
};

const patchwork: Form = (model, roof) => {
  const patchAt = (x: number, y: number) =>
    speckle(roof.x + Math.floor((x + (y & 2)) / 3), roof.y + (y >> 1));
  const colourAt = (x: number, y: number) => {
    const patch = roof.patches[Math.floor(patchAt(x, y) * roof.patches.length * 2.2)];
    return patch === undefined ? roof.colour : mix(patch, roof.colour, 0.35);
  };
  cover(model, roof, (_, y) => (y < 2 ? SUN.north : SUN.flat - 0.12 * (y & ~1)), colourAt);
  tile(model, roof, (x, y) => (patchAt(x - roof.x, y * 2 - roof.y) > 0.3 ? roof.tiling : "∙"));
};

const glass: Form = (model, roof) => {
  cover(
    model,
    roof,
    (_, y) => (y < 2 ? SUN.north : SUN.south),
    (x, y) => mix(GLASS, 0x388850, speckle(roof.x + x, y >> 1) < 0.4 ? 0.55 : 0.2),
  );
  for (const { x, y } of cellsOf({ ...roof, y: roof.y >> 1, height: roof.height >> 1 })) {
    model.grain(x, y, (x - roof.x) % 2 === 0 ? "┼" : "─", 1.5);
  }
};

export const ROOF_FORMS: Record<RoofForm, Form> = {
  gable,
  hip,
  terrace,
  dome,
  sawtooth,
  vault,
  patchwork,
  glass,
};
