/** Whatever stands on the ground that isn't a building: trees, rocks, stalls, lamps, monuments. */
import { CROWN } from "../../content/town/streets/lands.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import {
  type Box,
  cellsBeside,
  cellsOf,
  extentOf,
  FOUR_WAYS,
  inBounds,
  type Point,
} from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { parkedShip } from "../../world/town/plan/berth.ts";
import { chosen, speckle } from "../noise.ts";
import { INK, inPixels, type Model, SHINES, SUN, sunOnBall } from "./model.ts";
import { raiseMonument } from "./monuments.ts";
import { openGate, raiseTower, raiseWall } from "./ramparts.ts";
import { raiseDome } from "./roofs.ts";
import type { Townscape } from "./townscape.ts";

const AWNINGS = [0xe04840, 0x40a0e0, 0xf0b030, 0x50b868, 0xc060c8];
/** Each tree is a little yellower or bluer than its kind. */
const LEAF_CASTS = [0xc8c850, 0x206860];
const CANVAS = 0xf0e8d8;

const SPECKS = new Set<StreetKind>(["growth", "shrub", "crates", "statue", "lamp", "beacon"]);
const CLUMPS = new Set<StreetKind>(["tower", "monument", "boulder", "stall"]);
const STANDING = new Set<StreetKind>(["wall", "gate", "tree", ...SPECKS, ...CLUMPS]);
const LIGHTS: Partial<Record<StreetKind, { radius: number; strength: number }>> = {
  lamp: { radius: 7.5, strength: 1.15 },
  beacon: { radius: 4, strength: 1.1 },
  growth: { radius: 5, strength: 1.5 },
};

export function* standThings(model: Model, scape: Townscape): Steps {
  // A thing of many cells is stood up whole at its first, and the rest are then done.
  const done = new Uint8Array(model.glyphs.length);
  for (let y = 0; y < model.size.height; y++) yield standRow(model, scape, y, done);
  parkShip(model, scape);
}

function standRow(model: Model, scape: Townscape, y: number, done: Uint8Array): void {
  for (let x = 0; x < model.width; x++) {
    if (done[y * model.width + x] || !STANDING.has(scape.kindAt(x, y))) continue;
    for (const cell of standAt(model, scape, x, y, done)) done[cell.y * model.width + cell.x] = 1;
  }
}

/** Returns the other cells that the thing covers. */
function standAt(model: Model, scape: Townscape, x: number, y: number, done: Uint8Array): Point[] {
  const kind = scape.kindAt(x, y);
  if (kind === "wall") raiseWall(model, scape, x, y);
  else if (kind === "gate") openGate(model, scape, x, y);
  else if (SPECKS.has(kind)) standSpeck(model, scape, kind, x, y);
  else if (kind === "tree") return growTree(model, scape, { x, y, ...CROWN }, done);
  else if (CLUMPS.has(kind)) return standClump(model, scape, kind, clumpAt(scape, { x, y }));
  return [];
}

/** A thing that one glyph shows. */
function standSpeck(model: Model, scape: Townscape, kind: StreetKind, x: number, y: number): void {
  const { glyph, colour, glow } = scape.tiles[kind];
  const isThicket = glyph === "♣";
  if (isThicket && [-1, 1].every((side) => scape.kindAt(x + side, y) === kind)) {
    spreadCanopy(model, colour, x, y);
    return;
  }
  if (isThicket) model.cell(x, y, scale(colour, 0.42), SUN.flat);
  const ink = scale(colour, isThicket ? 1 + 0.4 * speckle(x, y) : 1.1);
  model.mark(x, y, glyph, ink, glow === undefined ? INK.lit : INK.bright);
  if (glow === undefined) model.shade(x, y);
  else model.glows.push({ x, y, colour: glow, radius: 5, strength: 1, ...LIGHTS[kind] });
}

