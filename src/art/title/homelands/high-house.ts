/** A palace of spires under a great pale planet, mirrored in its lake. */
import { type Colour, mix } from "../../../core/colour.ts";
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

const SKY = [0x080820, 0x1c1448, 0x40287c, 0x8850a8, 0xe898c0];
const BANDS = [0xd8c0ff, 0xfff0ff, 0xc8a0f0, 0xf8e0f8, 0xb890e8, 0xf0d0f8, 0xe0a8d8];
const SHORE = 0.78;
const LAKE = 0x100c30;
const PLANET: Moon = {
  x: 0.3,
  y: 0.42,
  radius: 0.36,
  light: { x: 0.6, y: -0.3, z: 0.7 },
  ground: (x, y) => gradient(BANDS, (y + x * 0.3 + 1) / 2),
  air: 0xc49cff,
};
const TOWERS: Tower[] = [
  { x: 0, reach: 0.06, eaves: 0.29, roof: "spire" },
  { x: -0.15, reach: 0.045, eaves: 0.42, roof: "spire" },
  { x: 0.16, reach: 0.045, eaves: 0.38, roof: "spire" },
  { x: -0.32, reach: 0.04, eaves: 0.53, roof: "spire" },
  { x: 0.36, reach: 0.04, eaves: 0.52, roof: "spire" },
  { x: -0.95, reach: 0.045, eaves: 0.5, roof: "spire" },
  { x: 0, reach: 0.18, eaves: 0.52 },
  { x: 0.02, reach: 0.36, eaves: 0.63 },
];
const BRIDGE = { from: -0.95, to: -0.3, deck: 0.64, span: 0.16 };
const STONE = 0x120e2c;

export function highHouseHomeland(x: number, y: number): Colour {
  if (y < SHORE) return landAt(x, y);
  const nearness = y - SHORE;
  const ripple = Math.sin(nearness * 130) * nearness * 0.14;
  return mix(landAt(x + ripple, SHORE - nearness * 2.2), LAKE, 0.35 + nearness * 1.6);
}

function landAt(x: number, y: number): Colour {
  const tower = towerAt(TOWERS, x, y);
  if (tower)
    return isLitWindow(tower, x, y, 0.5) ? 0xffd890 : wallColour(tower, x, STONE, 0x282058);
  if (isBridge(x, y)) return STONE;
  const sky = gradient(SKY, y / SHORE);
  const peaks = SHORE + 0.08 - clouds(x * 3 + 30, 2) * (0.22 + Math.abs(x) * 0.26);
  if (y > peaks) return mix(0x281c58, sky, (y - peaks) * 1.8);
  const planet = moonAt(PLANET, x, y);
  if (planet !== undefined) return mix(planet, sky, y * 0.6);
  return lit(sky, 0xc49cff, 0.9 * halo(x - PLANET.x, y - PLANET.y, 0.22));
}

function isBridge(x: number, y: number): boolean {
  if (x < BRIDGE.from || x > BRIDGE.to || y < BRIDGE.deck) return false;
  const across = (((x - BRIDGE.from) / BRIDGE.span) % 1) - 0.5;
  return Math.hypot(across / 0.4, (y - SHORE) / 0.105) > 1;
}
