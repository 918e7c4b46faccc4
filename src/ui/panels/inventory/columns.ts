/** The columns of figures beside the names in a list. */
import { THEME } from "../../../art/theme.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import { type Span, span } from "../../../core/spans.ts";
import { grouped } from "../../../core/words.ts";
import type { Sort } from "../../../game/items/sorting.ts";
import { mendingPrice } from "../../../game/trade/armourer/terms.ts";
import { stackGrams } from "../../../world/gear/describe.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { kilosText, priceText } from "./figures.ts";
import type { List } from "./list.ts";
import type { Counter } from "./place.ts";
import { type Figure, SORTS } from "./sorts.ts";

/** Its head and its cells are all of one width. */
export interface FigureColumn {
  head: Span;
  cell(stack: Stack): Span;
}

const PRICE_COLOUR = mix(THEME.money, THEME.label, 0.3);
const WEIGHT: Figure = { head: "kg", of: (stack) => kilosText(stackGrams(stack)) };

export function columnsFor(list: List, sort: Sort, counter: Counter | undefined): FigureColumn[] {
  const { kind, quote } = list.pane;
  const column = ({ head, of }: Figure, colourOf: (stack: Stack) => Colour): FigureColumn => {
    const widths = list.stacks.map((stack) => of(stack, quote).length);
    const width = 1 + Math.max(head.length, ...widths);
    return {
      head: span(head.padStart(width), THEME.label),
      cell: (stack) => span(of(stack, quote).padStart(width), colourOf(stack)),
    };
  };
  const ifTelling = (figure: Figure | undefined, colour: Colour) => {
    const isTelling = figure && list.stacks.some((stack) => figure.of(stack, quote) !== "");
    return isTelling ? [column(figure, () => colour)] : [];
  };
  const budget = counter && kind === "rack" ? counter.patron.credits : Infinity;
  const priceColour = ({ item }: Stack) => {
    const quoted = quote?.(item);
    if (quoted === undefined) return quote ? THEME.label : PRICE_COLOUR;
    return quoted > budget ? THEME.danger : THEME.money;
  };
  return [
    ...ifTelling(SORTS[sort.by].figure, THEME.bright),
    ...ifTelling(counter && kind === "pack" ? mendingFigure(counter) : undefined, THEME.warning),
    column(WEIGHT, () => THEME.label),
    column({ head: "price", of: priceText }, priceColour),
  ];
}

function mendingFigure({ terms }: Counter): Figure {
  const of = ({ item }: Stack) => {
    const price = mendingPrice(terms, item);
    return price > 0 ? grouped(price) : "";
  };
  return { head: "mend", of };
}
