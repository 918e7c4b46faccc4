/** The forms of roof, from above. Each pattern repeats with the squares, so that tiles are shared. */
import type { RoofForm } from "../../../../content/town/streets/peoples.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import type { Size } from "../../../../core/geometry.ts";
import { speckle } from "../../../noise.ts";
import { everyCell } from "../../patches.ts";
import { SHADOW, SHADOW_COVER } from "../inks.ts";
import { SIDE, Sprite } from "../sprite.ts";
import { FLAGS } from "./textures.ts";

/** In pixels. */
export interface Roof extends Size {
  colour: Colour;
  /** Of a dome. */
  trim: Colour;
  /** What it may be patched with. */
  patches: readonly Colour[];
}

type Form = (roof: Roof, x: number, y: number) => Colour;

const SUN = { north: 1.04, west: 0.94, east: 0.78, south: 0.68, ridge: 1.2 };
const GLASS = 0x78c0c8;
const FOLIAGE = 0x388850;
const FRAME = 0xe0e8e0;
const PARAPET = 4;

/** Tiles on a slope, `up` pixels from its eaves. */
function shingles(along: number, up: number): number {
  if (up % 4 === 0) return 0.8;
  return (along + (up & 4)) % 8 === 0 ? 0.88 : 0.96 + 0.04 * (3 - (up % 4));
}

const gable: Form = ({ width, height, colour }, x, y) => {
  const runsDown = height > width;
  const [along, across, span] = runsDown ? [y, x, width] : [x, y, height];
  const up = Math.min(across, span - 1 - across);
  const sun = up === across ? SUN.north : SUN.south;
  if (up >= span / 2 - 2) return scale(colour, (sun + SUN.ridge) * (along % 8 === 0 ? 0.46 : 0.54));
  return scale(colour, sun * shingles(along, up));
};

const hip: Form = ({ width, height, colour }, x, y) => {
  const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
  const up = Math.min(across, down);
  if (across === down || up === Math.min(width, height) / 2 - 1) return scale(colour, SUN.ridge);
  if (across < down) return scale(colour, (up === x ? SUN.west : SUN.east) * shingles(y, up));
  return scale(colour, (up === y ? SUN.north : SUN.south) * shingles(x, up));
};

const terrace: Form = ({ width, height, colour }, x, y) => {
  const inward = Math.min(x, y, width - 1 - x, height - 1 - y);
  if (inward < PARAPET) return scale(colour, 1.1);
  if (inward === PARAPET) return scale(colour, 0.6);
  const shade = Math.min(x, y) < PARAPET * 2 ? 0.76 : 0.95;
  return scale(colour, (shade * (1 + FLAGS(x % SIDE, y % SIDE))) / 2);
};

const sawtooth: Form = ({ colour }, x, y) => {
  const tooth = x % (2 * SIDE);
  if (tooth < 22) return scale(colour, (0.76 + tooth / 80) * (y % 4 === 0 ? 0.86 : 1));
  if (tooth < 24) return scale(colour, SUN.ridge);
  const isBar = y % 8 === 0 || tooth === 2 * SIDE - 1;
  return isBar ? scale(colour, 0.45) : scale(GLASS, 1.5 - tooth / 32);
};

const vault: Form = ({ width, height, colour }, x, y) => {
  const [along, share] = height > width ? [y, (x + 0.5) / width] : [x, (y + 0.5) / height];
  const sun = Math.round((1.06 - 1.15 * (share - 0.34) ** 2) * 16) / 16;
  const rib = [1.14, 1.05, 0.78][along % SIDE] ?? (along % 4 === 2 ? 0.95 : 1);
  return scale(colour, sun * rib);
};

const patchwork: Form = ({ height, colour, patches }, x, y) => {
  const luck = speckle(Math.floor(x / SIDE), Math.floor(y / SIDE) + height);
  const sheet = mix(patches[Math.floor(luck * patches.length * 2)] ?? colour, colour, 0.4);
  if (Math.abs(y + 0.5 - height / 2) < 2) return scale(colour, y < height / 2 ? SUN.ridge : 0.9);
  const corrugation = y % SIDE === SIDE - 1 ? 0.7 : ([1.06, 1, 0.84, 0.94][x % 4] ?? 1);
  return scale(sheet, corrugation * (y < height / 2 ? SUN.north : SUN.east));
};

const glass: Form = ({ height }, x, y) => {
  if (x % 8 === 0 || y % SIDE === 0 || Math.abs(y + 0.5 - height / 2) < 1) return FRAME;
  const pane = mix(GLASS, FOLIAGE, speckle((x % SIDE) >> 1, (y % SIDE) >> 1) < 0.4 ? 0.6 : 0.25);
  return scale(pane, y < height / 2 ? SUN.north : SUN.east);
};

const FORMS: Record<RoofForm, Form> = {
  gable,
  hip,
  terrace,
  dome: terrace,
  sawtooth,
  vault,
  patchwork,
  glass,
};

/** A whole roof, out to the dark line of its eaves. */
export function roofSprite(form: RoofForm, roof: Roof): Sprite {
  const { width, height, colour } = roof;
  const isEaves = (x: number, y: number) =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const eaves = scale(colour, 0.25);
  const sprite = Sprite.of(
    (x, y) => (isEaves(x, y) ? eaves : FORMS[form](roof, x, y)),
    width,
    height,
  );
  const diameter = Math.max(SIDE, Math.min(width, height) - 2 * SIDE) + PARAPET;
  if (form === "dome") raiseDome(sprite, diameter, roof.trim);
  return sprite;
}

/** A ribbed dome with a finial, in the middle of a roof. */
export function raiseDome(roof: Sprite, diameter: number, colour: Colour): void {
  const radius = diameter / 2;
  for (const { x, y } of everyCell(roof)) {
    const [across, down] = [x + 0.5 - roof.width / 2, y + 0.5 - roof.height / 2];
    const isOnDome = Math.hypot(across, down) < radius;
    const isInShadow = Math.hypot(across - 3, down - 3) < radius;
    if (isOnDome) roof.paint(x, y, scale(colour, domeTone(across, down, radius)));
    else if (isInShadow) roof.paint(x, y, SHADOW, SHADOW_COVER);
  }
}

function domeTone(across: number, down: number, radius: number): number {
  const out = Math.hypot(across, down);
  if (out > radius - 1.2) return 0.3;
  if (out < 3.2) return out < 2 ? 1.5 : 0.5;
  const isRib =
    Math.min(Math.abs(across), Math.abs(down), Math.abs(Math.abs(across) - Math.abs(down))) < 0.6;
  const sun = 1.15 - 0.45 * Math.hypot(across / radius + 0.35, down / radius + 0.35);
  return (Math.round(sun * 10) / 10) * (isRib ? 0.82 : 1);
}
