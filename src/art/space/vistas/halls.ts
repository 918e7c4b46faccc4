/**
 * The walls of each people's docking bay. A point's `across` is from the middle of the nearest
 * window, and its `up` from the floor, both in pixels at the home size.
 */
import type { People } from "../../../content/peoples.ts";
import { type Colour, mix, scale } from "../../../core/colour.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { chosen, speckle } from "../../noise.ts";
import { gradient } from "../../shaders.ts";

export interface Hall {
  /** How far outside the window a point is: negative in the glass. */
  outside(across: number, up: number): number;
  frame: readonly Colour[];
  wall(across: number, up: number): Colour;
  floor: readonly [Colour, Colour];
  /** How well the floor mirrors the wall. */
  polish: number;
  lamp: Colour;
  /** Where lamps hang, for each window. */
  lamps: readonly (readonly [across: number, up: number])[];
}

/** From the middle of one window to the next. */
export const BAY_WIDTH = 54;
const PATCHES = [0x485450, 0x586838, 0x684430, 0x384850, 0x605c48, 0x404848];

export const HALLS: Record<People, Hall> = {
  /** Pointed arches in sandstone, over a band of turquoise tiles. */
  qaari: {
    outside: (across, up) =>
      Math.max(5 - up, Math.hypot(Math.abs(across) + 8, Math.max(0, up - 19)) - 29),
    frame: [0xf0d8a0, 0x30b0a0, 0x207870],
    wall(across, up) {
      if (up < 4)
        return wrapIndex(Math.floor(across / 2) + Math.floor(up / 2), 2) ? 0x289888 : 0xc8b080;
      const lattice = Math.abs(wrapIndex(across, 8) - 4) + Math.abs(wrapIndex(up, 8) - 4);
      return lattice < 1.6 ? 0x287068 : 0x80603c;
    },
    floor: [0x786044, 0x604c38],
    polish: 0.25,
    lamp: 0xffd080,
    lamps: [[27, 26]],
  },
  /** Portholes like boiler doors, between pipes that run down to the fires. */
  cant: {
    outside: (across, up) => Math.hypot(across, up - 25) - 19.5,
    frame: [0xd88850, 0x884828, 0x281818],
    wall(across, up) {
      const fromPier = BAY_WIDTH / 2 - Math.abs(across);
      if (fromPier < 6 && up < 9 && up > 1) {
        return Math.floor(fromPier) % 2
          ? 0x281010
          : gradient([0xffe080, 0xff8020, 0xa02808], up / 9);
      }
      const pipe = mix(0x201418, 0x684c48, Math.sin((wrapIndex(across, 4.5) / 4.5) * Math.PI) ** 2);
      return wrapIndex(up, 13) > 11.5 ? mix(pipe, 0xc87840, 0.4) : pipe;
    },
    floor: [0x403438, 0x302428],
    polish: 0.2,
    lamp: 0xff8030,
    lamps: [[27, 11]],
  },
  /** Tall lights with gilt mullions, between fluted columns, over a floor like a mirror. */
  "high-house": {
    outside(across, up) {
      const arch = Math.max(3 - up, Math.hypot(across, Math.max(0, up - 26)) - 20.5);
      return Math.max(arch, 0.9 - Math.abs(Math.abs(across) - 15.5) * 1.4);
    },
    frame: [0xf0c868, 0x987038, 0x281c50],
    wall(across, up) {
      const fromPier = BAY_WIDTH / 2 - Math.abs(across);
      if (fromPier > 3.2) return scale(0x483488, 1 - up / 110);
      return up < 3 || Math.abs(up - 30) < 1 ? 0xe0b860 : mix(0xd8d0f0, 0x686098, fromPier / 3.2);
    },
    floor: [0x8078a8, 0x281c48],
    polish: 0.4,
    lamp: 0xffe0c0,
    lamps: [[27, 34]],
  },
  /** A cargo door glazed over, in a wall of other ships' plates, under a string of lamps. */
  drift: {
    outside(across, up) {
      const [wide, tall] = [Math.abs(across) - 22, Math.abs(up - 24) - 17];
      return Math.max(wide, tall, (wide + tall + 7) * 0.7);
    },
    frame: [0x98a8a0, 0xa0b848, 0x202828],
    wall(across, up) {
      const course = Math.floor(up / 6);
      const patch = speckle(Math.floor((across + course * 3) / 8), course);
      return scale(chosen(PATCHES, patch), up % 6 < 1 ? 0.7 : 1.1);
    },
    floor: [0x444c48, 0x383c38],
    polish: 0.12,
    lamp: 0xe8f078,
    lamps: [-22, -13, -4, 4, 13, 22].map(
      (across) => [across, 41 + (across * across) / 90] as const,
    ),
  },
};
