/** The dock in words. */

import { lineText } from "../../../core/spans.ts";
import { grouped } from "../../../core/words.ts";
import { totalOf } from "../../../game/trade/cargo.ts";
import type { Market } from "../../../game/trade/market.ts";
import type { Surroundings } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Narration } from "../../reader/narration.ts";
import { storesInWords } from "../../reader/stores.ts";
import { nextErrandInWords } from "../../widgets/next-errand.ts";
import { offerWords, type PriceList } from "../../widgets/price-list.ts";
import { dayName } from "../../words/days.ts";
import { surveyInWords } from "../maps/survey.ts";
import { delveNotice } from "./delve.ts";
import { ruinNotice } from "./ruin.ts";

export function narrateDock(
  voyage: Voyage,
  { system, place }: Surroundings,
  market: Market | undefined,
  prices: PriceList,
): Narration {
  const berth = place.type === "station" ? "Docked at" : "Landed on";
  const status = [
    `${berth} ${place.name}, ${system.name} system. ${dayName(voyage.day)}.`,
    surveyInWords(system, place, voyage.day),
    market ? `Fuel is ${market.fuel} cr a jump.` : "No fuel or buyers here.",
    ...[...delveNotice(voyage), ...ruinNotice(voyage)].map(lineText),
    ...storesInWords(voyage),
    ...nextErrandInWords(voyage),
  ];
  const { sellable, pickedLot } = prices;
  if (sellable.length === 0) return { status, items: market ? ["You have nothing to sell."] : [] };
  return {
    status: [...status, `All that you have would fetch ${grouped(totalOf(sellable))} cr.`],
    items: sellable.map(offerWords),
    focus: sellable.findIndex(({ lot }) => lot.kind === pickedLot?.kind),
  };
}
