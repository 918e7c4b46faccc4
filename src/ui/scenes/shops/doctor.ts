import { THEME } from "../../../art/theme.ts";
import { MEDICAL } from "../../../content/goods.ts";
import { CATEGORIES } from "../../../content/items.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import type { City } from "../../../game/trade/deals.ts";
import {
  MEDPATCH_LIMIT,
  medpatchesOwned,
  medpatchPrice,
  medpatchRefusal,
  mostMedpatchesFor,
} from "../../../game/trade/doctor.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { type Counter, gaugeOf, labelOf, priceSpan, type Row, shortfall } from "./counter.ts";

const { glyph, colour } = CATEGORIES.medical;
const RATIONING = `The doctor sells up to ${MEDPATCH_LIMIT}, counting those on you and aboard your ship.`;

export function doctorCounter(voyage: Voyage, city: City): Counter {
  const { carried, aboard, putDown, total } = medpatchesOwned(voyage);
  const price = medpatchPrice(city);
  const obstacle = obstacleTo(voyage, city);
  const rowOf = (count: number, name: string): Row => ({
    label: labelOf(span(glyph, colour), name, obstacle),
    figures: [priceSpan(count * price, obstacle)],
    about: [MEDICAL.medpatch.about, [span(RATIONING, THEME.label)]],
    deal: { verb: "buy", command: { type: "buyMedpatches", count } },
    obstacle,
  });
  const most = mostMedpatchesFor(voyage, city);
  const bound = total + most === MEDPATCH_LIMIT ? "all you may have" : "all you can afford";
  const lots = most > 1 ? [rowOf(most, `${counted(most, "medpatch")}, ${bound}`)] : [];
  return {
    heading: "Selling",
    columns: "price",
    rows: [rowOf(1, "a medpatch"), ...lots],
    gauges: [
      gaugeOf("Medpatches", total, MEDPATCH_LIMIT, "", colour),
      { label: "On you", value: String(carried) },
      { label: "Aboard", value: String(aboard) },
      ...(putDown > 0 ? [{ label: "Put down", value: String(putDown) }] : []),
    ],
  };
}

function obstacleTo(voyage: Voyage, city: City): string | undefined {
  const refusal = medpatchRefusal(voyage, city);
  if (refusal === "enoughMedpatches") return "You have as many as you may.";
  if (refusal === "noRoom") return "Your pack and your lockers are full.";
  return shortfall(voyage, medpatchPrice(city));
}
