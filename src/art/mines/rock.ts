/** Everything that hasn't been dug, in pixels: four to a cell. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import { EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import { clouds, speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import { MEMORY } from "./memory.ts";
import { CELL, type Survey } from "./survey.ts";
import type { Torchlight } from "./torchlight.ts";

/** How much light reaches a pixel, by how far it is into the rock. */
const DEPTH_LIGHT = { face: 1, corner: 0.7, back: 0.28, beyond: 0.12 };
/** Rock at your elbow keeps its grain, rather than burning out. */
const BRIGHTEST_WALL = 1.5;
const WALL_GAIN = 1.7;
const REMEMBERED_BACK = 0.62;
const POST_SPACING = 3;
/** Few tones, so that the dark between the workings is cheap to send. */
const BEDS = { tones: 4, depth: 0.06, gleam: 0.12 };
const SEAM = { level: 0.5, width: 0.014 };

/** The colour of a pixel in a wall, or in ground of which nothing is known. */
export function rockPixel(survey: Survey, torch: Torchlight, x: number, y: number): Colour {
  const cell = { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
  return survey.isWall(cell.x, cell.y)
    ? wallPixel(survey, torch, cell, { x, y })
    : bedPixel(survey, torch, cell, { x, y });
}

/** The colour of a pixel with nothing known near it, as most of a screen's are. */
export function remotePixel(survey: Survey, x: number, y: number): Colour {
  const { rock, ore } = survey.stratum;
  const bed = bedding(survey, x, y);
  if (isSeam(bed) && speckle(y, x) < 0.3) return mix(THEME.space, ore, BEDS.gleam);
  const tone = Math.floor(bed * BEDS.tones * 3) % BEDS.tones;
  return mix(THEME.space, rock, (BEDS.depth * (tone + 1)) / BEDS.tones);
}

/** The three cells that a pixel touches besides its own: the two beside it first. */
function touched(cell: Point, pixel: Point): [Point, Point, Point] {
  const x = cell.x + (pixel.x & 1 ? 1 : -1);
  const y = cell.y + (pixel.y & 1 ? 1 : -1);
  return [
    { x, y: cell.y },
    { x: cell.x, y },
    { x, y },
  ];
}

function wallPixel(survey: Survey, torch: Torchlight, cell: Point, pixel: Point): Colour {
  const near = touched(cell, pixel);
  const dug = near.filter(({ x, y }) => survey.isDug(x, y));
  const roughness = speckle(pixel.x + survey.grain, pixel.y);
  const { wall } = MEMORY[survey.isInherited(cell.x, cell.y) ? "inherited" : "own"];
  const unlit = scale(wall, (dug.length > 0 ? 1 : REMEMBERED_BACK) * (0.86 + 0.24 * roughness));
  if (!survey.sight.has(cell.x, cell.y)) return unlit;

  const facing = near.findIndex(({ x, y }) => survey.isDug(x, y) && survey.sight.has(x, y));
  const front = near[facing];
  const exposure = front ? DEPTH_LIGHT[facing < 2 ? "face" : "corner"] : DEPTH_LIGHT.back;
  const isLined = front !== undefined && survey.isRoom(front.x, front.y);
  const surface = isLined
    ? timber(survey, cell, facing, roughness)
    : stone(survey, pixel, roughness);
  const light = torch.at(pixel.x, pixel.y / CELL - 0.25).soften(BRIGHTEST_WALL);
  return light.shade(surface, WALL_GAIN * exposure, scale(surface, front ? 0.2 : 0.1));
}

/** Boards, with a dark prop every few cells and at each corner. */
function timber({ stratum }: Survey, cell: Point, facing: number, roughness: number): Colour {
  const isProp = facing === 2 || (facing === 0 ? cell.y : cell.x) % POST_SPACING === 0;
  return scale(stratum.timber, isProp ? 0.48 : 0.92 + 0.14 * roughness);
}

function stone(survey: Survey, pixel: Point, roughness: number): Colour {
  const { rock, ore } = survey.stratum;
  const hewn = scale(rock, 0.5 + 0.65 * roughness);
  return isSeam(bedding(survey, pixel.x, pixel.y)) ? mix(hewn, ore, 0.85) : hewn;
}

/** Beds of rock, barely seen. They pale behind a wall, and go black where a way leads on. */
function bedPixel(survey: Survey, torch: Torchlight, cell: Point, pixel: Point): Colour {
  if (EIGHT_WAYS.some((to) => survey.isDug(cell.x + to.x, cell.y + to.y))) return THEME.space;
  const dark = remotePixel(survey, pixel.x, pixel.y);
  const walls = touched(cell, pixel).filter(({ x, y }) => survey.isWall(x, y));
  const roughness = speckle(pixel.x + survey.grain, pixel.y);
  if (walls.length === 0) return dark;
  if (!walls.some(({ x, y }) => survey.sight.has(x, y)))
    return mix(dark, MEMORY.own.wall, 0.2 * roughness);
  const light = torch.at(pixel.x, pixel.y / CELL - 0.25, DEPTH_LIGHT.beyond * (0.3 + roughness));
  return light.shade(stone(survey, pixel, roughness), 1, dark);
}

/** From 0 to 1, in long bands that dip to the east. */
function bedding({ grain }: Survey, x: number, y: number): number {
  return clouds(x / 70 + grain, (y - x / 5) / 22);
}

function isSeam(bed: number): boolean {
  return Math.abs(bed - SEAM.level) < SEAM.width;
}
