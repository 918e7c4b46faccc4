/** What the help says, as paragraphs. */
import { COMBO_COLOUR } from "../../../art/mines/figures.ts";
import { THEME } from "../../../art/theme.ts";
import { BOSS_LEVEL, demonKind } from "../../../content/mines/demons.ts";
import {
  demonGlyph,
  MINE_GLYPHS,
  type MineGlyph,
  WEAPON_SIGNS,
  weaponGlyph,
} from "../../../content/mines/glyphs.ts";
import { MOOD, TEMPER_BONUS } from "../../../content/mines/hero.ts";
import { MINE_WEAPONS, type MineWeapon, QUALITIES } from "../../../content/mines/weapons.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import { capitalised, listed, rangeText } from "../../../core/words.ts";
import { damageOf, demonDamage } from "../../../game/mines/damage.ts";
import type { HeroView } from "../../../game/mines/view.ts";
import { armLabel, glyphLabel } from "../../words/mines-names.ts";
import { weaponKey } from "./keys.ts";

/** Lays out a list. */
type SetOut = (rows: Line[]) => Line[];

export const WIDTH = 72;

const MOVES: Record<MineWeapon, string> = {
  sword: "Walk straight at a demon. Each step after the first adds twice your level to the blow.",
  axe: "A kill whirls on through everything round you, at double, then four times, and so on.",
  spear: "A kill carries you forward into the next in line, doubling with each one.",
  warhammer: "A blow may drive a demon back. If it hits anything, it is knocked out for a while.",
};

export const PAGES = {
  symbols: { title: "What you see", write: symbolsPage },
  footwork: { title: "Footwork", write: footworkPage },
  demons: { title: "Mood and demons", write: demonsPage },
};

export function weaponsPage(hero: HeroView): Line[] {
  const entries = MINE_WEAPONS.flatMap((weapon): Line[] => {
    const quality = hero.weapons[weapon];
    const key = span(`${weaponKey(weapon)} `, THEME.key);
    if (quality === undefined) return [[key, span(`No ${weapon} yet.`, THEME.label)], []];
    const damage = rangeText(damageOf({ ...hero, charge: 0, wasHit: false }, weapon));
    const held = span(weapon === hero.wielded ? ", in hand" : "", THEME.good);
    const name = [key, ...armLabel({ weapon, quality }, THEME.bright)];
    return [[...name, span(`, damage ${damage}`, THEME.text), held], prose(MOVES[weapon]), []];
  });
  return entries.slice(0, -1);
}

function prose(text: string): Line {
  return [span(text, THEME.text)];
}

function padded(line: Line, width: number): Line {
  return [...line, span(" ".repeat(Math.max(1, width - lineWidth(line))), THEME.text)];
}

export function inTwoColumns(rows: readonly Line[]): Line[] {
  const half = Math.ceil(rows.length / 2);
  return rows
    .slice(0, half)
    .map((row, index) => [...padded(row, WIDTH / 2), ...(rows[half + index] ?? [])]);
}

function symbolsPage(setOut: SetOut): Line[] {
  const legend: [MineGlyph, string][] = [
    [{ text: `&${WEAPON_SIGNS.sword}`, colour: THEME.bright }, "you, holding a sword"],
    [demonGlyph(3), "a demon of level 3"],
    [demonGlyph(3, true), "one that is only just waking"],
    [demonGlyph(BOSS_LEVEL), `${demonKind(BOSS_LEVEL).name}: kill him to win`],
    [MINE_GLYPHS.potion, "a potion: heals every wound"],
    [MINE_GLYPHS.mushroom, "a mushroom: 1 HP as you rest"],
    [MINE_GLYPHS.door, "a door"],
    [MINE_GLYPHS.down, "a stair down"],
    [MINE_GLYPHS.up, "the stair up"],
    ...MINE_WEAPONS.map((weapon, quality): [MineGlyph, string] => [
      weaponGlyph(weapon, quality),
      `${QUALITIES[quality]} ${weapon}`,
    ]),
    [{ text: ", ", colour: THEME.label }, "floor from an ancestor's map"],
  ];
  return [
    ...setOut(legend.map(([glyph, name]) => glyphLabel(glyph, name))),
    [],
    prose(
      "The top bar has your level, health, experience, potions, mushrooms, the round, and your mood with the marks for frenzy and berserk.",
    ),
    [],
    prose(
      "Walk into things to use them. Two stairs go down from each floor, to different floors. Death is final, but heirs keep your maps.",
    ),
  ];
}

function footworkPage(): Line[] {
  return [
    ...MINE_WEAPONS.map((weapon) => [
      span(`${capitalised(weapon)}. `, COMBO_COLOUR),
      ...prose(MOVES[weapon]),
    ]),
    [],
    prose(
      "A whirl or a spear charge multiplies experience as well. Just after you are hit, an axe or a warhammer is fuzzy and rolls half as much, unless your blood is up.",
    ),
    [],
    prose(`Qualities, from 0: ${listed(QUALITIES)}.`),
  ];
}

function demonsPage(setOut: SetOut): Line[] {
  const demons = Array.from({ length: BOSS_LEVEL }, (_, index) => {
    const { name, health } = demonKind(index + 1);
    const figures = `${String(health).padStart(3)} HP ${rangeText(demonDamage(index + 1))}`;
    return [...padded(glyphLabel(demonGlyph(index + 1), name), 18), span(figures, THEME.label)];
  });
  return [
    prose(
      `Mood gains ${MOOD.wound} for a wound and ${MOOD.kill} for a kill, and more when you are badly hurt. Time, rest and potions cool it. Frenzy adds ${TEMPER_BONUS.frenzied} damage for each of your levels. Berserk adds ${TEMPER_BONUS.berserk}, but you can't drink.`,
    ),
    [],
    ...setOut(demons),
    [],
    prose(
      "From level 6 they fly, and strike diagonally. They race you for the mushrooms that the dead drop: one heals a demon, or makes it grow, or lets it call another.",
    ),
  ];
}
