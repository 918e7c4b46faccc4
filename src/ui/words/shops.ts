/** What the game says of deals at a city's counters. */

import { THEME } from "../../art/theme.ts";
import { FITTINGS } from "../../content/fittings.ts";
import { CATEGORIES } from "../../content/items.ts";
import type { Seed } from "../../core/seed.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { isNameIn } from "../../core/tables.ts";
import { counted, withArticle } from "../../core/words.ts";
import type { Lot } from "../../game/trade/cargo.ts";
import type { ShopEvent, ShopRefusal } from "../../game/trade/deals.ts";
import { MEDPATCH_LIMIT } from "../../game/trade/doctor.ts";
import { usualPriceOf } from "../../world/fair/traders.ts";
import { plainName } from "../../world/gear/describe.ts";
import type { Artifact } from "../../world/gear/item.ts";
import { peopleSpan } from "./contracts/names.ts";
import { creditsSpan, describeSale } from "./money.ts";
import { tellRumour } from "./rumours.ts";
import { say } from "./say.ts";
import { describeVoyageEvent } from "./voyage.ts";

type EventOf<Type extends ShopEvent["type"]> = Extract<ShopEvent, { type: Type }>;

const REFUSALS: Readonly<Record<ShopRefusal, string>> = {
  notInCity: "There is nobody here to deal with.",
  wrongShop: "They don't deal in that here.",
  cantAfford: "You can't afford it.",
  noRoom: "There is no room for it in your pack or your lockers.",
  enoughMedpatches: `The doctor will sell no more to someone with ${MEDPATCH_LIMIT}, on them or aboard.`,
  notAnArtifact: "The scholar looks only at artifacts.",
  alreadyIdentified: "You know what that is already.",
  notIdentified: "The scholar won't bid for it unexamined.",
  alreadyOwned: "You have that almanac already.",
  fullyFitted: "You have the best that there is.",
  nothingToTell: "Nobody knows anything that you don't. You keep your money.",
};

export function describeShopEvent(seed: Seed, event: ShopEvent): Line {
  switch (event.type) {
    case "refused":
      return describeRefusal(event);
    case "boughtMedpatches":
      return describeMedpatches(event);
    case "identified": {
      const { artifact, credits, offer } = event;
      const makers = peopleSpan(artifact.people);
      return say`For ${creditsSpan(credits)} you learn that the ${plainName(artifact)} is ${titleSpan(artifact)}, of ${makers} make. The scholar offers ${creditsSpan(offer)}.`;
    }
    case "soldArtifact":
      return describeSale(titleSpan(event.artifact), event);
    case "boughtAlmanac":
      return say`You buy the almanac of ${event.site.name} for ${creditsSpan(event.credits)}.`;
    case "fitted":
      return describeFitting(event);
    case "heard":
      return say`You stand a round, for ${creditsSpan(event.credits)}. ${tellRumour(seed, event.rumour)}`;
    default:
      return describeVoyageEvent(event) ?? [];
  }
}

export function titleSpan({ title }: Artifact): Span {
  return span(title, CATEGORIES.artifact.colour);
}

function describeRefusal({ reason }: EventOf<"refused">): Line {
  if (isNameIn(REFUSALS, reason)) return [span(REFUSALS[reason], THEME.warning)];
  return describeVoyageEvent({ type: "refused", reason }) ?? [];
}

function describeFitting({ fitting, upgrade, credits, rating }: EventOf<"fitted">): Line {
  const { improves, unit } = FITTINGS[fitting];
  const figure = span(`${rating}${unit}`, THEME.good);
  const gain =
    fitting === "lens"
      ? say`Your laser now cuts at ${figure} speed.`
      : say`Your ${improves.toLowerCase()} is now good for ${figure}.`;
  return say`The yard fits ${withArticle(upgrade.name)} for ${creditsSpan(credits)}. ${gain}`;
}

function describeMedpatches({ count, stowed, credits }: EventOf<"boughtMedpatches">): Line {
  const bought = count === 1 ? "a medpatch" : counted(count, "medpatch");
  const sale = say`You buy ${bought} for ${creditsSpan(credits)}.`;
  if (stowed === 0) return sale;
  const sent = stowed === 1 ? `${count === 1 ? "it" : "one"} is` : `${stowed} are`;
  return say`${sale} Your pack is full, so ${sent} sent to your ship.`;
}

/** "They pay 12 credits a ton. The usual price is 10." */
export function describePrice(lot: Lot, each: number): Line {
  const unit = lot.type === "ore" ? "a ton" : "each";
  return say`They pay ${creditsSpan(each)} ${unit}. The usual price is ${usualPriceOf(lot)}.`;
}
