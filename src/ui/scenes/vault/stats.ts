/** The hero's figures, on a screen of panels. */
import { THEME } from "../../../art/theme.ts";
import { healthColour } from "../../../art/vault/figures.ts";
import { rollText } from "../../../content/vault/rolls.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import type { HeroView, VaultView } from "../../../game/vault/view.ts";
import type { Column } from "../../widgets/column.ts";
import { statesOf } from "./status.ts";

const MAGIC = 0x7898ff;
/** A gauge's bar leaves this much room for its label and its figures. */
const GAUGE = { label: 11, figures: 8 };

/** With `isCramped`, figures go two to a row. */
export function writeStats(side: Column, view: VaultView, isCramped: boolean): void {
  const { hero } = view;
  const { health, fullHealth, magic, fullMagic } = hero;
  const gauge = (label: string, share: number, colour: Colour, figures: Line) =>
    side.pair(gaugeOf(label, share, colour, side.width, figures), figures);
  const figures: [Line, Line][] = [
    [figure("Damage", rollText(hero.damage)), figure("Accuracy", hero.toHit)],
    [figure("Armour class", hero.armour), figure("Evasion", hero.evasion)],
  ];

  const name = [span(hero.name, THEME.bright)];
  const level = figure("Level", hero.level);
  const isTight = lineWidth(name) + lineWidth(level) >= side.width;
  side.pair(name, isTight ? figure("Lv", hero.level) : level);
  if (!isCramped) side.gap();
  const wounds = [span(`${health}/${fullHealth}`, healthColour(hero))];
  gauge("Hit points", health / fullHealth, THEME.danger, wounds);
  gauge("MP", magic / Math.max(1, fullMagic), MAGIC, [span(`${magic}/${fullMagic}`, THEME.bright)]);
  gauge("XP", progressOf(hero), THEME.money, experienceOf(hero));
  if (!isCramped) side.gap();
  for (const [left, right] of figures) side.pair(left, right);
  const gold = [span(`${grouped(hero.gold)} ${isCramped ? "gp" : "gold"}`, THEME.money)];
  side.pair(figure(`${capitalised(view.branch)} level`, view.depth), gold);
  const states = statesOf(hero).flatMap((state) => [state, span(" ", 0)]);
  if (states.length > 0) side.paragraph(states);
  else if (!isCramped) side.line([span(`Turn ${grouped(view.turn)}`, THEME.faint)]);
}

function figure(label: string, value: string | number): Line {
  return [span(`${label} `, THEME.label), span(`${value}`, THEME.bright)];
}

function gaugeOf(label: string, share: number, colour: Colour, width: number, figures: Line): Line {
  const room = width - GAUGE.label - Math.max(GAUGE.figures, lineWidth(figures) + 1);
  const length = Math.max(0, room);
  const filled = Math.ceil(clamp(share, 0, 1) * length);
  return [
    span(label.padEnd(GAUGE.label), THEME.label),
    span("━".repeat(filled), colour),
    span("─".repeat(length - filled), mix(THEME.rule, colour, 0.15)),
  ];
}

/** Over how much more the next level needs. Without its plus, "85/75" would read as overfull. */
function experienceOf({ xp, nextXp }: HeroView): Line {
  const earned = span(`${xp}`, THEME.bright);
  return nextXp === null ? [earned] : [earned, span(`/+${nextXp - xp}`, THEME.label)];
}

function progressOf({ xp, levelXp, nextXp }: HeroView): number {
  return nextXp === null ? 1 : (xp - levelXp) / Math.max(1, nextXp - levelXp);
}
