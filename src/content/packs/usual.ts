/** How classes of item and terrain look in a pack that doesn't say. */
import type { Colour } from "../../core/colour.ts";
import type { ItemClass } from "../vault/rules.ts";
import type { Terrain } from "../vault/terrain.ts";
import { COLOURS } from "./colours.ts";

interface Drawn {
  glyph: string;
  colour: Colour;
}

export const USUAL_CLASSES: Record<ItemClass, Drawn & { noun: string; odds: number }> = {
  prize: { glyph: ",", colour: COLOURS.gold, noun: "", odds: 0 },
  food: { glyph: ":", colour: COLOURS.tan, noun: "", odds: 10 },
  weapon: { glyph: ")", colour: COLOURS.silver, noun: "", odds: 10 },
  projectile: { glyph: "(", colour: COLOURS.tan, noun: "", odds: 10 },
  armour: { glyph: "[", colour: COLOURS.lightblue, noun: "", odds: 10 },
  ring: { glyph: "=", colour: COLOURS.yellow, noun: "ring", odds: 10 },
  stick: { glyph: "/", colour: COLOURS.copper, noun: "wand", odds: 10 },
  potion: { glyph: "!", colour: COLOURS.magenta, noun: "potion", odds: 10 },
  scroll: { glyph: "?", colour: COLOURS.cream, noun: "scroll", odds: 10 },
  gold: { glyph: "*", colour: COLOURS.gold, noun: "", odds: 0 },
};

export const USUAL_TERRAIN: Record<Terrain, Drawn & { name: string }> = {
  rock: { glyph: " ", colour: COLOURS.black, name: "solid rock" },
  floor: { glyph: ".", colour: COLOURS.grey, name: "floor" },
  passage: { glyph: "#", colour: COLOURS.darkgrey, name: "passage" },
  doorway: { glyph: "+", colour: COLOURS.copper, name: "doorway" },
  wallAcross: { glyph: "-", colour: COLOURS.tan, name: "wall" },
  wallDown: { glyph: "|", colour: COLOURS.tan, name: "wall" },
  wall: { glyph: "#", colour: COLOURS.grey, name: "wall" },
  pillar: { glyph: "0", colour: COLOURS.lightgrey, name: "pillar" },
  tree: { glyph: "♣", colour: COLOURS.green, name: "tree" },
  closedDoor: { glyph: "+", colour: COLOURS.copper, name: "closed door" },
  openDoor: { glyph: "'", colour: COLOURS.copper, name: "open door" },
  lava: { glyph: "≈", colour: COLOURS.red, name: "lava" },
  water: { glyph: "∿", colour: COLOURS.blue, name: "deep water" },
  stairs: { glyph: "%", colour: COLOURS.white, name: "staircase" },
  stairsUp: { glyph: "<", colour: COLOURS.white, name: "staircase up" },
  stairsDown: { glyph: ">", colour: COLOURS.white, name: "staircase down" },
  portal: { glyph: "∩", colour: COLOURS.violet, name: "portal" },
};
