/** Lists of things, with what they would fetch. */

import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import { typicalPrice, worthOf } from "../../game/items/prices.ts";
import { itemColour, itemGlyph, stackName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Row } from "../widgets/report.ts";
import { creditsSpan, money } from "./money.ts";

/** A row for each stack, the dearest first. */
export function worthRows(stacks: readonly Stack[]): Row[] {
  return stacks
    .toSorted((a, b) => worthOf([b]) - worthOf([a]))
    .map((stack) => ({
      sign: span(itemGlyph(stack.item), itemColour(stack.item)),
      label: stackName(stack),
      value: priceWords(stack),
    }));
}

/** "about 340 credits, and 2 unidentified". */
export function totalWorth(stacks: readonly Stack[]): Line {
  const unknown = stacks.filter((stack) => typicalPrice(stack) === "unknown").length;
  const worth = worthOf(stacks);
  if (worth === 0)
    return [span(unknown > 0 ? `${unknown} unidentified` : "nothing to sell", THEME.label)];
  const besides = unknown > 0 ? [span(`, and ${unknown} unidentified`, THEME.label)] : [];
  return [span("about ", THEME.label), creditsSpan(worth), ...besides];
}

function priceWords(stack: Stack): Line {
  const price = typicalPrice(stack);
  if (price === "none") return [];
  return price === "unknown" ? [span("unidentified", THEME.label)] : money(price);
}
