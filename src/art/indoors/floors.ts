/** Floors and rugs, as they look under white light. */
import type { Floor, Pattern, Style } from "../../content/town/indoors/styles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { speckle } from "../noise.ts";

/** One cell before it is lit. */
export interface Daub {
  glyph: string;
  ink: Colour;
  fill: Colour;
}

/** How far a cell is from a floor's first tone to its second, and the seam or stud on it. */
type Laying = (x: number, y: number) => { tone: number; glyph: string };

const SEAM = 0.68;
const WEAR = 0.07;

/** Pieces of one length, with each row shifted along from the last. */
function coursed(length: number, shiftOf: (y: number) => number, face: string): Laying {
  return (x, y) => {
    const along = x + shiftOf(y);
    return {
      tone: speckle(Math.floor(along / length), y),
      glyph: along % length === 0 ? "▏" : face,
    };
  };
}

const LAYINGS: Record<Pattern, Laying> = {
  boards: coursed(9, (y) => y * 4, "_"),
  bricks: coursed(4, (y) => y * 2, " "),
  flags: (x, y) => {
    const course = Math.floor(y / 2);
    const tone = speckle(Math.floor((x + course * 2) / 4), course);
    return { tone, glyph: speckle(y, x) < 0.14 ? "·" : " " };
  },
  chequer: (x, y) => ({ tone: (Math.floor(x / 2) + y) % 2, glyph: " " }),
  mosaic: (x, y) =>
    (x + y * 2) % 4 === 0 ? { tone: 0.55, glyph: "◇" } : { tone: 0.25, glyph: " " },
  plates: (x, y) => ({
    tone: speckle(Math.floor(x / 5), Math.floor(y / 2)),
    glyph: x % 5 === 0 && y % 2 === 0 ? "∙" : " ",
  }),
};

export function floorDaub({ pattern, tones }: Floor, { x, y }: Point): Daub {
  const { tone, glyph } = LAYINGS[pattern](x, y);
  const fill = scale(mix(tones[0], tones[1], tone), 1 - WEAR * speckle(x + 91, y));
  return { glyph, ink: scale(fill, SEAM), fill };
}

export function rugDaub(style: Style, dye: Colour, { x, y }: Point, isBorder: boolean): Daub {
  const fill = scale(dye, isBorder ? 0.66 : 0.85);
  const figure = isBorder ? style.weave.border : style.weave.field;
  return {
    glyph: (x + y) % 2 === 0 ? figure : " ",
    ink: mix(fill, style.materials.trim, 0.24),
    fill,
  };
}
