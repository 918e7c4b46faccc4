/** Spells as they are listed, beside the map and in their menu. */
import { THEME } from "../../../art/theme.ts";
import { SENSED } from "../../../art/vault/figures.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { HeroView, SpellView } from "../../../game/vault/view.ts";
import type { Entry } from "./item-panel.ts";

export function spellLabel({ letter, name, cost }: SpellView, { magic }: HeroView): Line {
  const isInReach = cost <= magic;
  return [
    span(`${letter} `, isInReach ? THEME.key : THEME.label),
    span(name, isInReach ? SENSED : THEME.label),
  ];
}

export function costOf({ cost }: SpellView): string {
  return cost === 0 ? "free" : `${cost} mp`;
}

export function spellEntry(spell: SpellView, hero: HeroView): Entry {
  const lack = spell.cost > hero.magic ? [`${spell.cost - hero.magic} short`] : [];
  const facts = [...lack, costOf(spell)];
  return { label: spellLabel(spell, hero), facts, about: spell.description };
}
