/** Rock, walls and floors: warm where you can see them, and cold where you only remember. */
import { TERRAIN, TERRAINS, type Terrain } from "../../content/vault/terrain.ts";
import { brightness, type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { isInView, type VaultView } from "../../game/vault/view.ts";
import { clouds, speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import { bedrockAt, COLD_STONE, stained } from "./bedrock.ts";
import type { Lighting } from "./lighting.ts";
import { type Stone, stoneAt } from "./stone.ts";

export interface Patch {
  glyph: string;
  ink: Colour;
  ground: Colour;
}

/** How much light the glyph and the ground return, and their colours in memory. */
const WALL = { ink: 3.2, ground: 0.62, recalled: { ink: COLD_STONE, ground: 0x1a2540 } };
const FLOOR = { ink: 1.7, ground: 0.42, recalled: { ink: 0x35476e, ground: 0x0a101f } };
const DOOR = { ink: 6, ground: 0.25, recalled: { ink: 0xb09868, ground: 0x10162a } };
/** Any but `WALL`, `FLOOR` and a passage is in its own colour, not the stone's. */
const FINISHES: Record<Exclude<Terrain, "rock">, typeof WALL> = {
  floor: FLOOR,
  stairs: FLOOR,
  wallAcross: WALL,
  wallDown: WALL,
  stairsUp: FLOOR,
  stairsDown: FLOOR,
  portal: FLOOR,
  wall: WALL,
  pillar: WALL,
  doorway: DOOR,
  openDoor: DOOR,
  closedDoor: { ink: 8, ground: 0.5, recalled: { ink: 0xd0ac70, ground: 0x2c2420 } },
  tree: { ink: 1.8, ground: 0.22, recalled: { ink: 0x3c7860, ground: 0x0a161c } },
  water: { ink: 2.4, ground: 0.6, recalled: { ink: 0x3860b0, ground: 0x0a1838 } },
  lava: { ink: 4, ground: 0.6, recalled: { ink: 0xb03820, ground: 0x340c0c } },
  passage: { ink: 1.3, ground: 0.42, recalled: { ink: 0x42567f, ground: 0x0f172b } },
};

/** Light that spills past what you can see falls on bare rock, and so gives nothing away. */
const SPILL = { rock: 0.4, remembered: 0.3 };
const ROCK_GAIN = 0.42;
const TINGE = { byDepth: 0.25, byBranch: 0.6 };
const MOLTEN = { ink: 0xffd060, ground: 0xe84808 };
const UNLIT = 0x0a0a0e;
const GROPING = { ink: 0x4a4a52, ground: 0x0c0c0f };
/** By the ASCII code that a chart has for it. */
const TERRAIN_OF = Array.from({ length: 128 }, (_, code) =>
  TERRAINS.find((name) => TERRAIN[name].charCodeAt(0) === code),
);

export function terrainAt({ rows, width }: VaultView, { x, y }: Point): Terrain | undefined {
  const isOnChart = x >= 0 && x < width && y >= 0 && y < rows.length;
  return isOnChart ? TERRAIN_OF[(rows[y] ?? "").charCodeAt(x)] : undefined;
}

/** Any cell will do, on the map or off it. */
export function patchAt(view: VaultView, lighting: Lighting, cell: Point): Patch {
  const terrain = terrainAt(view, cell) ?? "rock";
  if (terrain === "rock") return rockAt(view, lighting, cell);
  const { glyph, colour } = view.terrain[terrain];
  const finish = FINISHES[terrain];
  const recalled = lighting.isBlind ? GROPING : finish.recalled;
  const isStone = finish === WALL || finish === FLOOR || terrain === "passage";
  const surface = isStone ? surfaceAt(view, lighting.stone, finish === WALL, cell) : colour;
  if (lighting.isBlind || !isInView(view, cell)) {
    const light = lighting.at(cell, SPILL.remembered);
    // Memory fades out under light, or blue and amber would make mauve.
    const thawed = 0.7 * smoothstep(0, 0.6, light.peak);
    const tinge = view.screen === "panels" ? TINGE.byBranch : TINGE.byDepth;
    const cold = (tone: Colour) => mix(tinged(tone, surface, tinge), UNLIT, thawed);
    const ground = light.shade(surface, finish.ground, cold(recalled.ground));
    return { glyph, ink: light.shade(surface, finish.ink, cold(recalled.ink)), ground };
  }
  if (terrain === "lava") return molten(view, cell);
  const light = lighting.at(cell);
  const ground = light.shade(surface, finish.ground, UNLIT);
  if (lighting.isSconce(cell)) return sconce(view, cell);
  return { glyph, ink: light.shade(surface, finish.ink, UNLIT), ground };
}

/** A colour with a little of the stone's hue, and its own brightness. */
function tinged(tone: Colour, stone: Colour, share: number): Colour {
  return mix(tone, scale(stone, brightness(tone) / Math.max(1, brightness(stone))), share);
}

/** It gives its own light, and churns as the turns go by. */
function molten({ terrain: { lava }, turn }: VaultView, { x, y }: Point): Patch {
  const heat = smoothstep(0.25, 0.75, clouds(x / 3 + turn / 7, y / 1.5 - turn / 11));
  const ground = mix(scale(lava.colour, 0.4), MOLTEN.ground, 0.75 * heat);
  return { glyph: lava.glyph, ink: mix(lava.colour, MOLTEN.ink, 0.2 + 0.7 * heat), ground };
}

function sconce({ sight, depth }: VaultView, { y }: Point): Patch {
  const { flame } = stoneAt(depth);
  return { glyph: y === sight.room?.y ? "┬" : "┴", ink: 0xffffff, ground: scale(flame, 0.88) };
}

function surfaceAt({ depth }: VaultView, stone: Stone, isWall: boolean, cell: Point): Colour {
  const block = speckle(Math.floor((cell.x + cell.y) / 2), cell.y + 31 * depth);
  const shade = isWall ? 0.8 + 0.3 * block : 0.93 + 0.14 * block;
  return scale(stained(stone, isWall ? stone.wall : stone.floor, cell, depth), shade);
}

function rockAt(view: VaultView, lighting: Lighting, cell: Point): Patch {
  if (view.screen === "panels") return { glyph: " ", ink: THEME.space, ground: THEME.space };
  const tones = bedrockAt(view.depth, cell);
  const unlit = lighting.isBlind ? THEME.space : tones[isHewn(view, cell) ? "hewn" : "far"];
  const light = lighting.at(cell, SPILL.rock);
  const ground = light.peak > 0 ? light.shade(tones.surface, ROCK_GAIN, unlit) : unlit;
  return { glyph: " ", ink: ground, ground };
}

/** Whether any cell round this one is known to be more than rock. */
function isHewn({ rows, width }: VaultView, { x, y }: Point): boolean {
  for (let down = Math.max(0, y - 1); down <= y + 1 && down < rows.length; down++) {
    const row = rows[down] ?? "";
    for (let across = Math.max(0, x - 1); across <= x + 1 && across < width; across++) {
      if ((TERRAIN_OF[row.charCodeAt(across)] ?? "rock") !== "rock") return true;
    }
  }
  return false;
}
