import type { Colour } from "../../../core/colour.ts";
import { namesOf, tableOf } from "../../../core/tables.ts";

/** What a tile is called and how it looks: the part that a world or a people can change. */
export interface Guise {
  name: string;
  glyph: string;
  colour: Colour;
  about?: string;
  /** The colour of the light that it gives. */
  glow?: Colour;
}

export interface StreetTile extends Guise {
  code: string;
  walkable: boolean;
  ground: "wall" | "door" | "open" | "obstacle";
}

const OPEN = { walkable: true, ground: "open", glyph: " ", colour: 0x706860 } as const;
const DOOR = { walkable: true, ground: "door", colour: 0xffdc80 } as const;
const WALL = { walkable: false, ground: "wall", colour: 0xb0a898 } as const;
const THING = { walkable: false, ground: "obstacle" } as const;

/** Every city is made of these. Its world and its people give many of them another guise. */
export const STREETS = tableOf<StreetTile>()({
  wild: { ...OPEN, code: ",", name: "open ground" },
  rough: { ...OPEN, code: ";", name: "rough ground", glyph: "," },
  shore: { ...OPEN, code: "_", name: "black sand", glyph: ".", colour: 0x2e2e3c },
  sea: {
    ...THING,
    code: "~",
    name: "open sea",
    glyph: "≈",
    colour: 0x0c589c,
    about: "The sea runs on to the horizon.",
  },
  boulder: {
    ...THING,
    code: "o",
    name: "boulder",
    glyph: "●",
    colour: 0x988878,
    about: "It was here before the city.",
  },
  growth: { ...THING, code: "^", name: "thicket", glyph: "♣", colour: 0x488848 },

  road: { ...OPEN, code: "/", name: "road", glyph: "·" },
  avenue: { ...OPEN, code: "=", name: "avenue" },
  kerb: { ...OPEN, code: "|", name: "kerb" },
  street: { ...OPEN, code: ".", name: "street" },
  alley: { ...OPEN, code: ":", name: "alley" },
  square: { ...OPEN, code: "-", name: "paved square", glyph: "·" },
  yard: { ...OPEN, code: "'", name: "yard" },
  lawn: { ...OPEN, code: '"', name: "grass", glyph: '"', colour: 0x3f7a3c },
  flowers: { ...OPEN, code: "*", name: "flowers", glyph: "*", colour: 0xf090b8 },
  path: { ...OPEN, code: "`", name: "garden path", glyph: "·" },
  court: {
    ...WALL,
    code: "y",
    name: "private yard",
    glyph: "░",
    about: "A back yard, fenced off from the street.",
  },

  tree: {
    ...THING,
    code: "T",
    name: "tree",
    glyph: "♣",
    colour: 0x4c9c48,
    about: "Its leaves stir overhead.",
  },
  shrub: {
    ...THING,
    code: "%",
    name: "shrub",
    glyph: "♠",
    colour: 0x68b050,
    about: "Somebody keeps it clipped.",
  },
  pond: {
    ...THING,
    code: "w",
    name: "pond",
    glyph: "≈",
    colour: 0x2878a8,
    about: "The bank drops away steeply.",
  },

  wall: {
    ...WALL,
    code: "#",
    name: "city wall",
    glyph: "█",
    about: "The way through is by a gate.",
  },
  tower: {
    ...WALL,
    code: "H",
    name: "tower",
    glyph: "█",
    about: "A lookout leans on the parapet.",
  },
  gate: { ...DOOR, code: "G", name: "gate", glyph: "∙" },
  roof: { ...WALL, code: "B", name: "building", glyph: "▒" },
  door: { ...DOOR, code: "+", name: "open door", glyph: "∩" },
  barred: {
    ...WALL,
    code: "x",
    name: "barred door",
    glyph: "╳",
    colour: 0xc8b8a8,
    about: "The door is barred.",
  },

  field: { ...OPEN, code: "f", name: "landing field", glyph: "·", colour: 0x384458 },
  beacon: {
    ...THING,
    code: "!",
    name: "landing light",
    glyph: "♦",
    colour: 0x90f0ff,
    glow: 0x40b8ff,
    about: "It marks the edge of the field.",
  },
  ship: {
    ...WALL,
    code: "A",
    name: "your ship",
    glyph: "▓",
    about: "The airlock is amidships, on the south side.",
  },
  airlock: { ...DOOR, code: "0", name: "airlock", glyph: "Θ", colour: 0x58f0a8, glow: 0x30e090 },

  lamp: {
    ...THING,
    code: "i",
    name: "street lamp",
    glyph: "¡",
    colour: 0xffe8b0,
    glow: 0xffb060,
    about: "It is lit early.",
  },
  stall: {
    ...THING,
    code: "S",
    name: "market stall",
    glyph: "≡",
    colour: 0xe05848,
    about: "Nothing here that a salvager needs.",
  },
  crates: {
    ...THING,
    code: "c",
    name: "crates",
    glyph: "▪",
    colour: 0xc89858,
    about: "Roped down, and somebody else's.",
  },
  statue: {
    ...THING,
    code: "&",
    name: "statue",
    glyph: "Ω",
    colour: 0xe8e0d0,
    about: "The name has worn off the plinth.",
  },
  monument: { ...THING, code: "M", name: "monument", glyph: "○", colour: 0xe8e0d0 },
});

/** What a hard day makes of a pond. */
export const POND_GUISES = {
  frozen: { name: "frozen pond", about: "The ice would not bear you." },
  dry: { name: "dry pond", about: "The crust is thin, and the mud under it is deep." },
} as const satisfies Record<string, Partial<Guise>>;

export const SHUTTERED_STALL = { name: "shuttered stall", about: "It is shut for the fast." };

export type StreetKind = keyof typeof STREETS;
export type Guises = Partial<Record<StreetKind, Partial<Guise>>>;
export const ALL_STREETS = namesOf(STREETS);
