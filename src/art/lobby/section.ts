/** A mine from the side: its headframe at dusk, and the shafts that fork beneath it. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import { Dice } from "../../core/dice.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { clamp, smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { DEEPEST } from "../../world/mine/types.ts";
import { stamp } from "../lettered.ts";
import { clouds } from "../noise.ts";
import { gradient } from "../shaders.ts";
import { THEME } from "../theme.ts";

const SKY = [0x070a1c, 0x1c1c44, 0x58345c, 0xc8704c];
const STRATA = [0x3c2c24, 0x2c2428, 0x34282c, 0x201c28, 0x241820, 0x1c1014];
const SILHOUETTE = 0x0c0a12;
const UNLIT = 0x09070b;
const SHAFT_SHADE = 0.8;
const LAMP = 0xffc470;
const FIRE = 0xc83410;
const STAR_CHANCE = 0.012;
const GLOW_REACH = 4;
/** In pixels: from one floor to the next, and the least that the sky needs. */
const STOREY = { least: 2, most: 3 };
const LEAST_SKY = 6;
const HEADFRAME = ["  ###    ", " ##o##   ", "  ####   ", "  # # #  ", " ## ## # ", " #   #  #"];
const HEADFRAME_INKS = { "#": SILHOUETTE, o: LAMP };
const HEADFRAME_MIDDLE = 3;

/** `size` is in cells. The name shapes the land, and the floors whose paths are `known` are lit. */
export function paintSection(size: Size, name: string, known: readonly string[]): Pixels {
  const pixels = new Pixels(size.width, size.height * 2);
  const room = pixels.height - LEAST_SKY;
  const storey = clamp(Math.floor(room / DEEPEST), STOREY.least, STOREY.most);
  const depths = Math.min(DEEPEST, Math.floor(room / storey));
  const ground = pixels.height - depths * storey;
  const dice = Dice.at(name, "lobby/section");
  paintLand(pixels, ground, dice);
  const within = (paths: readonly string[]) =>
    paths
      .filter((path) => path.length < depths)
      .flatMap((path) => workingsOf(path, size.width, ground, storey));
  // Deeper than this there is no room for every shaft, so only some are drawn.
  const forks = Math.floor(Math.log2(size.width / 3));
  for (const { x, y } of within(pathsFrom("", forks, dice))) {
    pixels.set(x, y, mix(pixels.get(x, y) ?? UNLIT, UNLIT, SHAFT_SHADE));
  }
  paintLamps(pixels, within(known), ground);
  const left = Math.floor(size.width / 2) - HEADFRAME_MIDDLE;
  stamp(pixels, HEADFRAME, HEADFRAME_INKS, { x: left, y: ground - HEADFRAME.length });
  return pixels;
}

function paintLand(pixels: Pixels, ground: number, dice: Dice): void {
  const { width, height } = pixels;
  const shift = dice.int(0, 9999);
  for (let x = 0; x < width; x++) {
    const fromShaft = smoothstep(4, width / 3, Math.abs(x - width / 2));
    const skyline = ground * (1 - fromShaft * 0.9 * clouds(shift + x / 14, 0));
    for (let y = 0; y < height; y++) {
      const grain = clouds(shift + x / 16, y / 1.6);
      if (y >= ground) pixels.set(x, y, rockAt((y - ground) / (height - ground), grain));
      else if (y >= skyline) pixels.set(x, y, mix(SILHOUETTE, 0x281c30, grain));
      else pixels.set(x, y, skyAt(y / (ground - 1), dice));
    }
  }
}

function skyAt(share: number, dice: Dice): Colour {
  const sky = gradient(SKY, share);
  const hasStar = share < 0.5 && dice.chance(STAR_CHANCE);
  return hasStar ? mix(sky, THEME.bright, dice.between(0.1, 0.35)) : sky;
}

function rockAt(share: number, grain: number): Colour {
  const rock = scale(gradient(STRATA, share), 0.7 + 0.9 * grain);
  return mix(rock, FIRE, smoothstep(0.6, 1.1, share) * grain);
}

/** A floor and those under it: both ways at each fork down to `forks`, and then only one. */
function pathsFrom(path: string, forks: number, dice: Dice): string[] {
  if (path.length >= DEEPEST) return [];
  const both = [`${path}0`, `${path}1`];
  const below = path.length < forks - 1 ? both : [dice.pick(both)];
  return [path, ...below.flatMap((each) => pathsFrom(each, forks, dice))];
}

/** The gallery from the shaft above to a floor's own, and that shaft. */
function workingsOf(path: string, width: number, ground: number, storey: number): Point[] {
  const columnOf = (floor: string) =>
    Math.floor((width * (Number.parseInt(`0${floor}`, 2) + 0.5)) / 2 ** floor.length);
  const [x, above] = [columnOf(path), columnOf(path.slice(0, -1))];
  const y = ground + path.length * storey;
  const gallery = Array.from({ length: Math.abs(x - above) + 1 }, (_, along) => ({
    x: Math.min(x, above) + along,
    y,
  }));
  const shaft = Array.from({ length: storey }, (_, down) => ({ x, y: y + down }));
  return [...gallery, ...shaft];
}

function paintLamps(pixels: Pixels, workings: readonly Point[], ground: number): void {
  for (let y = ground; y < pixels.height; y++) {
    const near = workings.filter((cell) => Math.abs(cell.y - y) < GLOW_REACH);
    for (let x = 0; x < pixels.width; x++) {
      const distance = Math.min(...near.map((cell) => Math.hypot(cell.x - x, cell.y - y)));
      const glow = 1 - smoothstep(0, GLOW_REACH, distance);
      const rock = pixels.get(x, y) ?? UNLIT;
      pixels.set(x, y, distance === 0 ? LAMP : mix(rock, LAMP, 0.2 * glow));
    }
  }
}
