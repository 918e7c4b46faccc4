/** The street round a building, seen dimly from inside it. */
import { mix, scale } from "../../core/colour.ts";
import { type Box, type Point, stepToward } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { putHalves } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { falloff } from "../light.ts";
import { speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import type { Dresser } from "./dresser.ts";

/** How far the street shows beyond the map. */
export const VERGE = { x: 16, y: 8 };

const DUSK = 0x28344c;
const PAVING = 0.36;
const DOORLIGHT = { reach: 10, share: 0.42 };
const WAY_OUT = "way out";

/** `surface` is larger than the map by the verge on every side. */
export function* paintStreet(surface: Surface, { interior, style }: Dresser): Steps {
  const { entrance, rooms } = interior;
  const stone = mix(style.materials.darkStone, DUSK, 0.55);
  const colourAt = (x: number, halfRow: number) => {
    const y = (halfRow - 0.5) / 2;
    const fade = smoothstep(0, 1, vergesBeyond(rooms, x, y));
    if (fade === 1) return THEME.space;
    const cobble = 0.75 + 0.5 * speckle((x + (halfRow & 1)) >> 1, halfRow);
    const spill = falloff(x - entrance.x, y - entrance.y, DOORLIGHT.reach, 3) * DOORLIGHT.share;
    const paving = mix(scale(stone, PAVING), style.materials.flame, spill);
    return mix(scale(paving, cobble), THEME.space, fade);
  };
  for (let row = 0; row < surface.height; row++) {
    yield;
    for (let column = 0; column < surface.width; column++) {
      const [x, y] = [column - VERGE.x, row - VERGE.y];
      putHalves(surface, column, row, colourAt(x, y * 2), colourAt(x, y * 2 + 1));
    }
  }
  signWayOut(surface, entrance, stepToward(interior.threshold, entrance));
}

/** How far a point is from the nearest room, as a share of the verge, and 1 if it is further. */
function vergesBeyond(rooms: readonly Box[], x: number, y: number): number {
  let nearest = 1;
  for (const room of rooms) {
    const across = Math.max(0, room.x - x, x - room.x - room.width + 1) / VERGE.x;
    const down = Math.max(0, room.y - y, y - room.y - room.height + 1) / VERGE.y;
    if (across < nearest && down < nearest) nearest = Math.min(nearest, Math.hypot(across, down));
  }
  return nearest;
}

function signWayOut(surface: Surface, door: Point, outward: Point): void {
  const reach = Math.floor(WAY_OUT.length / 2);
  const x = VERGE.x + door.x + outward.x * (reach + 2) - reach;
  const y = VERGE.y + door.y + outward.y;
  [...WAY_OUT].forEach((letter, index) => {
    surface.put(x + index, y, letter, THEME.good, scale(surface.backgroundAt(x + index, y), 0.6));
  });
}
