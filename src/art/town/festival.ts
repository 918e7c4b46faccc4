/** A festival night: lanterns over the streets and along the roofs, and a blaze in the square. */
import { mix, scale } from "../../core/colour.ts";
import { type Point, plus } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { times } from "../../core/vectors.ts";
import { type Inks, inked } from "../lettered.ts";
import { speckle } from "../noise.ts";
import type { Finery } from "./finery.ts";
import { INK, SHINES } from "./model.ts";

const WINDOW = 0xffd078;
const CORD = 0.5;
/** Strings run `way`, one in every `pitch` rows or columns, over streets no wider than `span`. */
const STRINGS = [
  { way: { x: 1, y: 0 }, pitch: 5, span: 16, cord: "╌" },
  { way: { x: 0, y: 1 }, pitch: 12, span: 7, cord: "╎" },
];
const EAVES = { lit: 0.3, glow: { radius: 2.5, strength: 0.5 } };
const GARLAND_GLOW = { radius: 3.5, strength: 0.3 };
const STALL_GLOW = { colour: 0xffc880, radius: 2, strength: 0.17 };
const KERB_GLOW = { radius: 3, strength: 0.22 };
/** How far the square's lights reach, in columns. */
const SQUARE = { inner: 8, outer: 26 };
const FLAME = [".r.", "ror", "oyo", "ywy"];
const FLAME_INKS: Inks = {
  r: 0xd83810,
  o: 0xff8020,
  y: 0xffc848,
  w: 0xfff4c0,
};

export function* dressForFestival(finery: Finery): Steps {
  const { model, market } = finery;
  yield finery.strew();
  yield finery.glaze(WINDOW);
  yield lightKerbs(finery);
  for (const strings of STRINGS) yield stringStreets(finery, strings);
  yield lightEaves(finery);
  yield finery.hangBanners();
  yield lightSquare(finery);
  for (const cell of finery.cells) {
    if (finery.scape.kindAt(cell.x, cell.y) === "stall")
      model.glows.push({ ...cell, ...STALL_GLOW });
  }
  model.glows.push({ ...market, colour: finery.light(0), radius: SQUARE.outer, strength: 0.45 });
}

function lightKerbs({ model, scape, cells, dressing: { kerbs } }: Finery): void {
  if (kerbs === undefined) return;
  for (const { x, y } of cells) {
    if (scape.kindAt(x, y) !== "kerb") continue;
    const cell = y * model.width + x;
    model.inks[cell] = scale(kerbs, 0.7 + 0.3 * speckle(x, y));
    if (model.inkKinds[cell]) model.inkKinds[cell] = INK.bright;
    model.glows.push({ x, y, colour: kerbs, ...KERB_GLOW });
  }
}

function stringStreets(finery: Finery, { way, pitch, span, cord }: (typeof STRINGS)[number]): void {
  for (const start of finery.cells) {
    const line = way.x ? start.y : start.x;
    if (line % pitch !== 0 || finery.isPaved(plus(start, times(way, -1)))) continue;
    if (finery.fromMarket(start) < SQUARE.outer + 3) continue;
    const run: Point[] = [];
    for (let at = start; finery.isPaved(at) && run.length <= span; at = plus(at, way)) run.push(at);
    if (run.length >= 4 && run.length <= span) hangString(finery, run, cord, line + start.x);
  }
}

/** A lantern in every other cell, in colours by turns from the `first`. */
function hangString(finery: Finery, cells: readonly Point[], cord: string, first: number): void {
  for (const [nth, cell] of cells.entries()) {
    if (!finery.isPaved(cell)) continue;
    const colour = finery.light(first + (nth >> 1));
    if (nth % 2 === 0) finery.hangLantern(cell, colour);
    else finery.model.mark(cell.x, cell.y, cord, scale(colour, CORD), INK.bright);
  }
}

function lightEaves(finery: Finery): void {
  const { model, scape } = finery;
  for (const { x, y, width, door } of scape.town.buildings) {
    if (speckle(y, x) > EAVES.lit) continue;
    for (let along = 0; along < width; along += 2) {
      if (door.y === y && door.x === x + along) continue;
      const colour = finery.light(x + (along >> 1));
      model.mark(x + along, y, "•", mix(colour, 0xffffff, 0.2), INK.bright);
      model.glows.push({ x: x + along, y, colour, ...EAVES.glow });
    }
  }
}

function lightSquare(finery: Finery): void {
  const { figure } = finery.dressing;
  const rim = (count: number) => finery.ring(SQUARE.outer, count);
  if (figure === "spokes") {
    for (const [nth, end] of rim(8).entries()) hangGarland(finery, finery.market, end, nth);
    setRing(finery, SQUARE.outer, 0);
  } else if (figure === "web") {
    const masts = rim(5);
    for (const [nth, mast] of masts.entries())
      hangGarland(finery, mast, masts[(nth + 2) % masts.length] ?? mast, nth);
    for (const [nth, cell] of finery.ring(SQUARE.inner, 20).entries())
      finery.hangLantern(cell, finery.light(nth));
  } else if (figure === "fires") {
    for (const cell of [...finery.ring(14, 6), ...rim(10)]) kindle(finery, cell);
    setRing(finery, SQUARE.inner, 1);
  } else {
    for (const nth of [0, 1, 2]) setRing(finery, SQUARE.inner + nth * 8, nth);
  }
}

function setRing(finery: Finery, radius: number, nth: number): void {
  for (const cell of finery.ring(radius, radius * 2)) {
    if (finery.isPaved(cell)) finery.hangLantern(cell, finery.light(nth));
  }
}

/** A straight line of lanterns, all of one colour. */
function hangGarland(finery: Finery, from: Point, to: Point, nth: number): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  const cells = Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round((across * step) / steps),
    y: from.y + Math.round((down * step) / steps),
  }));
  for (const cell of cells) {
    if (finery.isPaved(cell)) finery.hangLantern(cell, finery.light(nth), GARLAND_GLOW);
  }
}

/** The fire is in a basket overhead, so the street beneath is still open. */
function kindle(finery: Finery, { x, y }: Point): void {
  if (!finery.isPaved({ x, y }) || !finery.isPaved({ x, y: y - 1 })) return;
  const { model } = finery;
  for (const pixel of inked(FLAME, FLAME_INKS, { x: x - 1, y: (y - 1) * 2 })) {
    model.pixel(pixel.x, pixel.y, pixel.colour, SHINES, 0.1);
  }
  model.glows.push({ x, y, colour: finery.light(0), radius: 10, strength: 1.5 });
}
