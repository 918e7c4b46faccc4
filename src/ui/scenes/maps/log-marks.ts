/** The captain's log, as marks on the maps. */

import { WRECK } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { ORES } from "../../../content/ores.ts";
import { span } from "../../../core/spans.ts";
import { counted, grouped, listed } from "../../../core/words.ts";
import { type Location, placeNote } from "../../../game/logbook/logbook.ts";
import { bestOf, cargoOf, knownMarkets, takingsAt } from "../../../game/logbook/prices.ts";
import { isStillThere, loggedWrecks } from "../../../game/logbook/wrecks.ts";
import { hasHeardOf, oreRumours } from "../../../game/trade/rumours.ts";
import { freshRumours } from "../../../game/trade/tavern.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { dayNumber } from "../../words/days.ts";
import type { MarkSource } from "./mark.ts";
import { isWithin } from "./mark.ts";

const RUMOUR_COLOUR = 0xd0a0f0;
const MOST_NAMED = 2;

/** The system map has every beacon already. */
export const WRECK_MARKS: MarkSource = {
  sign: WRECK,
  meaning: "wrecks",
  read(voyage) {
    const wrecks = loggedWrecks(voyage).filter(isStillThere);
    return ({ system, place }) => {
      const there = wrecks.filter((wreck) => wreck.system === system);
      if (place !== undefined || there.length === 0) return undefined;
      const boarded = there.filter(({ boarding }) => boarding).length;
      return `${counted(there.length, "wreck")}${boarded > 0 ? `, ${boarded} boarded` : " calling"}`;
    };
  },
};

export const RUMOUR_MARKS: MarkSource = {
  sign: span("?", RUMOUR_COLOUR),
  meaning: "rumour",
  read(voyage) {
    const facts = freshRumours(voyage).map(({ fact }) => fact);
    return (spot) => {
      if (spot.place !== undefined) return tipsAt(voyage, spot);
      const count = facts.filter(
        (fact) => fact.system === spot.system && fact.type !== "system",
      ).length;
      return count > 0 ? counted(count, "rumour") : repute(voyage, spot.system);
    };
  },
};

export const PRICE_MARKS: MarkSource = {
  sign: span("$", THEME.money),
  meaning: "prices",
  read(voyage) {
    const cargo = cargoOf(voyage);
    const markets = knownMarkets(voyage);
    const best = bestOf(markets.map((market) => takingsAt(market, cargo)));
    return (spot) => {
      const there = markets.filter(
        ({ system, place, seen }) => seen && isWithin(spot, { system: system.n, place: place.id }),
      );
      if (there.length === 0) return undefined;
      if (cargo.length === 0)
        return spot.place ? "Prices seen" : `${counted(there.length, "market")} seen`;
      const takings = Math.max(...there.map((market) => takingsAt(market, cargo)));
      return `Cargo fetches ${grouped(takings)}${takings === best ? ", the best you know" : ""}`;
    };
  },
};

export const VISIT_MARKS: MarkSource = {
  sign: span("▪", THEME.good),
  meaning: "visited",
  read({ logbook }) {
    return (spot) => {
      const note = spot.place
        ? placeNote(logbook, spot)
        : logbook.systems.find(({ system }) => system === spot.system);
      if (!note) return undefined;
      const finds = logbook.finds.filter((find) => isWithin(spot, find));
      const found = finds.length > 0 ? `, ${counted(finds.length, "find")}` : "";
      return `Reached on day ${dayNumber(note.day)}${found}`;
    };
  },
};

function tipsAt({ hearsay }: Voyage, spot: Location): string | undefined {
  const tips = oreRumours(hearsay, spot.system).filter(({ place }) => place === spot.place);
  const prices = tips.map(({ ore, price }) => `${ORES[ore].name} (${price})`);
  const rest = prices.length > MOST_NAMED + 1 ? prices.splice(MOST_NAMED) : [];
  if (rest.length > 0) prices.push(counted(rest.length, "other ore"));
  return tips.length > 0 ? `Pays best for ${listed(prices)}` : undefined;
}

/** Hearsay matters only until you have seen for yourself. */
function repute({ hearsay, visited }: Voyage, n: number): string | undefined {
  return hasHeardOf(hearsay, n) && !visited.includes(n) ? "Told of in a tavern" : undefined;
}
