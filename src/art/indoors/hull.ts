import { PEOPLES } from "../../content/peoples.ts";
import { scale } from "../../core/colour.ts";
import { boundsOf, cellsOf, ORIGIN } from "../../core/geometry.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { type Inks, stamp, widthOf } from "../lettered.ts";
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
const PAINTS: Inks = {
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
  const corner = cellsOf(boundsOf(interior.map)).find((cell) => dresser.kindAt(cell) === "hull");
  if (!corner) return;
  const stripe = scale(PEOPLES[interior.people].colour, 0.85);
  const pixels = new Pixels(widthOf(PICTURE), PICTURE.length);
  stamp(pixels, PICTURE, { ...PAINTS, s: stripe }, ORIGIN);
  pixels.drawOn(map, corner.x, corner.y);
}
