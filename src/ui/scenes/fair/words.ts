/** What the game says of a festival or a fast, and of the traders at it. */

import { THEME } from "../../../art/theme.ts";
import { TRADERS_SIGN } from "../../../content/fairs.ts";
import { DRESSINGS } from "../../../content/town/streets/dressings.ts";
import type { Seed } from "../../../core/seed.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { capitalised, counted, listed } from "../../../core/words.ts";
import type { FairEvent, FairRefusal } from "../../../game/fair/play.ts";
import { tradersAt, type Ware } from "../../../world/fair/traders.ts";
import { entryOf } from "../../../world/gear/describe.ts";
import { eventClause } from "../../../world/sky/names.ts";
import type { Observance } from "../../../world/sky/observances.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { goodsName } from "../../words/contracts/names.ts";
import { daySpan } from "../../words/days.ts";
import { itemSpan } from "../../words/items.ts";
import { creditsSpan, describeSale } from "../../words/money.ts";
import { say } from "../../words/say.ts";

export const FAIR_REFUSALS: Readonly<Record<FairRefusal, string>> = {
  gone: "They have packed up and gone.",
  soldOut: "There are no more.",
  hasEnough: "They have all that they came for.",
  haveNone: "You have none to sell.",
  cantAfford: "You can't afford it.",
  noRoom: "There is no room for it in your pack or your lockers.",
};

export function observanceSpan({ name, people, kind }: Observance): Span {
  return span(capitalised(name), DRESSINGS[people][kind].colour);
}

export function describeObservance(system: StarSystem, observance: Observance): Line {
  const { kind, event } = observance;
  return say`${observanceSpan(observance)}: a ${kind}, ${daySpan(observance)}, as ${eventClause(system, event)}.`;
}

export function describeDressing({ people, kind }: Observance): Line {
  const traders = span(`${TRADERS_SIGN.glyph}\u00a0Traders`, TRADERS_SIGN.colour);
  return say`${DRESSINGS[people][kind].sight} ${traders} are in the square.`;
}

/** What its traders will buy and sell, for an almanac. */
export function describeTraders(seed: Seed, observance: Observance): Line {
  const wares = tradersAt(seed, observance).flatMap((trader) => trader.wares);
  const [wanted, offered] = [wares.flatMap(orderPhrase), wares.flatMap(relicPhrase)];
  return [
    span(`${TRADERS_SIGN.glyph} `, TRADERS_SIGN.colour),
    span(`Traders buy ${listed(wanted)}, and sell ${listed(offered)}.`, THEME.text),
  ];
}

export function describeFairEvent(event: FairEvent): Line {
  if (event.type === "refused") return [span(FAIR_REFUSALS[event.reason], THEME.warning)];
  if (event.type === "bought") {
    const sale = say`You buy ${itemSpan(event.item)} for ${creditsSpan(event.credits)}.`;
    return event.to === "pack" ? sale : say`${sale} Your pack is full, so it is sent to your ship.`;
  }
  return describeSale(goodsName(event), event);
}

function orderPhrase(ware: Ware): string[] {
  return ware.type === "wanted" ? [`${goodsName(ware)} at ${ware.each}`] : [];
}

function relicPhrase(ware: Ware): string[] {
  if (ware.type === "wanted" || ware.item.category === "food") return [];
  return [`a relic (${entryOf(ware.item).name}) for ${counted(ware.each, "credit")}`];
}
