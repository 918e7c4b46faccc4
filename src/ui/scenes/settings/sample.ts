/** A scrap of the game to judge colours and glyphs by. */
import { gradient } from "../../../art/shaders.ts";
import { THEME } from "../../../art/theme.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";

const ROOM = [
  "┌───────────────┐   ┌─────────────┐",
  "│···!·······h···└───┘·····≈≈≈·····│",
  "│·······@·················≈≈···$··│",
  "│··[·········)··┌───┐·············│",
  "└───────────────┘   └─────────────┘",
];
const LAMP = { x: 8, y: 2, reach: 24, ink: 0xf0d0a0, floor: 0x4a3820 };
const REMEMBERED = { ink: 0x44547c, floor: 0x0a0e1a };
const THINGS: Readonly<Record<string, Colour>> = {
  "@": THEME.bright,
  h: THEME.danger,
  "!": THEME.good,
  $: THEME.money,
  "≈": 0x4890e0,
  "[": 0x88c0f0,
  ")": 0xc898f0,
};
const SPECTRUM = [0xff5048, 0xf0a040, 0xe8e060, 0x58d878, 0x48c8e0, 0x5878f0, 0xc068e8];
const MEANINGS = [
  span("safe  ", THEME.good),
  span("warning  ", THEME.warning),
  span("danger  ", THEME.danger),
  span("text  ", THEME.text),
  span("dim", THEME.label),
];

export const SAMPLE_SIZE = { width: 35, height: ROOM.length + 2 };

export function drawSample(area: Surface): void {
  for (const [y, row] of ROOM.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const dark = smoothstep(0, LAMP.reach, Math.hypot(x - LAMP.x, 2 * (y - LAMP.y)));
      const ink = THINGS[glyph] ?? mix(LAMP.ink, REMEMBERED.ink, dark);
      if (glyph !== " ") area.put(x, y, glyph, ink, mix(LAMP.floor, REMEMBERED.floor, dark));
    }
  }
  for (let x = 0; x < SAMPLE_SIZE.width; x++) {
    area.put(x, ROOM.length, "━", gradient(SPECTRUM, x / (SAMPLE_SIZE.width - 1)));
  }
  area.writeLine(0, ROOM.length + 1, MEANINGS);
}
