/** Which sprites make up each cell of a dungeon, and their pixels in each environment. */
import { DOOR, type Environment, POINT, WALL } from "../../content/dungeons.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { EIGHT_WAYS } from "../../core/geometry.ts";
import { kindOf, tilesOf } from "../../world/dungeon/layout.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import { DRAWINGS, LOCAL_DRAWINGS } from "./drawings.ts";
import { PALETTES, type Palette } from "./palettes.ts";

export { PALETTES };

export const SPRITE_SIDE = 8;

export type Sprite = keyof typeof DRAWINGS | keyof (typeof LOCAL_DRAWINGS)[Environment];

export interface Ink {
  colour: Colour;
  opacity: number;
}

const LIGHT = 0xfff8e8;
const BRASS = 0xe8b850;

/** One floor in this many has litter on it, and one in this many is worn. */
const LITTER_RARITY = 11;
const WEAR_RARITY = 5;

function inksOf({ deep, grain, wall, floor, litter, door, point }: Palette): Record<string, Ink> {
  const ink = (colour: Colour, opacity = 1) => ({ colour, opacity });
  const lit = (colour: Colour, share: number) => ink(mix(colour, LIGHT, share));
  const dim = (colour: Colour, share: number) => ink(mix(colour, deep, share));
  return {
    o: ink(deep),
    O: ink(grain),
    k: ink(mix(deep, 0, 0.4)),
    s: ink(deep, 0.28),
    W: lit(wall, 0.2),
    w: ink(wall),
    v: dim(wall, 0.3),
    u: dim(wall, 0.6),
    F: lit(floor, 0.16),
    f: ink(floor),
    g: dim(floor, 0.14),
    l: ink(litter),
    D: lit(door, 0.25),
    d: ink(door),
    e: dim(door, 0.4),
    m: ink(BRASS),
    M: ink(LIGHT),
    P: lit(point, 0.5),
    p: ink(point),
    q: dim(point, 0.35),
    h: ink(mix(point, LIGHT, 0.4), 0.22),
  };
}

/** A sprite's rows of pixels. A clear pixel has no ink. */
export function pixelsOf(sprite: Sprite, environment: Environment): (Ink | undefined)[][] {
  const inks = inksOf(PALETTES[environment]);
  const drawing = { ...DRAWINGS, ...LOCAL_DRAWINGS[environment] }[sprite];
  return drawing.split(" ").map((row) => [...row].map((letter) => inks[letter]));
}

/** Sprites laid one over another, as a square of colours in reading order. */
export function flattened(sprites: readonly Sprite[], environment: Environment): Colour[] {
  const colours = new Array<Colour>(SPRITE_SIDE * SPRITE_SIDE).fill(PALETTES[environment].deep);
  for (const sprite of sprites) {
    for (const [at, ink] of pixelsOf(sprite, environment).flat().entries()) {
      if (ink) colours[at] = mix(colours[at] ?? 0, ink.colour, ink.opacity);
    }
  }
  return colours;
}

/** Gives the sprites of any cell, lowest first. */
export function spritesOf(dungeon: Dungeon): (x: number, y: number) => Sprite[] {
  const tileAt = tilesOf(dungeon);
  const isNatural = dungeon.structure === "cavern";
  const isWall = (x: number, y: number) => tileAt(x, y) === WALL;
  const isDeep = (x: number, y: number) =>
    isWall(x, y) && EIGHT_WAYS.every((step) => isWall(x + step.x, y + step.y));
  const isBuilt = (x: number, y: number) => isWall(x, y) && !isDeep(x, y);

  function wall(x: number, y: number): Sprite[] {
    const stone = isNatural ? "rock" : "masonry";
    const sprites: Sprite[] = [isWall(x, y + 1) ? stone : `${stone}Face`];
    if (!isBuilt(x - 1, y)) sprites.push("leftEdge");
    if (!isBuilt(x + 1, y)) sprites.push("rightEdge");
    if (!isBuilt(x, y - 1)) sprites.push("topEdge");
    if (isDeep(x, y + 1)) sprites.push("bottomEdge");
    return sprites;
  }

  function ground(x: number, y: number): Sprite[] {
    const [sound, worn]: [Sprite, Sprite] = isNatural ? ["earth", "gravel"] : ["paving", "cracked"];
    const sprites: Sprite[] = [scatterAt(x, y) % WEAR_RARITY === 0 ? worn : sound];
    if (isWall(x, y - 1)) sprites.push("topShade");
    if (isWall(x - 1, y)) sprites.push("leftShade");
    return sprites;
  }

  function contents(x: number, y: number): Sprite[] {
    const tile = tileAt(x, y);
    if (tile === POINT) return ["glow", "point"];
    if (tile === DOOR) return [isWall(x, y - 1) && isWall(x, y + 1) ? "sideDoor" : "door"];
    if (kindOf(tile) === "other") return ["other"];
    if (scatterAt(y, x) % LITTER_RARITY !== 0) return [];
    return [scatterAt(x, y) % 3 === 0 ? "remains" : "litter"];
  }

  return (x, y) => {
    if (isDeep(x, y)) return [scatterAt(x, y) % 2 === 0 ? "deep" : "deeper"];
    return isWall(x, y) ? wall(x, y) : [...ground(x, y), ...contents(x, y)];
  };
}

/** A number that looks random, and depends only on the place: hiding a secret changes nothing else. */
function scatterAt(x: number, y: number): number {
  const mixed = Math.imul(x + 17, 0x9e3779b1) ^ Math.imul(y + 31, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
}