/** Where trees crowd together, their crowns make one roof, in staggered rows. */
function spreadCanopy(model: Model, colour: Colour, x: number, row: number): void {
  const column = Math.floor(x / CROWN.width);
  for (const y of [row * 2, row * 2 + 1]) {
    const down = y + Math.floor(speckle(column, 0) * CROWN.width);
    const sun = sunOnBall((x % CROWN.width) / 2 - 0.75, (down % CROWN.width) / 2 - 0.75);
    const tone = 0.5 + 0.18 * sun + 0.25 * speckle(column, Math.floor(down / CROWN.width));
    model.pixel(x, y, scale(colour, tone), sun, 2.2);
  }
}

function growTree(model: Model, scape: Townscape, crown: Box, done: Uint8Array): Point[] {
  const cells = cellsOf(crown);
  if (!cells.every(({ x, y }) => scape.kindAt(x, y) === "tree" && !done[y * model.width + x])) {
    standSpeck(model, scape, "tree", crown.x, crown.y);
    return [];
  }
  const { glyph, colour } = scape.tiles.tree;
  const cast = chosen(LEAF_CASTS, speckle(crown.x, crown.y));
  const leaves = mix(colour, cast, 0.3 * speckle(crown.y, crown.x));
  raiseDome(model, inPixels(crown), leaves, 3.2);
  model.mark(crown.x + 1, crown.y, glyph, scale(leaves, 1.45));
  model.mark(crown.x + 2, crown.y + 1, glyph, scale(leaves, 0.95));
  return cells;
}

/** The cells of one kind that hang together with this one. */
function clumpAt(scape: Townscape, first: Point): Point[] {
  const { map } = scape.town;
  const kind = scape.kindAt(first.x, first.y);
  const isAlike = ({ x, y }: Point) => inBounds(map, x, y) && scape.kindAt(x, y) === kind;
  const cells = [first];
  const seen = new Set([first.y * map.width + first.x]);
  for (const cell of cells) {
    for (const next of cellsBeside(cell, FOUR_WAYS).filter(isAlike)) {
      const index = next.y * map.width + next.x;
      if (!seen.has(index)) cells.push(next);
      seen.add(index);
    }
  }
  return cells;
}

function standClump(model: Model, scape: Townscape, kind: StreetKind, cells: Point[]): Point[] {
  const box = extentOf(cells);
  if (kind === "tower") raiseTower(model, scape, box);
  else if (kind === "monument") raiseMonument(model, scape, box);
  else if (kind === "stall") pitchAwning(model, box);
  else for (const cell of cells) heapRock(model, scape, box, cell);
  return cells;
}

function pitchAwning(model: Model, box: Box): void {
  const dye = chosen(AWNINGS, speckle(box.x, box.y));
  for (const { x, y } of cellsOf(box)) {
    const stripe = (x - box.x) % 2 === 0 ? dye : CANVAS;
    model.pixel(x, y * 2, stripe, SUN.flat, 1.8);
    model.pixel(x, y * 2 + 1, scale(stripe, 0.9), SUN.south, 1.8);
  }
}

function heapRock(model: Model, scape: Townscape, rock: Box, { x, y }: Point): void {
  for (const half of [0, 1]) {
    const across = (2 * (x - rock.x) + 1) / rock.width - 1;
    const down = (2 * (y - rock.y) + half + 0.5) / rock.height - 1;
    const sun = sunOnBall(across, down);
    model.pixel(x, y * 2 + half, scale(scape.tiles.boulder.colour, 0.75 + 0.2 * sun), sun, 2.2);
  }
}

function parkShip(model: Model, { town, tiles }: Townscape): void {
  const { airlock } = town;
  for (const { x, y, colour } of parkedShip(airlock, town.gates[0] ?? airlock))
    model.pixel(x, y, colour, SHINES, 3.2);
  const { glyph, colour, glow = colour } = tiles.airlock;
  model.cell(airlock.x, airlock.y, colour, SHINES, 3.2);
  model.mark(airlock.x, airlock.y, glyph, scale(colour, 0.15), INK.bright);
  model.glows.push({ ...town.landing, colour: glow, radius: 6, strength: 1.2 });
}
