/** Things by name, each in its own colour. */

import { THEME } from "../../art/theme.ts";
import { dangerOf } from "../../content/dangers.ts";
import type { Ore } from "../../content/ores.ts";
import { ORES } from "../../content/ores.ts";
import type { Colour } from "../../core/colour.ts";
import type { Span } from "../../core/spans.ts";
import { type Line, span } from "../../core/spans.ts";
import { itemColour, itemGlyph, stackName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";

/** A row of a list: a glyph in its own colour, and a name. */
export function labelled(glyph: string, colour: Colour, name: string): Line {
  return [span(`${glyph} `, colour), span(name, THEME.text)];
}

export function stackLabel(stack: Stack): Line {
  return labelled(itemGlyph(stack.item), itemColour(stack.item), stackName(stack));
}

/** "quiet", "uneasy". */
export function dangerSpan(level: number): Span {
  const { name, colour } = dangerOf(level);
  return span(name, colour);
}

/** "3 t of iron". */
export function oreSpan(tons: number, ore: Ore): Span {
  return span(`${tons} t of ${ORES[ore].name}`, ORES[ore].colour);
}
