/** A visiting trader's counter, in the panel that the shops use. */

import { THEME } from "../../../art/theme.ts";
import { TRADERS_SIGN } from "../../../content/fairs.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { type FairCommand, fairRefusal, leftOf, playFair } from "../../../game/fair/play.ts";
import { equippedAt, placeOf } from "../../../game/items/gear.ts";
import { countOf } from "../../../game/trade/cargo.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { type Trader, type Ware, wantedName } from "../../../world/fair/traders.ts";
import { entryOf, itemColour, itemGlyph, itemName } from "../../../world/gear/describe.ts";
import type { Item } from "../../../world/gear/item.ts";
import type { Journey } from "../../journey.ts";
import { kindOf, notesOn } from "../../panels/inventory/notes.ts";
import type { ComparedStat } from "../../panels/inventory/stats.ts";
import { compareStats } from "../../panels/inventory/stats.ts";
import { goodsName } from "../../words/contracts/names.ts";
import { dayName } from "../../words/days.ts";
import { itemSpan, withoutMeasure } from "../../words/items.ts";
import { creditsSpan } from "../../words/money.ts";
import { speech } from "../../words/rumours.ts";
import { say } from "../../words/say.ts";
import { describePrice } from "../../words/shops.ts";
import { type Counter, labelOf, priceSpan, type Row, shortfall } from "../shops/counter.ts";
import { CounterPanel } from "../shops/panel.ts";
import type { CounterState } from "../shops/view.ts";
import { describeFairEvent, FAIR_REFUSALS } from "./words.ts";

export function openTrader(
  journey: Journey,
  trader: Trader,
  paintShop: CounterState["paintShop"],
): void {
  const { voyage } = journey.session;
  const panel = new CounterPanel<FairCommand>(journey, {
    shop: isBuyer(trader) ? "broker" : "scholar",
    sign: { name: trader.trade, colour: TRADERS_SIGN.colour },
    name: trader.name,
    greeting: speech(trader.pitch),
    paintShop,
    makeCounter: () => counterOf(voyage, trader),
    strike: (command) => describeFairEvent(playFair(voyage, command)),
  });
  journey.navigator.push(panel);
}

/** "buys blue ice", "sells a relic". */
export function businessOf({ wares: [ware] }: Trader): string {
  return ware?.type === "wanted" ? `buys ${withoutMeasure(wantedName(ware.lot))}` : "sells a relic";
}

function isBuyer({ wares }: Trader): boolean {
  return wares.some(({ type }) => type === "wanted");
}

function counterOf(voyage: Voyage, trader: Trader): Counter<FairCommand> {
  const holdings = trader.wares.flatMap((ware) =>
    ware.type === "wanted" ? [{ label: "You have", value: `${countOf(voyage, ware.lot)}` }] : [],
  );
  return {
    heading: isBuyer(trader) ? "Buying" : "Selling",
    columns: "each",
    rows: trader.wares.map((ware) => rowOf(voyage, trader, ware)),
    gauges: [{ label: "Last day", value: dayName(trader.lastDay) }, ...holdings],
  };
}

function rowOf(voyage: Voyage, trader: Trader, ware: Ware): Row<FairCommand> {
  const refusal = fairRefusal(voyage, trader, ware);
  const obstacle =
    refusal === "cantAfford" ? shortfall(voyage, ware.each) : refusal && FAIR_REFUSALS[refusal];
  const left = leftOf(voyage, trader, ware);
  const command = { trader: trader.id, ware: trader.wares.indexOf(ware) };
  const figures = (word: string) => [
    span(`${left} ${word}`, THEME.label),
    priceSpan(ware.each, obstacle),
  ];
  if (ware.type === "offered") {
    const { item } = ware;
    return {
      label: labelOf(span(itemGlyph(item), itemColour(item)), itemName(item), obstacle),
      figures: figures("left"),
      about: aboutItem(voyage, item),
      deal: { verb: "buy", command },
      obstacle,
    };
  }
  const { lot, each } = ware;
  const count = Math.min(left, countOf(voyage, lot));

  const sum = say`For ${goodsName({ lot, count })} you would get ${creditsSpan(count * each)}.`;
  return {
    label: labelOf(span("¤", THEME.money), wantedName(lot), obstacle),
    figures: figures(lot.type === "ore" ? "t wanted" : "wanted"),
    about: [describePrice(lot, each), ...(count > 0 ? [sum] : [])],
    deal: { verb: "sell", command },
    obstacle,
  };
}

/** What others would pay for it is no concern of this counter. */
function isPrice(label: string): boolean {
  return label === "Price" || label === "Per kilo";
}

function statText({ label, figure, unit = "", rival }: ComparedStat): string {
  return `${label} ${figure}${unit}${rival ? ` (${rival.figure})` : ""}`;
}

/** Its figures, each with that of what you have in its place. */
function aboutItem({ gear }: Voyage, item: Item): Line[] {
  const place = placeOf(item);
  const rival = place && equippedAt(gear, place);
  const stack = { item, count: 1, acquired: 0, isEquipped: false };
  const pane = { kind: "rack", whenEmpty: "", stacks: [stack] } as const;
  const stats = compareStats({ stack, pane }, rival)
    .filter(({ label }) => !isPrice(label))
    .map(statText);
  return [
    [span(`${capitalised(kindOf(item))}. ${entryOf(item).about}`, THEME.text)],
    [span(stats.join(", "), THEME.bright)],
    ...(rival ? [say`In brackets: ${itemSpan(rival.item)}.`] : []),
    ...notesOn(item),
  ];
}
