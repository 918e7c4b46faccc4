/** Turns drawings in letters into sprites. The light comes from the north-west. */
import { type Colour, mix, scale } from "../../../core/colour.ts";
import { FOUR_WAYS } from "../../../core/geometry.ts";
import { everyCell } from "../patches.ts";
import { Sprite } from "./sprite.ts";

/** The letter at a pixel, or nothing where it is clear. It may be asked just beyond its square. */
export type Drawing = (x: number, y: number) => string | undefined;
export type Inks = Readonly<Record<string, Colour>>;

export const SHADOW = 0x0a0a14;
export const SHADOW_COVER = 0.32;
const WHITE = 0xffffff;
const OUTLINE_COVER = 0.85;

const FIXED_INKS: Inks = {
  k: 0x10121a,
  a: 0x383e4c,
  b: 0x687082,
  c: 0xa8b0c0,
  w: 0xf4f2ec,
  n: 0x583820,
  o: 0x9c6c3c,
  r: 0xd03c30,
  y: 0xf4c848,
  m: 0x488848,
  u: 0x4068a8,
  s: 0xe0b088,
};

/** `1` to `5` are a thing's own colour, from dark to a highlight, and `g` is its glow. */
export function inksOf(colour: Colour, glow = colour): Inks {
  return {
    ...FIXED_INKS,
    1: scale(colour, 0.34),
    2: scale(colour, 0.56),
    3: scale(colour, 0.78),
    4: colour,
    5: mix(colour, WHITE, 0.4),
    g: glow,
  };
}

/** Something that lies on the ground. */
export function flat(drawing: Drawing, inks: Inks, cover = 1): Sprite {
  const sprite = new Sprite();
  for (const { x, y } of everyCell(sprite)) {
    const ink = inks[drawing(x, y) ?? ""];
    if (ink !== undefined) sprite.paint(x, y, ink, cover);
  }
  return sprite;
}

/** Something that stands up: it is outlined and bevelled, and casts a shadow. */
export function raised(drawing: Drawing, inks: Inks, sprite = new Sprite()): Sprite {
  for (const { x, y } of everyCell(sprite)) {
    const ink = inks[drawing(x, y) ?? ""];
    if (ink === undefined) sprite.paint(x, y, SHADOW, darknessAt(drawing, x, y));
    else sprite.paint(x, y, bevelled(ink, drawing, x, y));
  }
  return sprite;
}

/** How much of a clear pixel is covered by a drawing's outline or its shadow. */
function darknessAt(drawing: Drawing, x: number, y: number): number {
  if (FOUR_WAYS.some((way) => drawing(x + way.x, y + way.y))) return OUTLINE_COVER;
  return drawing(x - 1, y - 1) || drawing(x - 2, y - 2) ? SHADOW_COVER : 0;
}

function bevelled(ink: Colour, drawing: Drawing, x: number, y: number): Colour {
  if (!drawing(x, y - 1) || !drawing(x - 1, y)) return mix(ink, WHITE, 0.2);
  return drawing(x, y + 1) && drawing(x + 1, y) ? ink : scale(ink, 0.78);
}
