import { noteFinds, noteWrecks } from "../logbook/write-up.ts";
import { buyAlmanac } from "../sky/almanacs.ts";
import { bearingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { tradeCargo } from "./cargo.ts";
import { type City, refused, type Shop, type ShopCommand, type ShopEvent } from "./deals.ts";
import { buyMedpatches } from "./doctor.ts";
import { marketFor } from "./market.ts";
import { identify, sellArtifact } from "./scholar.ts";
import { fit } from "./shipyard.ts";
import { buyRound } from "./tavern.ts";

/** Who takes each command. */
const DEALERS: Readonly<Record<ShopCommand["type"], Shop>> = {
  sell: "broker",
  buyMedpatches: "doctor",
  identify: "scholar",
  sellArtifact: "scholar",
  buyAlmanac: "scholar",
  buyFuel: "shipyard",
  fit: "shipyard",
  buyRound: "tavern",
};

/** The city that you are landed at, if any. */
export function cityOf(voyage: Voyage): City | undefined {
  const { system, place } = bearingsOf(voyage);
  return place.city && voyage.whereabouts.isLanded && !voyage.crawl ? { system, place } : undefined;
}

/** A refused deal changes nothing. */
export function playShop(voyage: Voyage, shop: Shop, command: ShopCommand): ShopEvent {
  const event = deal(voyage, shop, command);
  if (event.type === "identified") noteFinds(voyage);
  if (event.type === "heard") noteWrecks(voyage);
  return event;
}

function deal(voyage: Voyage, shop: Shop, command: ShopCommand): ShopEvent {
  const city = cityOf(voyage);
  const market = city && marketFor(voyage, city.system, city.place);
  if (!city || !market) return refused("notInCity");
  if (DEALERS[command.type] !== shop) return refused("wrongShop");
  switch (command.type) {
    case "buyMedpatches":
      return buyMedpatches(voyage, city, command.count);
    case "identify":
      return identify(voyage, city, command);
    case "sellArtifact":
      return sellArtifact(voyage, city, command);
    case "buyAlmanac":
      return buyAlmanac(voyage, city, command.system);
    case "fit":
      return fit(voyage, city, command.fitting);
    case "buyRound":
      return buyRound(voyage, city);
    default:
      return tradeCargo(voyage, market, command);
  }
}
