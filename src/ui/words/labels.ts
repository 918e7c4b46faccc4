/** Rows of a list: a glyph in its own colour, and a name. */
import { THEME } from "../../art/theme.ts";
import type { Colour } from "../../core/colour.ts";
import { type Line, span } from "../../core/spans.ts";
import { itemColour, itemGlyph, stackName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";

export function labelled(glyph: string, colour: Colour, name: string): Line {
  return [span(`${glyph} `, colour), span(name, THEME.text)];
}

export function stackLabel(stack: Stack): Line {
  return labelled(itemGlyph(stack.item), itemColour(stack.item), stackName(stack));
}
