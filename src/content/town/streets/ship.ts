import type { Colour } from "../../../core/colour.ts";

/** Your ship on the ground, nose to the east: a letter for each half of a cell. */
export const PARKED_SHIP = {
  pixels: [
    "RRR                    ",
    " RRRR                  ",
    "  RWWWW                ",
    "  WWWWWWWWW            ",
    " eeWWWWWWWWWWWWW       ",
    "eeelllllllllCCCCWWWW   ",
    "  elllllllllcccccllllll",
    "eeewwwwwwwwwccccwwww   ",
    " eewwwwwwwwwwwww       ",
    "  ssssssssss           ",
    "  rssss                ",
    " rrrr                  ",
    "rrr                    ",
    "                       ",
  ],
  inks: {
    W: 0xffffff,
    l: 0xe8ecf4,
    w: 0xb8c4dc,
    s: 0x8c9cbc,
    C: 0xa0f0ff,
    c: 0x28b8f0,
    R: 0xf86040,
    r: 0xc04030,
    e: 0x586078,
  } as Record<string, Colour>,
  /** In cells from its top left. */
  airlock: { x: 10, y: 4 },
} as const;
