import type { Colour } from "../../../core/colour.ts";
import type { People } from "../../peoples.ts";
import type { Material } from "./tile.ts";
import type { IndoorKind } from "./tiles.ts";

/** Floors for living on, for working on and for show. */
export type Flooring = "homely" | "rough" | "fine" | "wet";
export type Pattern = "boards" | "flags" | "bricks" | "chequer" | "mosaic" | "plates";

export interface Floor {
  pattern: Pattern;
  tones: readonly [Colour, Colour];
}

/** How a people builds and furnishes. */
export interface Style {
  materials: Record<Exclude<Material, "cloth">, Colour>;
  dyes: readonly Colour[];
  /** The glyphs are by which neighbours are joined. */
  wall: { glyphs: string; line: Colour; fill: Colour };
  floors: Record<Flooring, Floor>;
  /** The figures woven into the border of a rug, and into its field. */
  weave: { border: string; field: string };
  /** What stands for `*` and for `&` in a stamp. */
  keepsake: IndoorKind;
  centrepiece: IndoorKind;
}

function floor(pattern: Pattern, first: Colour, second: Colour): Floor {
  return { pattern, tones: [first, second] };
}

// biome-ignore format: a table reads best with an entry to a line
export const STYLES: Record<People, Style> = {
  qaari: {
    materials: { wood: 0xb88448, darkWood: 0x7c5028, stone: 0xe0c898, darkStone: 0x786040, trim: 0xf0d090, flame: 0xffc880 },
    dyes: [0x147870, 0x283c88, 0x983820],
    wall: { glyphs: "▪│─╰││╭├─╯─┴╮┤┬┼", line: 0xf0d8a0, fill: 0x3c2c18 },
    floors: { homely: floor("bricks", 0x6c4430, 0x603a28), rough: floor("flags", 0x584834, 0x4c3e2c), fine: floor("mosaic", 0x605038, 0x284c4c), wet: floor("mosaic", 0x30585c, 0x284458) },
    weave: { border: "◇", field: "✧" },
    keepsake: "water-jar",
    centrepiece: "cistern",
  },
  cant: {
    materials: { wood: 0xa87850, darkWood: 0x704830, stone: 0xb07860, darkStone: 0x684438, trim: 0xf0a050, flame: 0xffa050 },
    dyes: [0x8c2014, 0x8c4c10, 0x284868],
    wall: { glyphs: "▪║═╚║║╔╠═╝═╩╗╣╦╬", line: 0xf09858, fill: 0x28120c },
    floors: { homely: floor("boards", 0x543828, 0x442c20), rough: floor("plates", 0x4c4444, 0x40383a), fine: floor("bricks", 0x543030, 0x3c2628), wet: floor("chequer", 0x484448, 0x383840) },
    weave: { border: "▴", field: "∙" },
    keepsake: "ember",
    centrepiece: "furnace",
  },
  "high-house": {
    materials: { wood: 0xb87844, darkWood: 0x7c4028, stone: 0xe0dcec, darkStone: 0x686480, trim: 0xf0d078, flame: 0xffd8a0 },
    dyes: [0x58288c, 0x881c38, 0x203c88],
    wall: { glyphs: "▪┃━┗┃┃┏┣━┛━┻┓┫┳╋", line: 0xf8f0ff, fill: 0x242038 },
    floors: { homely: floor("boards", 0x684428, 0x543420), rough: floor("flags", 0x544e50, 0x484246), fine: floor("chequer", 0x605460, 0x483c4c), wet: floor("chequer", 0x506078, 0x3c4860) },
    weave: { border: "◆", field: "+" },
    keepsake: "bust",
    centrepiece: "fountain",
  },
  drift: {
    materials: { wood: 0xa89058, darkWood: 0x68603c, stone: 0xa0b0a8, darkStone: 0x485450, trim: 0xd8d878, flame: 0xffc880 },
    dyes: [0x4c6820, 0x984c1c, 0x285c70, 0x784060],
    wall: { glyphs: "▪╏╍┗╏╏┏┣╍┛╍┻┓┫┳╋", line: 0xc8d8a0, fill: 0x182018 },
    floors: { homely: floor("boards", 0x584430, 0x443c30), rough: floor("plates", 0x40483e, 0x544434), fine: floor("plates", 0x34484c, 0x48482c), wet: floor("bricks", 0x485448, 0x3c4840) },
    weave: { border: "╳", field: "▫" },
    keepsake: "cabin-light",
    centrepiece: "drive",
  },
};
