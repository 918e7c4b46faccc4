import { THEME } from "../../../art/theme.ts";
import { SALVAGE } from "../../../content/goods.ts";
import { ORES } from "../../../content/ores.ts";
import { type Line, span } from "../../../core/spans.ts";
import { grouped } from "../../../core/words.ts";
import { type Gear, gramsOf } from "../../../game/items/gear.ts";
import { type Offer, offersFor, totalOf } from "../../../game/trade/cargo.ts";
import type { City } from "../../../game/trade/deals.ts";
import { marketFor } from "../../../game/trade/market.ts";
import { oreRumours } from "../../../game/trade/rumours.ts";
import { holdTons, oreTons } from "../../../game/voyage/ship.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { placeIn } from "../../../world/space/system.ts";
import { OFFER_HEADINGS, offerFigures, offerName, offerWords } from "../../widgets/price-list.ts";
import { loadText } from "../../widgets/stores.ts";
import { describePrice } from "../../words/shops.ts";
import {
  type Counter,
  type Gauge,
  gaugeOf,
  labelOf,
  noPrice,
  priceSpan,
  type Row,
  stowedNote,
} from "./counter.ts";

/** What you have comes first; then the other ores, for their prices. */
export function brokerCounter(voyage: Voyage, city: City): Counter {
  const { ship, gear } = voyage;
  const market = marketFor(voyage, city.system, city.place);
  const offers = market ? offersFor(voyage, market) : [];
  const yours = offers.filter(({ count }) => count > 0);
  const others = offers.filter(({ count }) => count === 0);
  return {
    heading: "Buying",
    columns: OFFER_HEADINGS,
    rows: [
      everythingRow(yours),
      ...[...yours, ...others].map((offer) => lotRow(voyage, city, offer)),
    ],
    gauges: [gaugeOf("Hold", oreTons(ship), holdTons(ship), " t", THEME.key), packGauge(gear)],
  };
}

function packGauge(gear: Gear): Gauge {
  const share = gramsOf(gear.stacks) / gear.limitGrams;
  return { label: "Pack", value: loadText(gear), bar: { share, colour: THEME.key } };
}

function everythingRow(yours: readonly Offer[]): Row {
  const obstacle = yours.length === 0 ? "You have no ore or salvage to sell." : undefined;
  return {
    label: labelOf(span("¤", THEME.money), "Everything", obstacle),
    figures: [obstacle ? noPrice("nothing") : priceSpan(totalOf(yours))],
    about: ["All the ore in your hold, and all the salvage on you and in your lockers."],
    deal: { verb: "sell all", command: { type: "sell" } },
    isHaul: !obstacle,
    obstacle,
  };
}

function lotRow(voyage: Voyage, city: City, offer: Offer): Row {
  const { lot, count, stowed, each } = offer;

  return {
    label: [...offerName(offer), stowedNote(stowed, count)],
    figures: offerFigures(offer),
    words: offerWords(offer),
    about: [
      describePrice(lot, each),
      ...(lot.type === "salvage" ? [SALVAGE[lot.kind].about] : tipsOn(voyage, city, offer)),
    ],
    deal: { verb: "sell", command: { type: "sell", lot } },
    obstacle: count === 0 && lot.type === "ore" ? `You have no ${ORES[lot.kind].name}.` : undefined,
  };
}

function tipsOn({ hearsay }: Voyage, { system, place }: City, { lot }: Offer): Line[] {
  const tip = oreRumours(hearsay, system.n).find(({ ore }) => ore === lot.kind);
  const best = tip && placeIn(system, tip.place);
  if (!tip || !best) return [];
  if (best.id === place.id)
    return [[span("You heard that none in the system pays more.", THEME.good)]];
  return [[span(`You heard that ${best.name} pays ${grouped(tip.price)}.`, THEME.key)]];
}
