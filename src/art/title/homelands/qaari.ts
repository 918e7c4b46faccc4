/** A star-readers' dome over a well, among the dunes at dusk. */
import { type Colour, mix } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { clouds } from "../../noise.ts";
import { gradient, lit } from "../../shaders.ts";
import {
  halo,
  isLitWindow,
  type Moon,
  moonAt,
  type Tower,
  towerAt,
  wallColour,
} from "./scenery.ts";

const SKY = [0x040c20, 0x082844, 0x14606c, 0x68a890, 0xf8c078];
const WATER = 0x4fd6c0;
const WELL = { x: 0.3, y: 0.84, reach: 0.3, depth: 0.04 };
const ground = (x: number, y: number) => mix(0x88b0b0, 0xfff8e0, clouds(x * 2 + 9, y * 2) * 1.4);
const MOONS: Moon[] = [
  { x: -0.62, y: 0.3, radius: 0.18, light: { x: -0.7, y: 0.4, z: 0.5 }, ground },
  { x: -0.27, y: 0.17, radius: 0.055, light: { x: -0.7, y: 0.4, z: 0.5 }, ground },
];
const TOWERS: Tower[] = [
  { x: 0.05, reach: 0.08, eaves: 0.62, roof: "dome" },
  { x: 0.56, reach: 0.1, eaves: 0.6, roof: "dome" },
  { x: 0.3, reach: 0.18, eaves: 0.5, roof: "dome" },
  { x: 0.3, reach: 0.014, eaves: 0.27, roof: "spire" },
  { x: 0.74, reach: 0.04, eaves: 0.26, roof: "dome" },
  { x: -0.1, reach: 0.03, eaves: 0.45, roof: "dome" },
  { x: 0.33, reach: 0.5, eaves: 0.69 },
];
const NEAR_DUNES = [
  { level: 0.95, swell: 0.05, phase: 3.9, sunny: 0x9c5c38, shaded: 0x201c30 },
  { level: 0.78, swell: 0.035, phase: 0.6, sunny: 0xd8904c, shaded: 0x483444 },
];
const FAR_DUNES = [{ level: 0.68, swell: 0.04, phase: 2.2, sunny: 0xe8b070, shaded: 0x806868 }];

export function qaariHomeland(x: number, y: number): Colour {
  const fromWell = Math.hypot((x - WELL.x) / WELL.reach, (y - WELL.y) / WELL.depth);
  if (fromWell < 1) return mix(0xc8fff0, WATER, fromWell);
  const land = duneAt(NEAR_DUNES, x, y) ?? buildingAt(x, y) ?? duneAt(FAR_DUNES, x, y);
  if (land !== undefined) return lit(land, WATER, 0.5 * halo(x - WELL.x, (y - WELL.y) * 3, 0.2));
  const sky = gradient(SKY, y / 0.72 - x * 0.06);
  const moon = MOONS.map((each) => moonAt(each, x, y)).find((colour) => colour !== undefined);
  return moon === undefined ? sky : mix(moon, sky, 0.2);
}

function duneAt(dunes: typeof FAR_DUNES, x: number, y: number): Colour | undefined {
  for (const { level, swell, phase, sunny, shaded } of dunes) {
    const depth = y - level + swell * (Math.sin(x * 3.4 + phase) + 0.4 * Math.sin(x * 7 + phase));
    if (depth < 0) continue;
    const facing = Math.cos((x + depth * 2.5) * 3.4 + phase);
    return mix(shaded, sunny, smoothstep(-0.25, 0.25, facing) * Math.exp(-depth * 4));
  }
  return undefined;
}

function buildingAt(x: number, y: number): Colour | undefined {
  const tower = towerAt(TOWERS, x, y);
  if (!tower) return undefined;
  if (y < tower.eaves) return wallColour(tower, x, 0x90ffe0, 0x0c5060);
  return isLitWindow(tower, x, y, 0.3) ? 0xffe8a0 : wallColour(tower, x, 0xc89060, 0x282438);
}
