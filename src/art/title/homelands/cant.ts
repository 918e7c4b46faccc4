/** A furnace like a cathedral organ, and the river of metal that runs from its door. */
import { type Colour, mix } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { clouds, speckle } from "../../noise.ts";
import { gradient, lit } from "../../shaders.ts";
import { halo, isLitWindow, type Tower, towerAt, wallColour } from "./scenery.ts";

const SKY = [0x0c060c, 0x280c14, 0x601c18, 0xb84420, 0xff8838];
const FIRE = [0x801808, 0xf05010, 0xffa030, 0xfff0b0];
const EMBER = 0xff6820;
const HORIZON = 0.8;
const DOOR: Tower[] = [{ x: 0, reach: 0.085, eaves: 0.68, roof: "dome" }];
const PIPES: Tower[] = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((rank) => ({
  x: rank * 0.115,
  reach: 0.046,
  eaves: 0.2 + Math.abs(rank) * 0.085,
}));
const WORKS: Tower[] = [
  { x: 0, reach: 0.2, eaves: 0.7, roof: "dome" },
  { x: 0, reach: 0.62, eaves: 0.66 },
  { x: -0.95, reach: 0.2, eaves: 0.64 },
  { x: -1.02, reach: 0.04, eaves: 0.38 },
  { x: 0.98, reach: 0.16, eaves: 0.72, roof: "dome" },
  { x: 1.2, reach: 0.04, eaves: 0.44 },
];

export function cantHomeland(x: number, y: number): Colour {
  if (y > HORIZON) return groundAt(x, y - HORIZON);
  if (towerAt(DOOR, x, y)) return gradient(FIRE, (y - 0.45) * 3);
  const tower = towerAt(WORKS, x, y);
  const pipe = towerAt(PIPES, x, y);
  const glow = halo(x, y - HORIZON, 0.16);
  if (tower) return isLitWindow(tower, x, y, 0.35) ? 0xffa040 : lit(0x140a10, EMBER, glow);
  if (pipe) return lit(wallColour(pipe, x, 0x784030, 0x100810), EMBER, glow);
  return skyAt(x, y);
}

function skyAt(x: number, y: number): Colour {
  const smoke = clouds(x * 2.2 + y * 2 + 20, y * 5);
  let sky = gradient(SKY, y * 1.15 + (smoke - 0.55) * 0.8 - Math.abs(x) * 0.1);
  if (y > HORIZON - 0.06 - 0.2 * speckle(Math.floor(x * 13), 5) ** 2) sky = mix(sky, 0x381014, 0.7);
  for (const pipe of PIPES) {
    const height = pipe.eaves - y;
    if (height < 0 || Math.abs(x - pipe.x) > 0.06) continue;
    const heat = 1 - Math.hypot((x - pipe.x - height * 0.12) / 0.045, height / 0.15);
    if (heat > 0) return mix(sky, gradient(FIRE, heat * 1.3), smoothstep(0, 0.3, heat));
  }
  return sky;
}

function groundAt(x: number, nearness: number): Colour {
  const course = Math.sin(nearness * 22) * nearness * 1.1;
  const out = Math.abs(x - course) / (0.085 + nearness * 1.1);
  const crust = clouds(x * 6 + 4, nearness * 30);
  if (out < 1) return gradient(FIRE, 1.35 - out * 0.6 - crust * 0.8);
  return lit(0x0c080c, EMBER, Math.exp((1 - out) * 0.9) * crust * 0.7);
}
