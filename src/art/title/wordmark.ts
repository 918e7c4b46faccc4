/** The game's name in brass capitals, drawn in quarter-blocks. */
import type { Size } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { gradient } from "../shaders.ts";

/** Rows of lettering: each `#` is a quarter of a cell. */
type Lettering = readonly string[];

const LARGE = spelled("    ", {
  O: [
    "      ########      ",
    "   ####      ####   ",
    " ####          #### ",
    "####            ####",
    "####            ####",
    "####            ####",
    "####            ####",
    " ####          #### ",
    "   ####      ####   ",
    "      ########      ",
  ],
  R: [
    "#############       ",
    "  ####      ####    ",
    "  ####       ####   ",
    "  ####       ####   ",
    "  ####      ####    ",
    "  ##########        ",
    "  ####    ####      ",
    "  ####     ####     ",
    "  ####      ####    ",
    "########      ######",
  ],
  E: [
    "################# ",
    "  ####         ## ",
    "  ####          # ",
    "  ####      #     ",
    "  ###########     ",
    "  ####      #     ",
    "  ####            ",
    "  ####           #",
    "  ####          ##",
    "################# ",
  ],
  Y: [
    "########      ######",
    "  ####          ##  ",
    "   ####        ##   ",
    "     ####    ##     ",
    "      ####  ##      ",
    "        ####        ",
    "        ####        ",
    "        ####        ",
    "        ####        ",
    "     ##########     ",
  ],
});

const SMALL = spelled("    ", {
  O: [
    "   ######   ",
    " ##      ## ",
    "###      ###",
    "###      ###",
    " ##      ## ",
    "   ######   ",
  ],
  R: [
    "#########   ",
    " ###    ### ",
    " ###    ### ",
    " #######    ",
    " ###   ###  ",
    "#####   ####",
  ],
  E: ["##########", " ###     #", " ######   ", " ###      ", " ###     #", "##########"],
  Y: [
    "#####   ####",
    "  ###    #  ",
    "   ###  #   ",
    "    ####    ",
    "    ###     ",
    "  #######   ",
  ],
});

/** Indexed by which quarters are filled: 1 top left, 2 top right, 4 and 8 below them. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const FACE = [0xfff4d4, 0xfcdc94, 0xf0b860, 0xd09040, 0xa86c2c];

function spelled(gap: string, { O, R, E, Y }: Record<"O" | "R" | "E" | "Y", Lettering>): Lettering {
  return O.map((_, row) => [O, R, R, E, R, Y].map((letter) => letter[row]).join(gap));
}

export interface Wordmark extends Size {
  draw(surface: Surface, left: number, top: number): void;
}

/** The largest wordmark that is at most so many rows tall, or else the smallest. */
export function wordmarkWithin(rows: number): Wordmark {
  const lettering = LARGE.length / 2 <= rows ? LARGE : SMALL;
  const width = Math.ceil((lettering[0]?.length ?? 0) / 2);
  const height = lettering.length / 2;
  const draw = (surface: Surface, left: number, top: number) => {
    for (let y = 0; y < height; y++) {
      const colour = gradient(FACE, y / height + 0.1);
      for (let x = 0; x < width; x++) {
        const glyph = glyphAt(lettering, x, y);
        if (glyph !== " ") surface.put(left + x, top + y, glyph, colour);
      }
    }
  };
  return { width, height, draw };
}

function glyphAt(lettering: Lettering, x: number, y: number): string {
  const above = halfAt(lettering[y * 2] ?? "", x);
  const below = halfAt(lettering[y * 2 + 1] ?? "", x);
  return QUARTERS.charAt(above + 4 * below);
}

/** Which of a cell's two quarters are filled in one row of lettering: 1 left, 2 right. */
function halfAt(row: string, x: number): number {
  return (row[x * 2] === "#" ? 1 : 0) + (row[x * 2 + 1] === "#" ? 2 : 0);
}
