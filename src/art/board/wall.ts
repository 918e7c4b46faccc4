/** A notice board on its wall: the masonry is the people's, and the furniture the building's. */
import type { Board } from "../../content/contracts/boards.ts";
import { PEOPLES, type People } from "../../content/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { type Box, boundsOf, cellsOf, inset } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { stamp } from "../lettered.ts";
import { THEME } from "../theme.ts";
import { FURNISHINGS, INKS } from "./props.ts";

/** A taken notice leaves only its pin. */
export type Paper = "picked" | "pinned" | "taken";

export interface Wall {
  board: Board;
  people: People;
  papers: readonly Paper[];
}

const PROP_WIDTH = 7;
const PAPER = { picked: 0xfff4d8, pinned: 0xa89c80, pin: 0xe04848, widest: 7 };
/** From this many pixels there is headroom for something to hang. */
const LOFTY = 18;

/** Whether a pixel is on a joint: wave tiles, firebrick, lattice, patched plate. */
const JOINTS: Readonly<Record<People, (x: number, y: number) => boolean>> = {
  qaari: (x, y) => (y + Math.round(Math.sin(x * 0.7)) + 1) % 4 === 0,
  cant: (x, y) => y % 3 === 0 || (x + 3 * Math.floor(y / 3)) % 6 === 0,
  "high-house": (x, y) => (x + y) % 6 === 0 || (x + 5 * y) % 6 === 0,
  drift: (x, y) => x % 9 === 0 || (y + 3 * Math.floor(x / 9)) % 7 === 0,
};

export function paintWall(view: Surface, wall: Wall): void {
  const pixels = new Pixels(view.width, view.height * 2);
  const { width, height } = pixels;
  const { left, right, hanging, frame } = FURNISHINGS[wall.board];
  const isLofty = height >= LOFTY;
  const margin = isLofty ? 2 : 0;
  const far = width - margin - PROP_WIDTH;
  paintMasonry(pixels, wall);
  const inks = { ...INKS, P: PEOPLES[wall.people].colour };
  stamp(pixels, left, inks, { x: margin, y: height - 1 - left.length });
  stamp(pixels, right, inks, { x: far, y: height - 1 - right.length });
  if (isLofty) for (const x of [margin, far]) stamp(pixels, hanging, inks, { x: x + 1, y: 0 });
  const box = inset(boundsOf(pixels), 2 * margin + PROP_WIDTH + 1, 1 + margin);
  fill(pixels, { ...box, x: box.x + 1, y: box.y + 1 }, THEME.space);
  fill(pixels, box, frame);
  fill(pixels, inset(box, 1), scale(frame, 0.3));
  pinPapers(pixels, inset(box, isLofty ? 2 : 1), wall.papers);
  pixels.drawOn(view, 0, 0);
}

/** It is lit from either side. */
function paintMasonry(pixels: Pixels, { board, people }: Wall): void {
  const { width, height } = pixels;
  const { lamp, frame } = FURNISHINGS[board];
  const stone = mix(PEOPLES[people].colour, lamp, 0.25);
  for (const { x, y } of cellsOf(boundsOf(pixels))) {
    const fromLamp = Math.hypot(Math.min(x, width - 1 - x) - 5, y - height / 4);
    const light = 0.1 + 0.36 * clamp(1 - fromLamp / height, 0, 1);
    const colour = mix(THEME.space, stone, light * (JOINTS[people](x, y) ? 0.55 : 1));
    pixels.set(x, y, y === height - 1 ? scale(frame, 0.5) : colour);
  }
}

function pinPapers(pixels: Pixels, cork: Box, papers: readonly Paper[]): void {
  const pitch = Math.min(PAPER.widest + 1, Math.floor(cork.width / Math.max(1, papers.length)));
  const start = cork.x + Math.ceil((cork.width - pitch * papers.length) / 2);
  for (const [index, paper] of papers.entries()) {
    const sheet = {
      x: start + index * pitch,
      y: cork.y + (index % 2),
      width: pitch - 1,
      height: cork.height - 1 - (index % 3 === 2 ? 1 : 0),
    };
    if (paper !== "taken") writeOn(pixels, sheet, PAPER[paper]);
    pixels.set(sheet.x + Math.floor(sheet.width / 2), sheet.y, PAPER.pin);
  }
}

function writeOn(pixels: Pixels, sheet: Box, colour: Colour): void {
  fill(pixels, sheet, colour);
  for (let row = 2; row < sheet.height - 1; row += 2) {
    const width = Math.max(1, sheet.width - 2 - ((row + sheet.x) % 3 === 0 ? 1 : 0));
    fill(pixels, { x: sheet.x + 1, y: sheet.y + row, width, height: 1 }, scale(colour, 0.6));
  }
}

function fill(pixels: Pixels, box: Box, colour: Colour): void {
  for (const { x, y } of cellsOf(box)) pixels.set(x, y, colour);
}
