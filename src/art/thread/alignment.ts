/** The last sky: two worlds drawing into line with their sun, over the ground of a third. */
import { TERRAINS } from "../../content/terrains.ts";
import { blueOf, type Colour, greenOf, mix, redOf, rgb, scale } from "../../core/colour.ts";
import type { Point, Size } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { clamp, lerp, smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import type { Gathering } from "../../world/sky/alignments.ts";
import { placeIn } from "../../world/space/system.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { stamp } from "../lettered.ts";
import { clouds, speckle } from "../noise.ts";
import { bakingSun } from "../space/sun.ts";
import { bakingWorld } from "../space/worlds.ts";
import { THEME } from "../theme.ts";

/** `along` the line from the watcher to the sun. The rest are shares of the picture's height. */
const WORLDS = [
  { along: 0.24, radius: 0.2, adrift: -0.42 },
  { along: 0.66, radius: 0.085, adrift: 0.4 },
];
const SUN_RADIUS = 0.095;
const SUNWARD = { x: 0.96, y: -0.28 };
const DAWN = 0xe07858;
const SHADE = 0x1c1636;
const GOLD = 0xffd890;
const WATCHER = [" o ", "###", "###", " # ", "# #"];
const WATCHER_INKS = { o: GOLD, "#": 0x05050a };

interface World {
  sprite: Pixels;
  /** In pixels. */
  radius: number;
  along: number;
  adrift: number;
}

export class AlignmentSky {
  private readonly foot: Point;
  private readonly sunAt: Point;

  /** `size` is in pixels. The nearest of the `worlds` is first. */
  private constructor(
    private readonly system: StarSystem,
    private readonly size: Size,
    private readonly sun: Pixels,
    private readonly worlds: World[],
    private readonly soil: Colour,
  ) {
    const { width, height } = size;
    const reach = Math.min(width * 0.36, height * 1.1);
    this.foot = { x: width / 2 - reach, y: height * 0.6 };
    this.sunAt = { x: width / 2 + reach * 0.8, y: height * 0.24 };
  }

  /** `cells` is the size of the view that it will be painted on. */
  static *making(
    system: StarSystem,
    { seenFrom, bodies }: Gathering,
    day: number,
    cells: Size,
  ): Steps<AlignmentSky> {
    const size = { width: cells.width, height: cells.height * 2 };
    const sun = yield* bakingSun(system.star, size.height * SUN_RADIUS);
    const places = bodies.flatMap((id) => placeIn(system, id) ?? []);
    const worlds: World[] = [];
    for (const [at, world] of WORLDS.entries()) {
      const place = places[at];
      if (!place) continue;
      const radius = size.height * world.radius;
      const sprite = yield* bakingWorld(system, place, { radius, sunward: SUNWARD, day });
      worlds.push({ ...world, radius, sprite });
    }
    const soil = TERRAINS[placeIn(system, seenFrom)?.world?.terrain ?? "barren"].colour;
    return new AlignmentSky(system, size, sun, worlds, soil);
  }

  /** `progress` runs from 0 to 1, when they stand in line. */
  paint(view: Surface, progress: number): void {
    const { width, height } = this.size;
    const blaze = smoothstep(0.7, 1, progress);
    const picture = new Pixels(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) picture.set(x, y, this.skyAt(x, y, blaze));
    }
    hang(picture, this.sun, this.sunAt, 1);
    for (const { sprite, radius, along, adrift } of this.worlds.toReversed()) {
      const off = adrift * height * (1 - smoothstep(0, 0.9, progress));
      const x = lerp(this.foot.x, this.sunAt.x, along) + off * 0.6;
      const y = lerp(this.foot.y, this.sunAt.y, along) + off;
      hang(picture, sprite, { x, y }, radius);
    }
    this.paintGround(picture, blaze);
    picture.drawOn(view, 0, 0);
  }

  private skyAt(x: number, y: number, blaze: number): Colour {
    const { foot, sunAt, size, system } = this;
    const [across, down] = [sunAt.x - foot.x, sunAt.y - foot.y];
    const offLine =
      Math.abs((x - foot.x) * down - (y - foot.y) * across) / Math.hypot(across, down);
    const fromSun = Math.hypot(x - sunAt.x, y - sunAt.y) / size.height;
    const dusk = mix(THEME.space, 0x282050, (y / size.height) ** 2 * (0.5 + clouds(x / 16, y / 7)));
    const glint = clamp((speckle(x, y) - 0.98) * 50, 0, 1) ** 3 * clamp(fromSun - 0.25, 0, 0.6);
    const dawn =
      smoothstep(0.55, 0.9, y / size.height) * Math.exp(-Math.abs(x - sunAt.x) / size.height);
    const starry = mix(mix(dusk, 0xd0dcff, glint), DAWN, dawn * (0.3 + blaze * 0.4));
    const halo = Math.exp(-fromSun * 3.4) * (0.3 + blaze * 0.35);
    const beam = blaze * (Math.exp(-offLine * 1.1) * 0.7 + Math.exp(-offLine / 5) * 0.16);
    return mix(mix(starry, system.star.colour, halo), GOLD, beam * Math.exp(-fromSun * 0.45));
  }

  private paintGround(picture: Pixels, blaze: number): void {
    const { width, height } = this.size;
    const ridgeAt = (x: number, range: number) =>
      Math.round(
        height * (0.88 + range * 0.07 - clouds(x / (9 + range * 14), range * 5 + 2) * 0.15),
      );
    for (const range of [0, 1]) {
      for (let x = 0; x < width; x++) {
        const top = ridgeAt(x, range);
        const light = (0.3 + blaze * 0.5) * Math.exp(-Math.abs(x - this.sunAt.x) / width);
        const slope = mix(SHADE, mix(this.soil, DAWN, 0.4), light * 0.5);
        const crest = scale(slope, range === 0 ? 1 : 0.5);
        for (let y = top; y < height; y++)
          picture.set(x, y, mix(crest, THEME.space, Math.sqrt((y - top) / (height - top))));
      }
    }
    const left = Math.round(width * 0.62);
    const top = ridgeAt(left + 1, 0) - WATCHER.length + 1;
    stamp(picture, WATCHER, WATCHER_INKS, { x: left, y: top });
  }
}

/** A sprite is opaque within `solid` pixels of its middle. Beyond, its dark glow mustn't dim the sky. */
function hang(picture: Pixels, sprite: Pixels, centre: Point, solid: number): void {
  const left = Math.round(centre.x - sprite.width / 2);
  const top = Math.round(centre.y - sprite.height / 2);
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const [colour, behind] = [sprite.get(x, y), picture.get(left + x, top + y)];
      if (colour === undefined || behind === undefined) continue;
      const isSolid = Math.hypot(x + 0.5 - sprite.width / 2, y + 0.5 - sprite.height / 2) < solid;
      picture.set(left + x, top + y, isSolid ? colour : lighter(colour, behind));
    }
  }
}

function lighter(a: Colour, b: Colour): Colour {
  return rgb(
    Math.max(redOf(a), redOf(b)),
    Math.max(greenOf(a), greenOf(b)),
    Math.max(blueOf(a), blueOf(b)),
  );
}
