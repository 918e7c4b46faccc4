/** The almanacs on a scholar's shelf. */
import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { almanacsOnSale } from "../../../game/sky/almanacs.ts";
import type { City } from "../../../game/trade/deals.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { ANYWHERE_KEYS } from "../../anywhere-keys.ts";
import { firstKey } from "../../keys.ts";
import { labelOf, noPrice, priceSpan, type Row, shortfall } from "./counter.ts";

export function almanacRows(voyage: Voyage, city: City): Row[] {
  return almanacsOnSale(voyage, city).map(({ site, jumps, price, isOwned }) => {
    const people = PEOPLES[site.people];
    const obstacle = isOwned ? "You have it already." : shortfall(voyage, price);
    const key = firstKey(ANYWHERE_KEYS.almanac);
    return {
      label: labelOf(span("¶", people.colour), `almanac of ${site.name}`, obstacle),
      figures: [
        span(counted(jumps, "jump"), THEME.label),
        isOwned ? noPrice("yours") : priceSpan(price, obstacle),
      ],
      about: [
        `The sky of ${site.name}, in ${people.name} space, with any festivals, fasts and omens. It never runs out. Read it anywhere, with ${key}.`,
      ],
      deal: { verb: "buy", command: { type: "buyAlmanac", system: site.n } },
      obstacle,
    };
  });
}
