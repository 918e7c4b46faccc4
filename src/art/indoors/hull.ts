import { PEOPLES } from "../../content/peoples.ts";
import { type Colour, scale } from "../../core/colour.ts";
import { cellsOf } from "../../core/geometry.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import type { Dresser } from "./dresser.ts";

/** A ship half built, in half-blocks: plated forward, and bare ribs aft. `s` is her people's stripe. */
const PICTURE = [
  "..ssssll.................",
  "..rkrkmmll...............",
  "ddrkrkrmmllllllll........",
  "edrkrkrkmmlllllllllll....",
  "ddrrrrrrrssssssssggGlllll",
  "ddrrrrrrrssssssssgggmmmmm",
  "edrkrkrkrkmmmmmmmmmmm....",
  "ddrkrkrkddddddddd........",
  "..rkrkdddd...............",
  "..ssssdd.................",
];
const PAINTS: Record<string, Colour> = {
  l: 0xc4ccd8,
  m: 0x8c98ac,
  d: 0x58647c,
  r: 0xb06838,
  k: 0x1c1820,
  e: 0xd8a050,
  g: 0x2888b8,
  G: 0xa8e8ff,
};

/** Draws the hull on a shipyard's slip, if there is one. */
export function paintHull(map: Surface, dresser: Dresser): void {
  const { interior } = dresser;
  const corner = cellsOf({ x: 0, y: 0, ...interior.map }).find(
    (cell) => dresser.kindAt(cell) === "hull",
  );
  if (!corner) return;
  const paints: Record<string, Colour> = {
    ...PAINTS,
    s: scale(PEOPLES[interior.people].colour, 0.85),
  };
  const pixels = new Pixels(PICTURE[0]?.length ?? 0, PICTURE.length);
  for (const { x, y } of cellsOf({ x: 0, y: 0, width: pixels.width, height: pixels.height })) {
    const colour = paints[PICTURE[y]?.charAt(x) ?? ""];
    if (colour !== undefined) pixels.set(x, y, colour);
  }
  pixels.drawOn(map, corner.x, corner.y);
}
