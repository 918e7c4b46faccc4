import { placeMark } from "../../../../art/maps/marks.ts";
import { THEME } from "../../../../art/theme.ts";
import { SALVAGE } from "../../../../content/goods.ts";
import { CATEGORIES } from "../../../../content/items.ts";
import { ORES } from "../../../../content/ores.ts";
import { type Line, type Span, span } from "../../../../core/spans.ts";
import { capitalised, counted, grouped } from "../../../../core/words.ts";
import type { Location } from "../../../../game/logbook/logbook.ts";
import {
  ALL_LOTS,
  bestOf,
  cargoOf,
  type KnownMarket,
  knownMarkets,
  type Load,
  priceAt,
  takingsAt,
} from "../../../../game/logbook/prices.ts";
import type { Lot } from "../../../../game/trade/cargo.ts";
import { usualPriceOf } from "../../../../world/fair/traders.ts";
import type { Row } from "../../../widgets/report.ts";
import { money } from "../../../words/money.ts";
import { Gazetteer } from "../gazetteer.ts";
import type { Entry, Page } from "../page.ts";

interface PriceBook {
  gazetteer: Gazetteer;
  /** Nearest first, which settles ties. */
  markets: readonly KnownMarket[];
  cargo: readonly Load[];
  bestTakings: number | undefined;
}

export const PRICES: Page = {
  name: "Prices",
  empty: "Land at a city or dock at a station, and its prices will be copied here.",
  sections(voyage) {
    const cargo = cargoOf(voyage);
    const gazetteer = new Gazetteer(voyage);
    const markets = knownMarkets(voyage).sort(
      (a, b) => gazetteer.daysTo(spotOf(a)) - gazetteer.daysTo(spotOf(b)),
    );
    const bestTakings = bestOf(markets.map((market) => takingsAt(market, cargo)));
    const book = { gazetteer, markets, cargo, bestTakings };
    const goods = (type: Lot["type"]) =>
      ALL_LOTS.filter((lot) => lot.type === type).flatMap((lot) => lotEntry(book, lot) ?? []);
    return [
      {
        heading: "Markets",
        columns: ["System", "Away", "Your cargo"],
        entries: markets
          .toSorted((a, b) => takingsAt(b, cargo) - takingsAt(a, cargo))
          .map((market) => marketEntry(book, market)),
      },
      { heading: "Best for ore", columns: ["Market", "Away", "A ton"], entries: goods("ore") },
      {
        heading: "Best for salvage",
        columns: ["Market", "Away", "Each"],
        entries: goods("salvage"),
      },
    ];
  },
};

function marketEntry(book: PriceBook, market: KnownMarket): Entry {
  const { gazetteer, cargo, bestTakings } = book;
  const { system, place, seen } = market;
  const spot = spotOf(market);
  const takings = takingsAt(market, cargo);
  const figure = takings > 0 ? marked(takings, bestTakings) : [];
  const hearsay = seen ? [] : [span(takings > 0 ? "rumour " : "rumour", THEME.label)];
  return {
    sign: placeMark(place),
    name: place.name,
    cells: [system.name, gazetteer.away(spot), [...hearsay, ...figure]],
    spot,
    keywords: place.city ?? "station",
    picture: gazetteer.picture(spot),
    detail: () => [
      ...(seen ? [] : [{ prose: "You have only heard of its prices." }]),
      ...(place.city ? [{ label: "City", value: place.city }] : []),
      ...gazetteer.wayTo(spot),
      ...(seen ? [{ label: "Fuel, a jump", value: money(seen.fuel) }] : []),
      ...cargoRows(book, market),
      ...priceRows(book, market, "ore", "Ore, a ton"),
      ...priceRows(book, market, "salvage", "Salvage, each"),
    ],
  };
}

function cargoRows({ cargo, bestTakings }: PriceBook, market: KnownMarket): Row[] {
  const rows = cargo.flatMap(({ lot, count }): Row[] => {
    const each = priceAt(market, lot);
    if (each === undefined) return [];
    const sum = span(`${count} × ${each} = `, THEME.label);
    return [{ ...labelOf(lot), value: [sum, ...money(count * each)] }];
  });
  const total = { label: "In all", value: marked(takingsAt(market, cargo), bestTakings) };
  return rows.length > 0 ? [{ heading: "Your cargo" }, ...rows, total] : [];
}

function priceRows(
  book: PriceBook,
  market: KnownMarket,
  type: Lot["type"],
  heading: string,
): Row[] {
  const rows = ALL_LOTS.flatMap((lot): Row[] => {
    const price = lot.type === type ? priceAt(market, lot) : undefined;
    return price === undefined
      ? []
      : [{ ...labelOf(lot), value: marked(price, bestFor(book, lot)) }];
  });
  return rows.length > 0 ? [{ heading }, ...rows] : [];
}

/** One ore or salvage, and every price that you know for it. */
function lotEntry(book: PriceBook, lot: Lot): Entry | undefined {
  const { gazetteer, markets, cargo } = book;
  const quotes = markets
    .flatMap((market) => {
      const price = priceAt(market, lot);
      return price === undefined ? [] : { market, price };
    })
    .sort((a, b) => b.price - a.price);
  const [top] = quotes;
  if (!top) return undefined;
  const spot = spotOf(top.market);
  const { sign, label } = labelOf(lot);
  const held = cargo.find((load) => load.lot === lot)?.count ?? 0;
  const best = bestFor(book, lot);
  return {
    sign,
    name: capitalised(label),
    cells: [top.market.place.name, gazetteer.away(spot), money(top.price)],
    spot,
    detail: () => [
      { label: "You have", value: lot.type === "ore" ? `${held} t` : grouped(held) },
      { label: "Usual price", value: money(usualPriceOf(lot)) },
      { heading: counted(quotes.length, "market") },
      ...quotes.map(({ market, price }) => ({
        sign: placeMark(market.place),
        label: [
          span(`${market.place.name}, `, THEME.text),
          ...unbroken(gazetteer.away(spotOf(market))),
        ],
        value: marked(price, best),
      })),
    ],
  };
}

function bestFor({ markets }: PriceBook, lot: Lot): number | undefined {
  return bestOf(markets.map((market) => priceAt(market, lot)));
}

function marked(credits: number, best: number | undefined): Line {
  return credits === best ? [span(`best ${grouped(credits)}`, THEME.good)] : money(credits);
}

function unbroken(line: Line): Line {
  return line.map((part) => ({ ...part, text: part.text.replaceAll(" ", "\u00a0") }));
}

function spotOf({ system, place }: KnownMarket): Location {
  return { system: system.n, place: place.id };
}

function labelOf(lot: Lot): { sign: Span; label: string } {
  const { glyph, colour } = CATEGORIES.salvage;
  const { name } = lot.type === "ore" ? ORES[lot.kind] : SALVAGE[lot.kind];
  const sign = lot.type === "ore" ? span("◆", ORES[lot.kind].colour) : span(glyph, colour);
  return { sign, label: name };
}
