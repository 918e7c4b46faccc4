import { TRADERS_SIGN } from "../../content/fairs.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Surface } from "../../core/surface.ts";
import type { Fixture } from "../../game/town/fixtures.ts";

const BOARD_SIGN = { glyph: "§", colour: 0xff9ad0 };
const POSTS = 0xa87040;
const CANVAS = 0xf8f0e0;

export function fixtureSign({ kind }: Fixture): { glyph: string; colour: Colour } {
  return kind === "board" ? BOARD_SIGN : TRADERS_SIGN;
}

/** A board hangs between two posts, and a trader sits under a striped canopy. */
export function paintFixture(map: Surface, fixture: Fixture): void {
  const { x, y, kind } = fixture;
  const { glyph, colour } = fixtureSign(fixture);
  const over = (across: number, down: number, block: string, ink: Colour) =>
    map.put(x + across, y + down, block, ink, map.backgroundAt(x + across, y + down));
  if (kind === "board") {
    over(-1, 0, "▐", POSTS);
    over(1, 0, "▌", POSTS);
  } else {
    for (const across of [-1, 0, 1]) over(across, -1, "▄", across ? mix(colour, 0, 0.3) : CANVAS);
  }
  map.put(x, y, glyph, scale(colour, 0.12), colour);
}
