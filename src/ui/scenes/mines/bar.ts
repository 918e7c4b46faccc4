/** The info bar, across the top of the screen. */
import { healthColour } from "../../../art/mines/figures.ts";
import { THEME } from "../../../art/theme.ts";
import { MINE_GLYPHS } from "../../../content/mines/glyphs.ts";
import type { Temper } from "../../../content/mines/hero.ts";
import type { Colour } from "../../../core/colour.ts";
import { clamp } from "../../../core/numbers.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { MineView } from "../../../game/mines/view.ts";
import { MARGIN } from "../../widgets/chrome.ts";

export const TEMPER_COLOURS: Record<Temper, Colour> = {
  calm: THEME.text,
  frenzied: THEME.warning,
  berserk: THEME.danger,
};

/** The widest that fits is used. */
const RULES = ["  │  ", " │ ", "│"];

export function writeInfoBar(row: Surface, view: MineView): void {
  const fields = fieldsOf(view);
  const lines = RULES.map((rule) =>
    fields.flatMap((field, index) => (index > 0 ? [span(rule, THEME.faint), ...field] : field)),
  );
  const line = lines.find((each) => lineWidth(each) <= row.width) ?? lines.at(-1) ?? [];
  const margin = clamp(Math.floor((row.width - lineWidth(line)) / 2), 0, MARGIN);
  row.fill(THEME.keyLine);
  row.writeLine(margin, 0, clipLine(line, row.width));
}

function fieldsOf({ hero, round }: MineView): Line[] {
  const label = (text: string) => span(text, THEME.label);
  const figure = (amount: number, digits: number, colour: Colour = THEME.bright) =>
    span(String(amount).padStart(digits, "0"), colour);
  const next =
    hero.nextXp === null
      ? []
      : [label(" ("), figure(hero.nextXp, 3, THEME.label), label(` for lvl ${hero.level + 1})`)];
  return [
    [label("Lvl "), figure(hero.level, 1)],
    [label("HP "), span(`${hero.health}/${hero.fullHealth}`, healthColour(hero))],
    [label("XP "), figure(hero.xp, 3), ...next],
    [span("!", MINE_GLYPHS.potion.colour), figure(hero.potions, 2)],
    [span("*", MINE_GLYPHS.mushroom.colour), figure(hero.mushrooms, 2)],
    [figure(round, 3)],
    [
      label("M "),
      figure(hero.mood, 2, TEMPER_COLOURS[hero.temper]),
      label(`/${hero.frenzyAt}/${hero.berserkAt}`),
    ],
  ];
}
