/** The way into a vault: a torchlit wall, and arch behind arch going down to something golden. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { clouds } from "../noise.ts";
import { gradient } from "../shaders.ts";

/** Stone, from unlit to beside a flame; and the far end, from the threshold to the prize. */
const STONE = [0x080a14, 0x1c1c2c, 0x4c3c38, 0x9c6c44, 0xe8b470];
const DEPTHS = [0x0a080e, 0x1c1018, 0x4c2418, 0xb4641c, 0xffd060];
const FLAME = [0xfff4c0, 0xffc450, 0xf07020];
const IRON = 0x100c10;
const PRIZE = 0xfffce0;

/** In pixels. */
const BLOCK = { width: 8, height: 4 };
/** As shares of the picture's height. */
const FLOOR_DEPTH = 0.14;
const ARCH = { height: 0.8, halfWidth: 0.42, rim: 0.1 };
const TORCH = { height: 0.46, reach: 0.95 };
const ARCHES = 6;
/** Each arch is this much the size of the one before it. */
const RECESSION = 0.74;
const VOUSSOIRS = 9;
/** The arch catches the glow from within, even where the torches are far. */
const RIM_LIGHT = 0.34;
const MORTAR = 0.6;
/** Small pictures are drawn as if they were this high, but for the height itself. */
const LEAST_SCALE = 20;

interface Plan {
  /** The middle of the threshold. */
  foot: Point;
  halfWidth: number;
  height: number;
  rim: number;
  reach: number;
  torches: Point[];
}

/** `size` is in cells. */
export function paintGateway(size: Size): Pixels {
  const pixels = new Pixels(size.width, size.height * 2);
  const plan = planOf(pixels);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) pixels.set(x, y, colourAt({ x, y }, plan));
  }
  for (const torch of plan.torches) paintTorch(pixels, torch);
  const prize = { x: Math.round(plan.foot.x), y: Math.round(plan.foot.y - plan.height / 3) };
  pixels.set(prize.x, prize.y, PRIZE);
  return pixels;
}

function planOf({ width, height }: Size): Plan {
  const unit = Math.max(LEAST_SCALE, height);
  const foot = { x: Math.floor(width / 2), y: Math.round(height * (1 - FLOOR_DEPTH)) };
  const [halfWidth, rim] = [unit * ARCH.halfWidth, unit * ARCH.rim];
  const aside = Math.round(halfWidth + rim + unit / 4);
  const y = Math.round(height * TORCH.height);
  const torches = [-aside, aside].map((along) => ({ x: foot.x + along, y }));
  return {
    foot,
    halfWidth,
    height: height * ARCH.height - 1,
    rim,
    reach: unit * TORCH.reach,
    torches,
  };
}

function colourAt(pixel: Point, plan: Plan): Colour {
  if (pixel.y >= plan.foot.y) return floorAt(pixel, plan);
  const beyond = beyondArch(pixel, plan, 1);
  if (beyond < 0) return depthsAt(pixel, plan);
  const light = lightAt(pixel, plan);
  const lit =
    beyond < plan.rim ? rimAt(pixel, plan) * Math.max(light, RIM_LIGHT) : blockAt(pixel) * light;
  return gradient(STONE, lit);
}

/** How many pixels outside an arch of some scale. Smaller ones stand further off, and so higher. */
function beyondArch({ x, y }: Point, { foot, halfWidth, height }: Plan, size: number): number {
  const sill = foot.y - ((1 - size) * height) / 3;
  const radius = halfWidth * size;
  const rise = Math.min(radius, (height * size * 2) / 3);
  const aboveSpring = Math.max(0, sill - height * size + rise - y);
  const outside = Math.hypot(x - foot.x, (aboveSpring * radius) / rise) - radius;
  return y > sill ? Math.max(outside, y - sill) : outside;
}

function depthsAt(pixel: Point, plan: Plan): Colour {
  let passed = 1;
  while (passed < ARCHES && beyondArch(pixel, plan, RECESSION ** passed) < 0) passed++;
  const isEdge = passed < ARCHES && beyondArch(pixel, plan, RECESSION ** passed) < 1;
  const share = (passed - (isEdge ? 0.35 : 0.85)) / (ARCHES - 0.85);
  return scale(gradient(DEPTHS, share), 0.88 + 0.24 * clouds(pixel.x / 2, pixel.y / 2));
}

function rimAt({ x, y }: Point, { foot, halfWidth, height }: Plan): number {
  const spring = foot.y - height + Math.min(halfWidth, (height * 2) / 3);
  const round = (Math.atan2(spring - y, x - foot.x) / Math.PI) * VOUSSOIRS;
  const stone = Math.floor(y < spring ? round : (y - spring) / BLOCK.height + 1);
  return stone % 2 === 0 ? 1.4 : 1.15;
}

function blockAt({ x, y }: Point): number {
  const course = Math.floor(y / BLOCK.height);
  const along = x + (course % 2) * (BLOCK.width / 2);
  const isMortar = y % BLOCK.height === BLOCK.height - 1 || along % BLOCK.width === 0;
  const tone = 0.7 + 0.6 * clouds(Math.floor(along / BLOCK.width) * 3.7, course * 5.3);
  return isMortar ? MORTAR : tone * (0.9 + 0.2 * clouds(x / 2, y / 2));
}

function floorAt(pixel: Point, plan: Plan): Colour {
  const { foot, halfWidth } = plan;
  const nearness = pixel.y - foot.y;
  const grain = 0.75 + 0.5 * clouds(pixel.x / 7, pixel.y * 1.3);
  const stone = gradient(STONE, lightAt(pixel, plan) * grain);
  const spill = 1 - smoothstep(0, halfWidth + 3 * nearness, Math.abs(pixel.x - foot.x));
  return mix(stone, gradient(DEPTHS, 0.6), 0.6 * spill * grain);
}

function lightAt({ x, y }: Point, { torches, reach }: Plan): number {
  const nearest = Math.min(...torches.map((torch) => Math.hypot(torch.x - x, torch.y - y)));
  return 0.1 + 0.75 * Math.max(0, 1 - nearest / reach) ** 2;
}

function paintTorch(pixels: Pixels, { x, y }: Point): void {
  for (const [up, colour] of FLAME.entries()) pixels.set(x, y - up, colour);
  for (const side of [-1, 1]) {
    pixels.set(x + side, y, gradient(FLAME, 0.7));
    pixels.set(x + side, y + 1, IRON);
  }
  for (let down = 1; down <= FLAME.length; down++) pixels.set(x, y + down, IRON);
}
