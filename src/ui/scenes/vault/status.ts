/** The status line, under the map. */
import { THEME } from "../../../art/theme.ts";
import { healthColour } from "../../../art/vault/figures.ts";
import { CONDITIONS } from "../../../content/vault/conditions.ts";
import type { Colour } from "../../../core/colour.ts";
import { clipLine, type Line, lineWidth, type Span, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import type { HeroView, VaultView } from "../../../game/vault/view.ts";

/** From the roomiest to the tightest. States are cut to `letters`. */
const SPACINGS = [
  { gap: "  ", colon: ": ", letters: Infinity },
  { gap: " ", colon: ": ", letters: Infinity },
  { gap: " ", colon: ":", letters: Infinity },
  { gap: " ", colon: ":", letters: 4 },
];

/** Hunger and conditions, the worrying ones first. */
export function statesOf({ hunger, conditions, isHeld }: HeroView): Span[] {
  const state = (name: string, colour: Colour) => span(capitalised(name), colour);
  const those = (isGood: boolean) =>
    conditions
      .map((name) => CONDITIONS[name])
      .filter((condition) => condition.isGood === isGood)
      .map(({ label }) => state(label, isGood ? THEME.good : THEME.warning));
  const pang = state(hunger, hunger === "hungry" ? THEME.warning : THEME.danger);
  return [
    ...(hunger === "fed" ? [] : [pang]),
    ...(isHeld ? [state("held", THEME.danger)] : []),
    ...those(false),
    ...those(true),
  ];
}

export function writeStatusLine(row: Surface, view: VaultView): void {
  const lines = SPACINGS.map(({ gap, colon, letters }): Line => {
    const figures = figuresOf(view).map(([name, value]) => [
      span(name + colon, THEME.label),
      value,
    ]);
    const states = statesOf(view.hero).map(({ text, colour }) => [
      span(text.slice(0, letters), colour),
    ]);
    return [...figures, ...states].flatMap((field) => [span(gap, 0), ...field]).slice(1);
  });
  const line = lines.find((each) => lineWidth(each) <= row.width) ?? lines.at(-1) ?? [];
  row.writeLine(0, 0, clipLine(line, row.width));
}

function figuresOf({ hero, depth }: VaultView): [string, Span][] {
  const strength = hero.strength < hero.fullStrength ? THEME.warning : THEME.bright;
  return [
    ["Level", span(`${depth}`, THEME.bright)],
    ["Gold", span(`${hero.gold}`, THEME.money)],
    ["Hp", span(`${hero.health}(${hero.fullHealth})`, healthColour(hero))],
    ["Str", span(`${hero.strength}(${hero.fullStrength})`, strength)],
    ["Arm", span(`${hero.armour}`, THEME.bright)],
    ["Exp", span(`${hero.level}/${hero.xp}`, THEME.bright)],
  ];
}
