/** You, the demons and the weapons, and the light that things give off. */
import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import {
  demonGlyph,
  type MineGlyph,
  WEAPON_SIGNS,
  weaponGlyph,
} from "../../content/mines/glyphs.ts";
import type { Temper } from "../../content/mines/hero.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Box, cellsOf, type Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { CHART } from "../../game/mines/chart.ts";
import type { DemonView, HeroView } from "../../game/mines/view.ts";
import { isUpgrade } from "../../game/mines/wayfinding.ts";
import type { Glow } from "../light.ts";
import { THEME } from "../theme.ts";
import { MEMORY } from "./memory.ts";
import { CELL, type Survey } from "./survey.ts";

export const COMBO_COLOUR = 0xffe040;
export const DAZED_COLOUR = 0x90d8ff;
const HURT_COLOUR = 0xffd850;
const HERO_GROUNDS: Record<Temper, Colour> = {
  calm: 0x1c1208,
  frenzied: 0x300c04,
  berserk: 0x580000,
};
const DEMON_GROUND = 0x14040c;
const BOSS_GROUND = 0xffd060;
const LONGEST_WAKE = 6;

const GLOWS: Readonly<Record<string, Omit<Glow, "x" | "y">>> = {
  [CHART.mushroom]: { colour: 0x70ff50, radius: 1.5, strength: 0.26 },
  [CHART.potion]: { colour: 0x00ffb0, radius: 2, strength: 0.4 },
  [CHART.down]: { colour: 0xffb030, radius: 3, strength: 0.5 },
  [CHART.up]: { colour: 0xb0d0ff, radius: 3, strength: 0.4 },
};

/** White, then yellow under two thirds, then red under one. */
export function healthColour({ health, fullHealth }: HeroView): Colour {
  if (3 * health < fullHealth) return THEME.danger;
  return 3 * health < 2 * fullHealth ? HURT_COLOUR : 0xffffff;
}

export function heroGlyph(hero: HeroView): MineGlyph {
  return { text: `&${WEAPON_SIGNS[hero.wielded]}`, colour: healthColour(hero) };
}

export function glyphOfDemon({ level, alertness }: DemonView): MineGlyph {
  return demonGlyph(level, alertness !== "awake");
}

/** Writes in a cell, on its ground moved `share` of the way to `behind`. */
export function putGlyph(
  map: Surface,
  { x, y }: Point,
  { text, colour }: MineGlyph,
  behind: Colour,
  share: number,
): void {
  for (const [part, glyph] of [...text].entries()) {
    const column = Math.round(x * CELL) + part;
    map.put(column, y, glyph, colour, mix(map.backgroundAt(column, y), behind, share));
  }
}

export function tintCell(map: Surface, { x, y }: Point, colour: Colour, share: number): void {
  for (let part = 0; part < CELL; part++) map.tint(x * CELL + part, y, colour, share);
}

export function putDemon(map: Surface, at: Point, level: number, glyph = demonGlyph(level)): void {
  if (level === BOSS_LEVEL) putGlyph(map, at, { ...glyph, colour: DEMON_GROUND }, BOSS_GROUND, 1);
  else putGlyph(map, at, glyph, DEMON_GROUND, 0.85);
}

/** Of what is in sight among some cells. A demon smoulders more with each level. */
export function glowsIn(survey: Survey, cells: Box): Glow[] {
  const inSight = cellsOf(cells).filter(({ x, y }) => survey.sight.has(x, y));
  const things = inSight.flatMap((cell) => {
    const glow = GLOWS[survey.codeAt(cell.x, cell.y)];
    return glow ? [{ ...cell, ...glow }] : [];
  });
  const demons = survey.view.demons.map(({ x, y, level, alertness }) => ({
    x,
    y,
    colour: mix(demonGlyph(level).colour, 0xff2000, level / (BOSS_LEVEL + 2)),
    radius: 1.2 + level * (level === BOSS_LEVEL ? 0.7 : 0.3),
    strength: (0.2 + 0.08 * level) * (alertness === "awake" ? 1 : 0.5),
  }));
  return [...things, ...demons];
}

/** One that is no better than yours is dull. */
export function paintWeapons(map: Surface, { view, sight }: Survey): void {
  for (const lying of view.weapons) {
    const { text, colour } = weaponGlyph(lying.weapon, lying.quality);
    const dullness = (isUpgrade(view, lying) ? 0 : 0.5) + (sight.has(lying.x, lying.y) ? 0 : 0.2);
    const glyph = { text, colour: mix(colour, MEMORY.own.wall, dullness) };
    putGlyph(map, lying, glyph, 0x081428, 0.8);
  }
}

/** A sword's charge leaves a wake, a cell for each step of it. */
export function paintWake(map: Surface, { x, y, heading, charge }: HeroView): void {
  if (!heading) return;
  for (let back = 1; back <= Math.min(charge, LONGEST_WAKE); back++) {
    const share = 0.3 * (1 - back / (LONGEST_WAKE + 1));
    tintCell(map, { x: x - heading.x * back, y: y - heading.y * back }, COMBO_COLOUR, share);
  }
}

export function paintDemon(map: Surface, demon: DemonView): void {
  const glyph = glyphOfDemon(demon);
  if (demon.knocked > 0) putGlyph(map, demon, { ...glyph, colour: THEME.space }, DAZED_COLOUR, 1);
  else putDemon(map, demon, demon.level, glyph);
}

export function paintHero(map: Surface, hero: HeroView): void {
  const glyph = hero.health > 0 ? heroGlyph(hero) : { text: "&_", colour: THEME.danger };
  putGlyph(map, hero, glyph, HERO_GROUNDS[hero.temper], 0.92);
}
