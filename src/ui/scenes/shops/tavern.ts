import { markOf, WRECK } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { ORES } from "../../../content/ores.ts";
import { SYSTEM_KINDS } from "../../../content/systems.ts";
import { SHOPS } from "../../../content/town/buildings.ts";
import { type Line, lineText, span } from "../../../core/spans.ts";
import type { City } from "../../../game/trade/deals.ts";
import type { Fact, Rumour } from "../../../game/trade/rumours.ts";
import { freshRumours, roundPrice, roundRefusal } from "../../../game/trade/tavern.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { dayName } from "../../words/days.ts";
import { namesIn, siteOf, tellRumour } from "../../words/rumours.ts";
import { say } from "../../words/say.ts";
import { duration } from "../../words/time.ts";
import { counselRows, TAVERN_BOARD_ROW } from "./asides.ts";
import { type Counter, labelOf, noPrice, priceSpan, type Row, shortfall } from "./counter.ts";

/** A round, the board, and under them all that you have heard, newest first. */
export function tavernCounter(voyage: Voyage, city: City): Counter {
  const rumours = freshRumours(voyage).toReversed();
  const countOf = (type: Fact["type"]) =>
    String(rumours.filter(({ fact }) => fact.type === type).length);
  return {
    heading: "Drink and talk",
    columns: "",
    rows: [
      roundRow(voyage, city),
      ...counselRows(voyage, "tavern"),
      TAVERN_BOARD_ROW,
      ...rumours.map((rumour) => rumourRow(voyage, rumour)),
    ],
    gauges: [
      { label: "Today", value: dayName(voyage.day) },
      { label: "Wrecks told", value: countOf("wreck") },
      { label: "Prices told", value: countOf("ore") },
      { label: "Systems told", value: countOf("system") },
    ],
  };
}

function roundRow(voyage: Voyage, city: City): Row {
  const price = roundPrice(city);
  const isTalkedOut = roundRefusal(voyage, city) === "nothingToTell";
  const obstacle = isTalkedOut
    ? "You have heard all that there is, for now."
    : shortfall(voyage, price);
  return {
    label: labelOf(span("¤", SHOPS.tavern.colour), "a round for the house", obstacle),
    figures: [isTalkedOut ? noPrice("no news") : priceSpan(price, obstacle)],
    about: [
      "Someone will know where a wreck went dark, where an ore sells best, or what lies down the next lane. What you hear goes on your maps.",
    ],
    deal: { verb: "buy a round", command: { type: "buyRound" } },
    obstacle,
  };
}

function rumourRow(voyage: Voyage, rumour: Rumour): Row {
  const { seed } = voyage;
  const { fact, day } = rumour;
  const when = `Heard on ${dayName(day).toLowerCase()}`;
  const where = fact.type === "system" ? "" : `, in the ${siteOf(seed, fact)?.name} system`;
  return {
    ...summaryOf(voyage, fact),
    about: [tellRumour(seed, rumour), [span(`${when}${where}.`, THEME.label)]],
  };
}

function summaryOf({ seed, day }: Voyage, fact: Fact): Pick<Row, "label" | "figures" | "words"> {
  const { ship = "", place = "", system = "", ore = "", price = "" } = namesIn(seed, fact);
  const note = (text: string): Line => [span(text, THEME.label)];
  if (fact.type === "wreck") {
    return {
      label: say`${WRECK} ${ship}, at ${place}`,
      figures: note(duration(fact.lastDay - day)),
    };
  }
  if (fact.type === "ore") {
    const glyph = span("◆", ORES[fact.ore].colour);
    return {
      label: say`${glyph} ${ore}, at ${place}`,
      figures: [...say`${price}`, ...note(" a ton")],
      words: lineText(say`${ore}, at ${place}, ${price} credits a ton`),
    };
  }
  const site = siteOf(seed, fact);
  const mark = site ? markOf(site, true) : " ";
  return { label: say`${mark} ${system}`, figures: note(site ? SYSTEM_KINDS[site.kind].name : "") };
}
