/** The far distance: a system's own nebula and signs, and stars at several depths. */
import { createNoise2D } from "simplex-noise";
import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../../core/colour.ts";
import { Dice } from "../../core/dice.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { clamp, smoothstep } from "../../core/numbers.ts";
import type { Locale } from "../../world/space/locale.ts";
import { lookDice } from "../space/dice.ts";
import type { Stitch } from "../space/stitches.ts";
import { THEME } from "../theme.ts";
import type { Canvas } from "./canvas.ts";
import { stitchZodiac } from "./zodiac.ts";

/** Pairs of lights, for a nebula's two gases at their thickest. */
const GASES = [
  [0x08182c, 0x200e28],
  [0x041c24, 0x140e30],
  [0x220a14, 0x0a1230],
  [0x101030, 0x041c1e],
  [0x220e1c, 0x06162a],
] as const;
/** Each edge between two shades costs bytes whenever it moves, so there are few shades. */
const NEBULA = { parallax: 0.16, shades: 12, cloud: 80, wisp: 26, fray: 10 };

/** `density` is in stars a cell. */
const STAR_LAYERS = [
  { parallax: 0.16, density: 0.017, brightest: 0.5 },
  { parallax: 0.3, density: 0.008, brightest: 0.8 },
  { parallax: 0.55, density: 0.0035, brightest: 1 },
];
const STAR_TINTS = [0xffffff, 0xb8d0ff, 0xffe4c0, 0xa0b8ff];
const TWINKLER_CHANCE = 0.05;
/** How far outside the map the camera can get. */
const OVERRUN = 40;

interface Star extends Point {
  parallax: number;
  colour: Colour;
  isTwinkler: boolean;
}

/** Colours in rows of `stride`, reaching `margin` cells beyond the view. */
interface Nebula {
  colours: Int32Array;
  margin: Point;
  stride: number;
}

const kept = new Gradual<Backdrop>(1);

export function backdropOf(locale: Locale, view: Size): Backdrop {
  return finished(prepareBackdrop(locale, view));
}

export function prepareBackdrop(locale: Locale, { width, height }: Size): Steps<Backdrop> {
  const { system, place, radius } = locale;
  const key = [system.seed, system.n, place.id, radius, width, height].join("/");
  return kept.prepare(key, () => bakingBackdrop(locale, { width, height }));
}

function* bakingBackdrop({ system, place, radius }: Locale, view: Size): Steps<Backdrop> {
  const dice = lookDice(system, place, "backdrop");
  const gases = Dice.at(system.seed, `look/${system.n}/gases`).pick(GASES);
  const reach = radius + OVERRUN + Math.max(view.width, view.height) / 2;
  const across = Math.ceil(reach * NEBULA.parallax);
  const margin = { x: across, y: Math.ceil(across / 2) };
  const stride = view.width + 2 * margin.x;
  const colours = yield* bakingNebula(dice, gases, stride, view.height + 2 * margin.y);
  const zodiac = stitchZodiac(system, { width: view.width, height: 2 * view.height });
  yield;
  const stars = STAR_LAYERS.flatMap((layer) => scatterStars(dice, layer, view, reach));
  return new Backdrop({ colours, margin, stride }, zodiac, stars);
}

/** Made for one size of view, in cells, and large enough for the whole of a map. */
export class Backdrop {
  constructor(
    private readonly nebula: Nebula,
    private readonly zodiac: readonly Stitch[],
    private readonly stars: readonly Star[],
  ) {}

  /** `focus` is the point of the map in the middle of the view. */
  paint(canvas: Canvas, focus: Point): void {
    const { colours, margin, stride } = this.nebula;
    const column = clamp(Math.round(focus.x * NEBULA.parallax), -margin.x, margin.x);
    const row = clamp(Math.round((focus.y * NEBULA.parallax) / 2), -margin.y, margin.y);
    canvas.begin(colours, (margin.y + row) * stride + margin.x + column, stride);

    // The signs move with the nebula, by whole cells, so that their figures keep their shape.
    for (const stitch of this.zodiac)
      canvas.stitch({ x: stitch.x - column, y: stitch.y - 2 * row }, stitch);

    for (const star of this.stars) {
      const at = { x: star.x - focus.x * star.parallax, y: star.y - focus.y * star.parallax };
      if (!canvas.shows(at)) continue;
      if (star.isTwinkler) canvas.put(at, "+", star.colour);
      else canvas.dot(at, star.colour);
    }
  }
}

function* bakingNebula(
  dice: Dice,
  gases: readonly [Colour, Colour],
  width: number,
  height: number,
): Steps<Int32Array> {
  const noise = createNoise2D(() => dice.fraction());
  const thickness = (x: number, y: number) => {
    const wisps =
      noise(x / NEBULA.wisp, y / NEBULA.wisp) + 0.35 * noise(y / NEBULA.fray, x / NEBULA.fray);
    const cloud = noise(x / NEBULA.cloud, y / NEBULA.cloud) + 0.24 * wisps;
    return Math.round(smoothstep(-0.15, 1.2, cloud) * NEBULA.shades) / NEBULA.shades;
  };
  const colourAt = (x: number, y: number) => {
    const first = thickness(x, y);
    const second = thickness(x + 1000, y - 1000);
    const lit = (channelOf: (colour: Colour) => number) =>
      channelOf(THEME.space) + channelOf(gases[0]) * first + channelOf(gases[1]) * second;
    return rgb(lit(redOf), lit(greenOf), lit(blueOf));
  };
  const colours = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) colours[row * width + x] = colourAt(x, 2 * row);
    yield;
  }
  return colours;
}

function scatterStars(dice: Dice, layer: (typeof STAR_LAYERS)[number], view: Size, reach: number) {
  const { parallax, density, brightest } = layer;
  const margin = reach * parallax;
  const cells = (view.width + 2 * margin) * (view.height + margin);
  return Array.from({ length: Math.round(cells * density) }, (): Star => {
    const isTwinkler = brightest > 0.5 && dice.chance(TWINKLER_CHANCE);
    const light = brightest * (isTwinkler ? 0.9 : dice.between(0.55, 1));
    return {
      x: dice.between(-margin, view.width + margin),
      y: dice.between(-margin, 2 * view.height + margin),
      parallax,
      colour: mix(THEME.space, dice.pick(STAR_TINTS), light),
      isTwinkler,
    };
  });
}
