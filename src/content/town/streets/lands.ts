import type { Ground } from "../../terrains.ts";
import type { Guises } from "./tiles.ts";

/** A full-grown tree covers this many cells. */
export const CROWN = { width: 4, height: 2 };

/** A world's say in its cities. */
export interface Land {
  /** The share of ordinary blocks left as parks; the gardens have more. */
  parks: number;
  /** The share of a yard under trees. */
  yardTrees: number;
  /** How much of a park's breadth its pond takes. */
  ponds: number;
  /** The share of the wilds under each, where they are thickest. */
  growth: number;
  groves: number;
  boulders: number;
  guises: Guises;
}

export const LANDS: Record<Ground, Land> = {
  desert: {
    parks: 0,
    yardTrees: 0.03,
    ponds: 0.2,
    growth: 0.03,
    groves: 0,
    boulders: 0.012,
    guises: {
      wild: { name: "sand", colour: 0x9c7848 },
      rough: { name: "dune", glyph: "∼", colour: 0xa8844c },
      boulder: { colour: 0xa86848 },
      growth: { name: "cactus", glyph: "ψ", colour: 0x78e068, about: "All spines." },
      lawn: { name: "dry scrub", glyph: ",", colour: 0x6c6c38 },
      flowers: { name: "desert poppies", colour: 0xff9850 },
      tree: { name: "palm", glyph: "¥", colour: 0x5c9c40, about: "Its fronds rattle." },
      shrub: { name: "thorn bush", colour: 0xa8b060 },
      pond: { name: "small cistern", colour: 0x209898, about: "Every drop is counted." },
    },
  },
  ice: {
    parks: 0.03,
    yardTrees: 0.05,
    ponds: 0.42,
    growth: 0.05,
    groves: 0,
    boulders: 0.01,
    guises: {
      wild: { name: "snow", colour: 0x80b0e0 },
      rough: { name: "snowdrift", glyph: "∼", colour: 0x90c0ec },
      boulder: { colour: 0x68748c },
      growth: { name: "ice spire", glyph: "▲", colour: 0xd0f8ff, about: "It rings when touched." },
      lawn: { name: "frost-ferns", colour: 0x4c7c90 },
      flowers: { name: "rime blossom", colour: 0xe0f0ff },
      tree: { name: "glass-pine", glyph: "▲", colour: 0x58b8c0, about: "Its needles chime." },
      shrub: { name: "tall frost-fern", colour: 0xa8e8e8, about: "Brittle as sugar." },
      pond: {
        name: "frozen pond",
        glyph: "╱",
        colour: 0x88c0f0,
        about: "The ice would not bear you.",
      },
    },
  },
  ocean: {
    parks: 0.06,
    yardTrees: 0.08,
    ponds: 0.4,
    growth: 0,
    groves: 0,
    boulders: 0.012,
    guises: {
      road: { name: "causeway" },
      boulder: { name: "sea rock", colour: 0x585864, about: "Slick with weed." },
    },
  },
  jungle: {
    parks: 0.14,
    yardTrees: 0.3,
    ponds: 0.36,
    growth: 0.12,
    groves: 0.11,
    boulders: 0.002,
    guises: {
      wild: { name: "undergrowth", glyph: ",", colour: 0x2c542c },
      rough: { name: "deep undergrowth", glyph: '"', colour: 0x20482c },
      boulder: { name: "mossy boulder", colour: 0x708468 },
      growth: {
        name: "thick trees",
        colour: 0x308440,
        about: "Trunk to trunk, and roped with vines.",
      },
      lawn: { colour: 0x347038 },
      flowers: { name: "orchids", colour: 0xff78d8 },
      tree: { colour: 0x48a444 },
      pond: { colour: 0x207c80 },
    },
  },
  barren: {
    parks: 0.02,
    yardTrees: 0.03,
    ponds: 0,
    growth: 0.025,
    groves: 0,
    boulders: 0.03,
    guises: {
      wild: { name: "grey dust", colour: 0x505664 },
      rough: { name: "scree", glyph: "∙", colour: 0x444a58 },
      boulder: { name: "crag", colour: 0xa0a4b4 },
      growth: {
        name: "crystal",
        glyph: "♦",
        colour: 0xd8b8ff,
        glow: 0x6838c0,
        about: "It holds the light.",
      },
      lawn: { name: "rust lichen", glyph: ",", colour: 0x5c3c2c },
      flowers: { name: "yellow lichen", colour: 0xe8c050 },
      tree: {
        name: "crystal spire",
        glyph: "♦",
        colour: 0xa890e8,
        about: "Grown from a seed, over a century.",
      },
      shrub: {
        name: "crystal cluster",
        glyph: "♦",
        colour: 0x98e8f0,
        about: "Sharp on every side.",
      },
    },
  },
  forge: {
    parks: 0.02,
    yardTrees: 0.05,
    ponds: 0.36,
    growth: 0.014,
    groves: 0,
    boulders: 0.02,
    guises: {
      wild: { name: "ash", colour: 0x484044 },
      rough: { name: "basalt", glyph: "∙", colour: 0x2c2830 },
      boulder: { name: "basalt column", colour: 0x585060 },
      growth: {
        name: "burning vent",
        glyph: "^",
        colour: 0xffd060,
        glow: 0xff4810,
        about: "The heat drives you back.",
      },
      lawn: { name: "ash-moss", glyph: ",", colour: 0x4c5444 },
      flowers: { name: "ember caps", colour: 0xff9048 },
      tree: {
        name: "fungus stalk",
        glyph: "τ",
        colour: 0xb87898,
        about: "Warm, and taller than a house.",
      },
      shrub: {
        name: "young fungus",
        glyph: "τ",
        colour: 0xe0b890,
        about: "It puffs spores at you.",
      },
      pond: {
        name: "pool of lava",
        colour: 0xf05810,
        glow: 0xff4810,
        about: "The heat drives you back.",
      },
    },
  },
};
