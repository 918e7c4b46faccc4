/** What each shop tells the panel that they all share. */
import { THEME } from "../../../art/theme.ts";
import type { Colour } from "../../../core/colour.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { City, ShopCommand } from "../../../game/trade/deals.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Journey } from "../../journey.ts";
import type { Text } from "../../widgets/column.ts";

export interface Row<Command = ShopCommand> {
  label: Line;
  figures: Line;
  /** The label and figures for a screen reader, where they need their headings to make sense. */
  words?: string;
  /** Paragraphs, for when it is picked out. */
  about: readonly Text[];
  /** What `enter` asks for, and its hint. A row without one is only for reading. */
  deal?: {
    verb: string;
    command: Command;
    /** Asked first, of a deal that can't be undone. */
    question?: Line;
  };
  /** What `enter` opens, in place of a deal. */
  aside?: { verb: string; open(journey: Journey): void };
  /** Why it can't be had just now. */
  obstacle?: string | undefined;
  /** Its deal sells all your ore and salvage, which is where the first steps end. */
  isHaul?: boolean;
}

/** Something of yours that bears on the trade, with a bar if it has a limit. */
export interface Gauge {
  label: string;
  value: Text;
  bar?: { share: number; colour: Colour };
}

export interface Counter<Command = ShopCommand> {
  heading: string;
  columns: Text;
  rows: Row<Command>[];
  gauges: Gauge[];
}

/** A shop's counter as it is now. It is made again after each deal. */
export type CounterMaker = (voyage: Voyage, city: City) => Counter;

const PRICE_WIDTH = 8;

/** In brackets, if it can't be had. */
export function priceSpan(credits: number, obstacle?: string): Span {
  if (obstacle) return noPrice(`(${grouped(credits)})`);
  return span(grouped(credits).padStart(PRICE_WIDTH), THEME.money);
}

/** A word where a price would be. */
export function noPrice(word: string): Span {
  return span(word.padStart(PRICE_WIDTH), THEME.label);
}

export function labelOf(glyph: Span, name: string, obstacle?: string): Line {
  return [glyph, span(` ${name}`, obstacle ? THEME.label : THEME.bright)];
}

export function shortfall({ credits }: Voyage, price: number): string | undefined {
  return credits < price ? `You are ${counted(price - credits, "credit")} short.` : undefined;
}

/** Marks a lot of which some or all is in the lockers. */
export function stowedNote(stowed: number, count: number): Span {
  if (stowed === 0) return span("", THEME.label);
  return span(stowed === count ? " (in your ship)" : ` (${stowed} in your ship)`, THEME.label);
}

export function gaugeOf(
  label: string,
  amount: number,
  most: number,
  unit: string,
  colour: Colour,
): Gauge {
  return { label, value: `${amount} of ${most}${unit}`, bar: { share: amount / most, colour } };
}
