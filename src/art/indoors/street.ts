/** The street round a building, seen dimly from inside it. */
import { mix, scale } from "../../core/colour.ts";
import { cellsOf, type Point, stepToward } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { putHalves } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { falloff } from "../light.ts";
import { speckle } from "../stars.ts";
import { THEME } from "../theme.ts";
import type { Dresser } from "./dresser.ts";

/** How far the street shows beyond the map. */
export const VERGE = { x: 16, y: 8 };

const DUSK = 0x28344c;
const PAVING = 0.36;
const DOORLIGHT = { reach: 10, share: 0.42 };
const WAY_OUT = "way out";

/** `surface` is larger than the map by the verge on every side. */
export function paintStreet(surface: Surface, { interior, style }: Dresser): void {
  const { entrance, rooms } = interior;
  const stone = mix(style.materials.darkStone, DUSK, 0.55);
  const colourAt = (x: number, halfRow: number) => {
    const y = (halfRow - 0.5) / 2;
    const beyond = rooms.map((room) =>
      Math.hypot(
        Math.max(0, room.x - x, x - room.x - room.width + 1) / VERGE.x,
        Math.max(0, room.y - y, y - room.y - room.height + 1) / VERGE.y,
      ),
    );
    const cobble = 0.75 + 0.5 * speckle((x + (halfRow & 1)) >> 1, halfRow);
    const spill = falloff(x - entrance.x, y - entrance.y, DOORLIGHT.reach, 3) * DOORLIGHT.share;
    const paving = mix(scale(stone, PAVING), style.materials.flame, spill);
    return mix(scale(paving, cobble), THEME.space, smoothstep(0, 1, Math.min(...beyond)));
  };
  for (const cell of cellsOf({ x: 0, y: 0, width: surface.width, height: surface.height })) {
    const [x, y] = [cell.x - VERGE.x, cell.y - VERGE.y];
    putHalves(surface, cell.x, cell.y, colourAt(x, y * 2), colourAt(x, y * 2 + 1));
  }
  signWayOut(surface, entrance, stepToward(interior.threshold, entrance));
}

function signWayOut(surface: Surface, door: Point, outward: Point): void {
  const reach = Math.floor(WAY_OUT.length / 2);
  const x = VERGE.x + door.x + outward.x * (reach + 2) - reach;
  const y = VERGE.y + door.y + outward.y;
  [...WAY_OUT].forEach((letter, index) => {
    surface.put(x + index, y, letter, THEME.good, scale(surface.backgroundAt(x + index, y), 0.6));
  });
}
