/** Demons and weapons by name, each in its own colour. */
import { THEME } from "../../art/theme.ts";
import { aDemon, BOSS_LEVEL, demonKind } from "../../content/mines/demons.ts";
import { demonGlyph, type MineGlyph, weaponGlyph } from "../../content/mines/glyphs.ts";
import { type Arm, armName } from "../../content/mines/weapons.ts";
import { type Line, type Span, span } from "../../core/spans.ts";

export function theDemon(level: number): Line {
  const name = span(demonKind(level).name, demonGlyph(level).colour);
  return level === BOSS_LEVEL ? [name] : [span("the ", THEME.bright), name];
}

export function someDemon(level: number): Span {
  return span(aDemon(level), demonGlyph(level).colour);
}

export function armSpan(arm: Arm): Span {
  return span(armName(arm), weaponGlyph(arm.weapon, arm.quality).colour);
}

/** A row of a list: a cell's two characters, and a name. */
export function glyphLabel(
  { text, colour }: MineGlyph,
  name: string,
  ink: number = THEME.text,
): Line {
  return [span(text, colour), span(" ", ink), span(name, ink)];
}

export function armLabel(arm: Arm, ink?: number): Line {
  return glyphLabel(weaponGlyph(arm.weapon, arm.quality), armName(arm), ink);
}
