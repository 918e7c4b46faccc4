/** Rocks in four flat tones, flecked with their ore, and cracking open as they wear. */
import { ORES } from "../../content/ores.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { dot, FULL_TURN, polar } from "../../core/vectors.ts";
import type { Rock } from "../../game/flight/state.ts";
import { ROCK_RADIUS } from "../../world/space/locale-rocks.ts";
import { speckle } from "../noise.ts";
import { Sprite } from "./sprite.ts";

/** From shadow to full sun. */
const TONES = [0x282632, 0x4c4650, 0x7c6c64, 0xb0a08a];
const ORE_TINT = [0.06, 0.1, 0.16, 0.2];
const FLECK = { share: 0.1, light: [0.5, 0.7, 0.9, 1] };
const CRACK = { stages: 5, count: 3, width: 0.55, ember: 0xd85820, hot: 0xffd890 };
const SIDES = 7;
const FACETS = 7;

/** An arrow from a rock's middle: to a side, to a facet or along a crack. */
interface Spoke {
  way: Point;
  length: number;
}

export class RockSprites {
  private readonly baked = new WeakMap<Rock, { stage: number; sprite: Sprite }>();

  constructor(private readonly sunward: Point) {}

  of(rock: Rock): Sprite {
    const stage = Math.floor(rock.wear * CRACK.stages + 0.7);
    let entry = this.baked.get(rock);
    if (entry?.stage !== stage) {
      entry = { stage, sprite: bake(rock, stage / CRACK.stages, this.sunward) };
      this.baked.set(rock, entry);
    }
    return entry.sprite;
  }
}

function bake({ grain, size, ore }: Rock, damage: number, sunward: Point): Sprite {
  const radius = ROCK_RADIUS[size];
  let draws = 0;
  const luck = () => speckle(grain, draws++);
  const spokes = (count: number, length: () => number) => {
    const first = luck() * FULL_TURN;
    const angle = (index: number) => first + ((index + 0.6 * luck()) / count) * FULL_TURN;
    return Array.from({ length: count }, (_, index) => ({
      way: polar(angle(index)),
      length: length(),
    }));
  };
  const sides = spokes(SIDES, () => radius * (0.78 + 0.3 * luck()));
  const facets = spokes(FACETS, () => 0.25 + 0.55 * luck());
  const cracks = spokes(CRACK.count, () => radius * damage * (0.9 + 0.5 * luck()));

  /** Half from the curve of the whole rock, and half from the flat facet that the point is on. */
  const toneAt = (at: Point) => {
    const gap = ({ way, length }: Spoke) =>
      Math.hypot(at.x / radius - way.x * length, at.y / radius - way.y * length);
    const facet = facets.reduce((best, each) => (gap(each) < gap(best) ? each : best));
    const light = dot(at, sunward) / radius + dot(facet.way, sunward) * facet.length * 1.3;
    return clamp(Math.floor(1.9 + light * 1.35), 0, TONES.length - 1);
  };

  return Sprite.square(Math.ceil(radius * 1.25), (x, y) => {
    const at = { x, y };
    if (sides.some(({ way, length }) => dot(at, way) > length)) return undefined;
    if (cracks.some((crack) => isOn(crack, at))) {
      const heat = clamp(damage - Math.hypot(x, y) / radius / 1.5, 0, 1);
      return { colour: mix(CRACK.ember, CRACK.hot, heat), cover: 1 };
    }
    const isFleck = speckle(grain + x * 31, y) < FLECK.share || (x === 0 && y === 0);
    return { colour: stone(toneAt(at), ORES[ore].colour, isFleck), cover: 1 };
  });
}

function isOn({ way, length }: Spoke, at: Point): boolean {
  const along = dot(at, way);
  return along >= 0 && along < length && Math.abs(at.x * way.y - at.y * way.x) < CRACK.width;
}

function stone(tone: number, ore: Colour, isFleck: boolean): Colour {
  if (isFleck) return scale(ore, FLECK.light[tone] ?? 1);
  return mix(TONES[tone] ?? 0, ore, ORE_TINT[tone] ?? 0);
}
