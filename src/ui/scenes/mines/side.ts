/** The panel beside a mine. */
import { COMBO_COLOUR, healthColour } from "../../../art/mines/figures.ts";
import { CELL, type Survey } from "../../../art/mines/survey.ts";
import { THEME } from "../../../art/theme.ts";
import { MINE_GLYPHS } from "../../../content/mines/glyphs.ts";
import { armName, MINE_WEAPONS } from "../../../content/mines/weapons.ts";
import { mix } from "../../../core/colour.ts";
import { samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, counted, rangeText } from "../../../core/words.ts";
import { CHART } from "../../../game/mines/chart.ts";
import { damageOf } from "../../../game/mines/damage.ts";
import type { HeroView } from "../../../game/mines/view.ts";
import { DEEPEST } from "../../../world/mine/types.ts";
import type { Sight } from "../../turns/place.ts";
import { bearing, type Row, writeRows } from "../../turns/sights.ts";
import { asLine, type Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { glyphLabel } from "../../words/mines-names.ts";
import { TEMPER_COLOURS } from "./bar.ts";
import { sightsIn } from "./describe.ts";
import { weaponKey } from "./keys.ts";

/** The share of the mood's bar that comes before berserk. */
const BERSERK_MARK = 0.85;

export function writeMineSide(frame: Frame, survey: Survey, aside?: (side: Column) => void): void {
  const { side, isCramped } = frame;
  const { view, stratum } = survey;
  const gap = () => side.gap(isCramped ? 0 : 1);
  const depth = `${view.path.length + 1} of ${DEEPEST}`;
  const name = [span(view.mine.name.toUpperCase(), THEME.bright)];
  if (isCramped) side.line(name);
  else side.paragraph(name);
  side.pair([span(stratum.name.replace("The ", ""), mix(stratum.ore, THEME.text, 0.4))], depth);
  gap();
  if (!isCramped) side.heading(view.name);
  writeCondition(side, view.hero);
  if (aside) {
    side.gap();
    aside(side);
    return;
  }
  gap();
  writeWeapons(side, view.hero, isCramped);
  gap();
  writeBlow(side, view.hero);
  gap();
  writeSights(side, survey);
}

function writeCondition(side: Column, hero: HeroView): void {
  side.pair("Health", [span(`${hero.health} of ${hero.fullHealth}`, healthColour(hero))]);
  side.bar(hero.health / hero.fullHealth, THEME.danger);
  side.pair("Mood", [
    span(`${capitalised(hero.temper)} ${hero.mood}`, TEMPER_COLOURS[hero.temper]),
  ]);
  side.line(moodBar(hero, side.width));
}

/** With a notch at each threshold. */
function moodBar({ mood, frenzyAt, berserkAt }: HeroView, width: number): Line {
  const columnOf = (amount: number) => Math.ceil((amount / berserkAt) * BERSERK_MARK * width);
  const [filled, frenzy, berserk] = [columnOf(mood), columnOf(frenzyAt), columnOf(berserkAt)];
  return Array.from({ length: width }, (_, index) => {
    const column = index + 1;
    const heated = column >= berserk ? THEME.danger : THEME.warning;
    const colour = column >= frenzy ? heated : THEME.text;
    if (column === frenzy || column === berserk) {
      const isReached = mood >= (column === berserk ? berserkAt : frenzyAt);
      return span(isReached ? "◆" : "◇", colour);
    }
    return column <= filled ? span("━", colour) : span("─", THEME.rule);
  });
}

function writeWeapons(side: Column, hero: HeroView, isCramped: boolean): void {
  side.heading("Weapons");
  for (const weapon of MINE_WEAPONS) {
    const quality = hero.weapons[weapon];
    const key = weaponKey(weapon);
    if (quality === undefined) {
      if (!isCramped) side.line([span(`${key} no ${weapon}`, THEME.faint)]);
      continue;
    }
    const isHeld = weapon === hero.wielded;
    const name = armName({ weapon, quality }).replace("warhammer", "hammer");
    const ink = isHeld ? THEME.bright : THEME.label;
    const label = [span(`${isHeld ? "▸" : key} `, THEME.key), span(name, ink)];
    side.pair(label, [span(rangeText(damageOf(hero, weapon)), ink)]);
  }
}

/** The sum behind the damage of the weapon in hand. */
function writeBlow(side: Column, hero: HeroView): void {
  const { min, max, quality, charge, temper, isFuzzy } = damageOf(hero);
  const bonus = quality + charge + temper;
  const roll = rangeText({ min: min - bonus, max: max - bonus });
  const add = (label: string, amount: number, colour: number) => {
    if (amount > 0) side.pair([span(label, colour)], [span(`+${amount}`, colour)]);
  };
  side.heading("Next blow");
  side.pair(isFuzzy ? [span("Fuzzy roll", THEME.warning)] : `Level ${hero.level} roll`, roll);
  add("Quality", quality, THEME.label);
  add(capitalised(hero.temper), temper, TEMPER_COLOURS[hero.temper]);
  const way = hero.heading ? bearing({ x: 0, y: 0 }, hero.heading).at(-1)?.text : "";
  add(`Charge #${hero.charge} ${way}`, charge, COMBO_COLOUR);
}

/** Without what is underfoot, and with one row for all the mushrooms. */
function briefly(survey: Survey): Sight[] {
  const sights = sightsIn(survey).filter(({ at }) => !samePoint(at, survey.view.hero));
  const isMushroom = ({ at, note }: Sight) => !note && survey.codeAt(at.x, at.y) === CHART.mushroom;
  const [nearest, ...others] = sights.filter(isMushroom);
  if (!nearest || others.length === 0) return sights;
  const label = glyphLabel(MINE_GLYPHS.mushroom, counted(others.length + 1, "mushroom"));
  return [...sights.filter((sight) => !isMushroom(sight)), { ...nearest, label }];
}

function writeSights(side: Column, survey: Survey): void {
  const sights = briefly(survey);
  if (sights.length === 0 || side.rowsLeft < 2) return;
  side.heading("In sight");
  const rows = sights.map(
    ({ at, label, note }): Row => [
      label,
      note ? asLine(note, THEME.label) : bearing(survey.view.hero, at, CELL),
    ],
  );
  writeRows(side, rows, side.rowsLeft);
}
