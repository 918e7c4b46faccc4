import { THEME } from "../../art/theme.ts";
import { SALVAGE } from "../../content/goods.ts";
import { CATEGORIES } from "../../content/items.ts";
import { ORES } from "../../content/ores.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { counted, grouped } from "../../core/words.ts";
import { type Lot, type Offer, totalOf } from "../../game/trade/cargo.ts";
import { usualPriceOf } from "../../world/fair/traders.ts";
import { offerPointer } from "../pointer.ts";
import { withoutMeasure } from "../words/items.ts";
import { sumSpan } from "../words/money.ts";
import { Column } from "./column.ts";
import { phrase } from "./in-words.ts";
import { drawListRow, drawSecondClick, offerListWheel, SecondClick } from "./list-row.ts";
import { Scroll } from "./scroll.ts";

/** A price this far from the usual, as a share of it, is marked as good or poor. */
const REMARKABLE = 0.15;
const COLUMNS = { have: 5, each: 6, total: 8 };
/** The headings above the list, and the total and its rule below. */
const FIXED_ROWS = 3;
/** The total, as a row to click on. */
const EVERYTHING = -1;

export const OFFER_HEADINGS: Line = [
  cell("have", "have"),
  cell("each ", "each"),
  cell("total", "total"),
];

/**
 * What a buyer pays for ore and salvage, with one of the lots that you have picked out. A second
 * click on a lot asks the scene for its action `sell`, and on the total for `sellAll`.
 */
export class PriceList {
  private readonly scroll = new Scroll();
  private readonly secondClick = new SecondClick();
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
    if (length > 0) this.pick(wrapIndex(Math.min(this.picked, length - 1) + by, length));
  }

  /** What you have comes first; then the other ores, for their prices. */
  private get listed(): Offer[] {
    return [...this.sellable, ...this.offers().filter((offer) => offer.count === 0)];
  }

  /** -1 with nothing to sell. */
  private get pickedRow(): number {
    return Math.min(this.picked, this.sellable.length - 1);
  }

  draw(area: Surface): void {
    const { listed, pickedRow, hasStowed } = this;
    const height = area.height - FIXED_ROWS - (hasStowed ? 1 : 0);
    if (pickedRow >= 0) this.scroll.reveal(pickedRow, height);
    const list = area.part({ x: 0, y: 1, width: area.width, height });
    const page = this.scroll.window(list, listed.length);
    const { width } = page;
    for (const [y, offer] of listed.entries()) {
      this.drawOffer(page.part({ x: 0, y, width, height: 1 }), offer, y);
    }
    new Column(area.part({ x: 0, y: 0, width, height: 1 })).pair("BUYING", OFFER_HEADINGS);
    this.drawFoot(area.part({ x: 0, y: 1 + height, width, height: FIXED_ROWS }));
    if (pickedRow < 0) return;
    const picking = { picked: pickedRow, count: this.sellable.length };
    offerListWheel(list, this.scroll, { ...picking, pick: (row) => this.pick(row) });
  }

  private drawOffer(row: Surface, offer: Offer, index: number): void {
    const label = [...offerName(offer), span(offer.stowed > 0 ? "*" : "", THEME.label)];
    const isPicked = index === this.pickedRow;
    const pick = () => offer.count > 0 && this.pick(index);
    drawListRow(row, label, offerFigures(offer), { isPicked, pick });
    if (offer.count > 0) this.offerSale(row, index, "sell");
  }

  private drawFoot(foot: Surface): void {
    const column = new Column(foot);
    column.bar(0, THEME.rule);
    column.pair("Everything", [sumSpan(totalOf(this.offers()))]);
    if (this.hasStowed) column.pair("* (in your ship)", "");
    if (this.pickedRow < 0) return;
    if (this.secondClick.isAwaited(EVERYTHING)) drawSecondClick(foot, 0, "sell everything");
    else if (this.secondClick.isAwaited(this.pickedRow)) drawSecondClick(foot, 0, "sell");
    const total = foot.part({ x: 0, y: 1, width: foot.width, height: 1 });
    this.offerSale(total, EVERYTHING, "sellAll");
  }

  private pick(row: number): void {
    this.picked = row;
    this.secondClick.forget(row);
  }

  private offerSale(area: Surface, row: number, action: string): void {
    const click = () => {
      if (row !== EVERYTHING) this.pick(row);
      this.secondClick.confirms(row);
    };
    offerPointer(area, this.secondClick.isAwaited(row) ? { click, action } : { click });
  }
}

/** "iron, 12 credits a ton, a good price, you have 3 tons, worth 36". */
export function offerWords(offer: Offer): string {
  const { lot, count, each } = offer;
  const excess = each / usualPriceOf(lot) - 1;
  const verdict = Math.abs(excess) >= REMARKABLE && `a ${excess > 0 ? "good" : "poor"} price`;
  const isOre = lot.type === "ore";
  const have = isOre ? counted(count, "ton") : grouped(count);
  return phrase(
    offerName(offer),
    `${counted(each, "credit")} ${isOre ? "a ton" : "each"}`,
    verdict || undefined,
    count > 0 ? `you have ${have}, worth ${grouped(count * each)}` : undefined,
  );
}

function cell(text: string, column: keyof typeof COLUMNS, colour: number = THEME.label): Span {
  return span(text.padStart(COLUMNS[column]), colour);
}

export function offerName({ lot, count }: Offer): Line {
  const { glyph, colour } =
    lot.type === "ore" ? { glyph: "◆", ...ORES[lot.kind] } : CATEGORIES.salvage;
  const name = lot.type === "ore" ? ORES[lot.kind].name : withoutMeasure(SALVAGE[lot.kind].name);
  return [span(`${glyph} `, colour), span(name, count > 0 ? THEME.bright : THEME.label)];
}

export function offerFigures({ lot, count, each }: Offer): Line {
  const have = count > 0 ? `${count}${lot.type === "ore" ? " t" : ""}` : "";
  return [
    cell(have, "have", THEME.text),
    span(String(each).padStart(COLUMNS.each - 1), THEME.text),
    markFor(each / usualPriceOf(lot) - 1),
    cell(count > 0 ? grouped(count * each) : "", "total", THEME.money),
  ];
}

function markFor(excess: number): Span {
  if (excess >= REMARKABLE) return span("▲", THEME.good);
  return span(excess <= -REMARKABLE ? "▼" : " ", THEME.warning);
}
