/** The next thing to do towards a first sale, from wherever you are. */
import { hasMarket } from "../trade/market.ts";
import { type FlightLead, leadInFlight } from "./lead-in-flight.ts";
import { leadInWreck, type WreckLead } from "./lead-in-wreck.ts";
import { hasGoods, type Situation } from "./situation.ts";

export type Lead =
  | FlightLead
  | WreckLead
  /** Aboard your ship. */
  | { type: "sit" | "goAshore" }
  /** At a dock. */
  | { type: "takeOff" | "sellAtDock" }
  /** In a city. */
  | { type: "returnToShip" | "visitBroker" };

export function leadFor(situation: Situation): Lead {
  const { voyage, setting, place } = situation;
  if (voyage.crawl) return leadInWreck(voyage.crawl);
  if (setting === "helm") return leadInFlight(situation);
  const canSell = hasGoods(voyage) && voyage.whereabouts.isLanded && hasMarket(place);
  if (setting === "aboard") return { type: canSell ? "goAshore" : "sit" };
  if (setting === "dock") return { type: canSell ? "sellAtDock" : "takeOff" };
  return { type: canSell ? "visitBroker" : "returnToShip" };
}
