/** Everything that is built into your own ship. */
import { tableOf } from "../../core/tables.ts";
import { FLOOR, LOW, TALL, type Tile } from "../tiles/tile.ts";

const SCREEN = { ...LOW, glyph: "▣", ground: 0x183840 };
const WOOD = 0x603820;

// biome-ignore format: each entry reads best as one or two lines
export const DART_FITTINGS = tableOf<Tile>()({
  outside: { ...TALL, code: " ", name: "outside", glyph: " ", colour: 0x000000 },
  wall: { ...TALL, code: "#", name: "bulkhead", glyph: "#", colour: 0xc8ccd8 },
  canopy: { ...TALL, code: "|", name: "canopy", glyph: "#", colour: 0xa0f4ff, ground: 0x2080a0 },
  floor: { ...FLOOR, code: ".", name: "deck", glyph: "·", colour: 0x8c8c90 },
  line: { ...FLOOR, code: "-", name: "painted line", glyph: "─", colour: 0xe8b848 },
  grating: { ...FLOOR, code: ":", name: "grating", glyph: "∷", colour: 0x787c88, ground: 0x686c78 },
  rug: { ...FLOOR, code: "r", name: "rug", glyph: "·", colour: 0xc07868 },
  door: { ...FLOOR, code: "+", name: "doorway", glyph: "╌", colour: 0xffd898 },
  airlock: { ...LOW, code: "0", name: "airlock", glyph: "Θ", colour: 0x52e8a0,
    glow: { colour: 0x20e080, radius: 6 } },
  suits: { ...LOW, code: "U", name: "vac-suit", glyph: "Å", colour: 0xff9848, ground: 0x202028,
    about: "Vac-suits on their hooks, patched at the knees and elbows." },

  seat: { ...LOW, code: "h", name: "pilot's seat", glyph: "╥", colour: 0xffe0a0, ground: 0xc82818,
    glow: { colour: 0xffa040, radius: 1 } },
  controls: { ...SCREEN, code: "D", name: "controls", colour: 0x70f0ff,
    glow: { colour: 0x10b8e8, radius: 3 } },
  chart: { ...SCREEN, code: "N", name: "chart screen", glyph: "▦", colour: 0x80b8ff,
    glow: { colour: 0x2060f0, radius: 2 } },
  radio: { ...SCREEN, code: "R", name: "beacon receiver", glyph: "∿", colour: 0x88f898,
    glow: { colour: 0x20c050, radius: 2 } },
  ledger: { ...LOW, code: "J", name: "ledger", glyph: "≡", colour: 0xf0e0b8, ground: WOOD },
  charm: { ...LOW, code: "H", name: "charm", glyph: "§", colour: 0xffffff },

  shelf: { ...LOW, code: "S", name: "shelf", glyph: "▁", colour: 0xe0a060, ground: 0x302014 },
  locker: { ...LOW, code: "A", name: "weapons locker", glyph: "╫", colour: 0xb8d8ff, ground: 0x38507c },
  bunk: { ...LOW, code: "b", name: "bunk", glyph: "≈", colour: 0xffffff },
  pillow: { ...LOW, code: "p", name: "bunk", glyph: "▐", colour: 0xb0a898, ground: 0xffffff },
  table: { ...LOW, code: "T", name: "table", glyph: "╤", colour: 0xe0a868, ground: WOOD },
  lamp: { ...LOW, code: "l", name: "table lamp", glyph: "¡", colour: 0xffe8a0, ground: WOOD,
    glow: { colour: 0xffa040, radius: 6 }, about: "You always leave it on, to come back to." },
  stove: { ...LOW, code: "V", name: "stove", glyph: "▦", colour: 0xff9050,
    glow: { colour: 0xff5018, radius: 2 } },
  keepsake: { ...LOW, code: "K", name: "keepsake", glyph: "◊", colour: 0xffffff },

  cabinet: { ...LOW, code: "M", name: "medical cabinet", glyph: "▫", colour: 0x708890, ground: 0x283840 },
  cot: { ...LOW, code: "C", name: "cot", glyph: "▬", colour: 0x80a8b0, ground: 0xb0e0e8,
    about: "The cot is where you wake when a wreck gets the better of you." },
  headrest: { ...LOW, code: "q", name: "cot", glyph: "▐", colour: 0xb0a898, ground: 0xffffff,
    about: "The cot is where you wake when a wreck gets the better of you." },
  monitor: { ...SCREEN, code: "m", name: "monitor", glyph: "∿", colour: 0x78ffc8,
    glow: { colour: 0x20e0a0, radius: 3 }, about: "The monitor finds a pulse, and nothing to mend." },
  basin: { ...LOW, code: "u", name: "basin", glyph: "≈", colour: 0x98d8ff, ground: 0x3070b0,
    about: "The same forty litres, for the thousandth time." },
  plants: { ...LOW, code: "Y", name: "plants", glyph: "♣", colour: 0x78e068, ground: 0x304020 },
  "grow-lamp": { ...LOW, code: "G", name: "grow-lamp", glyph: "¥", colour: 0xffa8f0, ground: 0x304020,
    glow: { colour: 0xe050d0, radius: 4 } },

  bin: { ...LOW, code: "B", name: "ore bin", glyph: "╳", colour: 0xc89860, ground: 0x48341c },

  core: { ...LOW, code: "E", name: "drive", glyph: "◉", colour: 0xfff0c0, ground: 0xff9030,
    glow: { colour: 0xff6820, radius: 9 } },
  casing: { ...LOW, code: "%", name: "drive", glyph: "≡", colour: 0xffb070, ground: 0x885040 },
  pipe: { ...LOW, code: "=", name: "coolant pipe", glyph: "═", colour: 0xd89868,
    about: "Copper pipe, warm enough to dry socks on." },
  pump: { ...LOW, code: "P", name: "pump", glyph: "Ω", colour: 0xd8c8a8,
    about: "The coolant pump knocks on every ninth stroke. It always has." },
  fuel: { ...LOW, code: "F", name: "fuel cells", glyph: "▯", colour: 0x709080, ground: 0x182820 },
  gauge: { ...SCREEN, code: "g", name: "fuel gauge", colour: 0x88f8b0,
    glow: { colour: 0x20d070, radius: 2 } },
  laser: { ...SCREEN, code: "L", name: "laser housing", glyph: "◊", colour: 0x90fff0,
    glow: { colour: 0x10d8c8, radius: 4 } },
  bench: { ...LOW, code: "W", name: "workbench", glyph: "╤", colour: 0xc8b090, ground: WOOD,
    about: "Every tool has its outline painted on the bench. Few are in them." },
  drum: { ...LOW, code: "o", name: "drum", glyph: "●", colour: 0xe06848,
    about: "Drums of hull paint: a lot of white, and a little red." },
});

export type DartFitting = keyof typeof DART_FITTINGS;
