/** How each people makes a ship a home. */
import type { Colour } from "../../core/colour.ts";
import type { People } from "../peoples.ts";

interface Ornament {
  glyph: string;
  colour: Colour;
  about: string;
}

export interface Home {
  /** Of the rug and the blanket. `weave` repeats along them. */
  cloth: { ground: Colour; thread: Colour; weave: string };
  /** Stands in the quarters, and lights them a little. */
  keepsake: Ornament;
  /** Hangs in the cockpit. */
  charm: Ornament;
  bunk: string;
  table: string;
  stove: string;
  plants: string;
}

// biome-ignore format: each ornament reads best as two lines
export const HOMES: Readonly<Record<People, Home>> = {
  qaari: {
    cloth: { ground: 0x1c8888, thread: 0xf0d898, weave: "◇·" },
    keepsake: { glyph: "≈", colour: 0x48d8e8,
      about: "Water from your mother's well. It is counted, and never drunk." },
    charm: { glyph: "☼", colour: 0xf0c860,
      about: "A brass star-dial, still set for the sky at home." },
    bunk: "Your bunk. The blanket is woven with the stars of your birth.",
    table: "Two cups are laid, in case of a thirsty stranger.",
    stove: "Salt tea, kept just under the boil.",
    plants: "Mint and a dwarf date palm, watered by the drop.",
  },
  cant: {
    cloth: { ground: 0xa03820, thread: 0xffb050, weave: "╱╲" },
    keepsake: { glyph: "▲", colour: 0xff8838,
      about: "A coal from your congregation's furnace. It has never gone out." },
    charm: { glyph: "♪", colour: 0xffb870,
      about: "A tuning fork, pitched to the drives. They are a shade flat." },
    bunk: "Your bunk. You can't sleep unless you can hear an engine.",
    table: "A hymnal lies open, black with thumbprints.",
    stove: "Pepper stew. The pot has not been empty in six years.",
    plants: "Fire-peppers, and a tray of ash-moss for burns.",
  },
  "high-house": {
    cloth: { ground: 0x583898, thread: 0xe8c068, weave: "◆·" },
    keepsake: { glyph: "¡", colour: 0xd8b0ff,
      about: "A candle for each ancestor who would be ashamed of this trade." },
    charm: { glyph: "†", colour: 0xe0e4f0,
      about: "Your grandmother's duelling dagger. She came second only once." },
    bunk: "Your bunk. The sheets carry a crest, and have been turned twice.",
    table: "The last of the family silver, laid for one.",
    stove: "Clear broth. One keeps up standards.",
    plants: "A cutting of the family rose, older than the ship.",
  },
  drift: {
    cloth: { ground: 0x587830, thread: 0xe8b860, weave: "┼╌╌" },
    keepsake: { glyph: "◍", colour: 0xb8e860,
      about: "Jars of glow-kelp, from the hull that you were born in." },
    charm: { glyph: "§", colour: 0xe0b880,
      about: "A string of washers, one from every ship that you have slept on." },
    bunk: "Your bunk. The quilt was three flight suits and a flag.",
    table: "Half a valve, and a game of bolts that you are losing to yourself.",
    stove: "Noodles, on a stove that used to be a thruster.",
    plants: "Beans, climbing a length of dead cable.",
  },
};
