import { THEME } from "../../art/theme.ts";
import { SALVAGE } from "../../content/goods.ts";
import { CATEGORIES } from "../../content/items.ts";
import { ORES } from "../../content/ores.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { grouped } from "../../core/words.ts";
import { type Lot, type Offer, totalOf } from "../../game/trade/cargo.ts";
import { Column } from "./column.ts";
import { Scroll } from "./scroll.ts";

/** A price this far from the usual, as a share of it, is marked as good or poor. */
const REMARKABLE = 0.15;
const COLUMNS = { have: 5, each: 6, total: 8 };
/** The headings above the list, and the total and its rule below. */
const FIXED_ROWS = 3;

export const OFFER_HEADINGS: Line = [
  cell("have", "have"),
  cell("each ", "each"),
  cell("total", "total"),
];

/** What a buyer pays for ore and salvage, with one of the lots that you have picked out. */
export class PriceList {
  private readonly scroll = new Scroll();
  private picked = 0;

  constructor(private readonly offers: () => Offer[]) {}

  /** The rows that it would like. */
  get height(): number {
    return this.offers().length + FIXED_ROWS + (this.hasStowed ? 1 : 0);
  }

  get sellable(): Offer[] {
    return this.offers().filter((offer) => offer.count > 0);
  }

  get pickedLot(): Lot | undefined {
    const { sellable } = this;
    return sellable[Math.min(this.picked, sellable.length - 1)]?.lot;
  }

  private get hasStowed(): boolean {
    return this.offers().some((offer) => offer.stowed > 0);
  }

  move(by: 1 | -1): void {
    const { length } = this.sellable;
    if (length > 0) this.picked = wrapIndex(Math.min(this.picked, length - 1) + by, length);
  }

  /** What you have comes first; then the other ores, for their prices. */
  draw(area: Surface): void {
    const { sellable, pickedLot, hasStowed } = this;
    const offers = [...sellable, ...this.offers().filter((offer) => offer.count === 0)];
    const height = area.height - FIXED_ROWS - (hasStowed ? 1 : 0);
    const pickedRow = offers.findIndex(({ lot }) => lot.kind === pickedLot?.kind);
    this.scroll.reveal(Math.max(0, pickedRow), height);
    const page = this.scroll.window(
      area.part({ x: 0, y: 1, width: area.width, height }),
      offers.length,
    );
    for (const [y, offer] of offers.entries()) {
      const row = page.part({ x: 0, y, width: page.width, height: 1 });
      if (y === pickedRow) row.fill(THEME.selection);
      const marker = span(y === pickedRow ? "▸" : " ", THEME.key);
      const star = span(offer.stowed > 0 ? "*" : "", THEME.label);
      new Column(row).pair([marker, ...offerName(offer), star], offerFigures(offer));
    }

    const column = new Column(area.part({ x: 0, y: 0, width: page.width, height: area.height }));
    column.pair("BUYING", OFFER_HEADINGS);
    column.gap(height);
    column.bar(0, THEME.rule);
    column.pair("Everything", [span(`${grouped(totalOf(offers))} cr`, THEME.money)]);
    if (hasStowed) column.pair("* (in your ship)", "");
  }
}

function cell(text: string, column: keyof typeof COLUMNS, colour: number = THEME.label): Span {
  return span(text.padStart(COLUMNS[column]), colour);
}

export function offerName({ lot, count }: Offer): Line {
  const { glyph, colour } =
    lot.type === "ore" ? { glyph: "◆", ...ORES[lot.kind] } : CATEGORIES.salvage;
  const name =
    lot.type === "ore" ? ORES[lot.kind].name : SALVAGE[lot.kind].name.replace(/^\w+ of /, "");
  return [span(`${glyph} `, colour), span(name, count > 0 ? THEME.bright : THEME.label)];
}

export function usualPrice(lot: Lot): number {
  return lot.type === "ore" ? ORES[lot.kind].value : SALVAGE[lot.kind].value;
}

export function offerFigures({ lot, count, each }: Offer): Line {
  const have = count > 0 ? `${count}${lot.type === "ore" ? " t" : ""}` : "";
  return [
    cell(have, "have", THEME.text),
    span(String(each).padStart(COLUMNS.each - 1), THEME.text),
    markFor(each / usualPrice(lot) - 1),
    cell(count > 0 ? grouped(count * each) : "", "total", THEME.money),
  ];
}

function markFor(excess: number): Span {
  if (excess >= REMARKABLE) return span("▲", THEME.good);
  return span(excess <= -REMARKABLE ? "▼" : " ", THEME.warning);
}
