import type { Colour } from "../../../core/colour.ts";
import type { Weights } from "../../../core/dice.ts";
import type { People } from "../../peoples.ts";
import type { Guises } from "./tiles.ts";

export type RoofForm =
  "gable" | "hip" | "terrace" | "dome" | "sawtooth" | "vault" | "patchwork" | "glass";

/** How a people builds. */
export interface Masonry {
  /** The share of streets that run true to the compass. */
  order: number;
  /** How far the wall strays from a ring. */
  sprawl: number;
  paving: Colour;
  /** Of city walls, and of the fronts of buildings. */
  stone: Colour;
  plaster: Colour;
  /** Gilding and trim. */
  accent: Colour;
  /** Roofs: ordinary ones, those of the poor and the works, and those of the rich. */
  roofs: Record<"common" | "mean" | "grand", readonly Colour[]>;
  forms: Weights<RoofForm>;
  /** Of the palace and the temple. */
  greatForm: RoofForm;
  /** The grain of a pitched roof, and of a street. */
  tiling: string;
  cobbles: string;
  window: string;
  /** A kerb's glyphs: along, down, then the corners from the top left, clockwise. */
  kerbs: string;
  guises: Guises;
}

export const MASONRY: Record<People, Masonry> = {
  qaari: {
    order: 0.45,
    sprawl: 0.19,
    paving: 0x4c3c34,
    stone: 0xd0a870,
    plaster: 0xc89060,
    accent: 0x30c8b8,
    roofs: {
      common: [0xe0c090, 0xd8a870, 0xe8d4b0, 0xd09868],
      mean: [0xb88c60, 0xc09c70, 0xb07c58],
      grand: [0xf0e4cc, 0xe8d8b8],
    },
    forms: { terrace: 5, dome: 3, vault: 1 },
    greatForm: "terrace",
    tiling: " ",
    cobbles: "·",
    window: "▪",
    kerbs: "─│╭╮╯╰",
    guises: {
      kerb: { name: "water channel", colour: 0x48d0d0 },
      lamp: { name: "oil lantern" },
      crates: {
        name: "water jars",
        glyph: "δ",
        colour: 0xe09860,
        about: "Sealed, and tallied in chalk.",
      },
      statue: { name: "gnomon", glyph: "Λ", about: "Its shadow is read every noon." },
      monument: {
        name: "cistern",
        glyph: "≈",
        colour: 0x20a8b0,
        about: "The level is cut into the stone, day by day.",
      },
    },
  },
  cant: {
    order: 0.7,
    sprawl: 0.2,
    paving: 0x202c38,
    stone: 0xa88c7c,
    plaster: 0xb87060,
    accent: 0xe89040,
    roofs: {
      common: [0xb85838, 0x9c5040, 0x8894ac, 0xc07040],
      mean: [0xa88070, 0x8c94a8, 0xb06844],
      grand: [0xd88848, 0x58a890],
    },
    forms: { gable: 5, vault: 2, sawtooth: 1 },
    greatForm: "gable",
    tiling: "│",
    cobbles: "∙",
    window: "▪",
    kerbs: "═║╔╗╝╚",
    guises: {
      kerb: { name: "pipework", colour: 0xc07840 },
      lamp: {
        name: "gas flare",
        colour: 0xffc070,
        glow: 0xe0a048,
        about: "It has never been let go out.",
      },
      crates: { name: "coke bins", colour: 0x9890a0, about: "A week's feed for the fires." },
      statue: { name: "hymn pipe", glyph: "¶", colour: 0xf0b070, about: "It hums one low note." },
      monument: {
        name: "furnace",
        glyph: "^",
        colour: 0xff7820,
        glow: 0xff5818,
        about: "Lit by the founders, and fed ever since.",
      },
    },
  },
  "high-house": {
    order: 0.6,
    sprawl: 0.15,
    paving: 0x3e3e50,
    stone: 0xc4c0cc,
    plaster: 0xd0c0b0,
    accent: 0xf0c850,
    roofs: {
      common: [0x6880c0, 0x8878b8, 0x7890b8, 0xb87078],
      mean: [0x8c94b4, 0xa490ac, 0xac8c80],
      grand: [0x9070d8, 0x5880e0],
    },
    forms: { hip: 5, gable: 2 },
    greatForm: "hip",
    tiling: "─",
    cobbles: "·",
    window: "▪",
    kerbs: "─│┌┐┘└",
    guises: {
      kerb: { name: "brass inlay", colour: 0xc0a458 },
      lamp: { name: "crystal lamp", glow: 0xffc078 },
      crates: { name: "wine casks", glyph: "◘", about: "Each is branded with a crest." },
      statue: { about: "Somebody's ancestor, sword drawn." },
      monument: {
        name: "fountain",
        glyph: "°",
        colour: 0x4898e0,
        about: "The spray carries the giver's name further than the plaque does.",
      },
    },
  },
  drift: {
    order: 0.25,
    sprawl: 0.25,
    paving: 0x323438,
    stone: 0xa4b8bc,
    plaster: 0x70c0b0,
    accent: 0x98b858,
    roofs: {
      common: [0xb87040, 0x60989c, 0xa0a8a8, 0xb8a850, 0x80985c],
      mean: [0xb07448, 0x84a4a8, 0xa89c60],
      grand: [0xd0d4d0, 0xd88048, 0x68b0c0],
    },
    forms: { patchwork: 5, vault: 3, gable: 1 },
    greatForm: "vault",
    tiling: "║",
    cobbles: ".",
    window: "•",
    kerbs: "╌╎╭╮╯╰",
    guises: {
      kerb: { name: "power cable", colour: 0xa0b048 },
      lamp: {
        name: "salvaged floodlight",
        colour: 0xf0ffd0,
        glow: 0xe0d078,
        about: "It came off a docking arm.",
      },
      crates: { name: "scrap", glyph: "¤", colour: 0xd08850, about: "Sorted, and spoken for." },
      statue: { name: "old antenna", glyph: "Ψ", about: "Still listening for ships." },
      monument: {
        name: "scrap heap",
        glyph: "¤",
        colour: 0xb87040,
        about: "What is left of the ships that they came in.",
      },
    },
  },
};
