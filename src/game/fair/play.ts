/** Dealing with visiting traders: a command goes in, the voyage changes, and an event comes out. */
import type { Wanted } from "../../content/fairs.ts";
import { type Trader, tradersAt, type Ware } from "../../world/fair/traders.ts";
import type { Item } from "../../world/gear/item.ts";
import { observanceAt } from "../../world/sky/observances.ts";
import type { Storage } from "../items/gear.ts";
import { noteFinds } from "../logbook/write-up.ts";
import { countOf, handOver } from "../trade/cargo.ts";
import { canDeliver, deliver } from "../trade/delivery.ts";
import { earn } from "../trade/purse.ts";
import { cityOf } from "../trade/shops.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** Sells as much as they will take of what they want, or buys one of what they offer. */
export interface FairCommand {
  trader: string;
  ware: number;
}

export type FairRefusal = "gone" | "soldOut" | "hasEnough" | "haveNone" | "cantAfford" | "noRoom";

export type FairEvent =
  | { type: "refused"; reason: FairRefusal }
  | { type: "sold"; lot: Wanted; count: number; credits: number; repaid: number }
  | { type: "bought"; item: Item; credits: number; to: Storage | undefined };

/** Those in the square of the city that you are landed at. */
export function tradersHere(voyage: Voyage): Trader[] {
  const city = cityOf(voyage);
  const observance = city && observanceAt(city.system, city.place, voyage.day);
  return observance ? tradersAt(voyage.seed, observance) : [];
}

/** How many more of a ware they will buy or sell. */
export function leftOf(voyage: Voyage, trader: Trader, ware: Ware): number {
  return Math.max(0, ware.count - (dealingIn(voyage, trader, ware)?.count ?? 0));
}

export function fairRefusal(voyage: Voyage, trader: Trader, ware: Ware): FairRefusal | undefined {
  if (leftOf(voyage, trader, ware) === 0) return ware.type === "wanted" ? "hasEnough" : "soldOut";
  if (ware.type === "wanted") return countOf(voyage, ware.lot) === 0 ? "haveNone" : undefined;
  if (voyage.credits < ware.each) return "cantAfford";
  return canDeliver(voyage, { item: ware.item, count: 1 }) ? undefined : "noRoom";
}

/** A refused deal changes nothing. */
export function playFair(voyage: Voyage, command: FairCommand): FairEvent {
  const trader = tradersHere(voyage).find(({ id }) => id === command.trader);
  const ware = trader?.wares[command.ware];
  if (!trader || !ware) return { type: "refused", reason: "gone" };
  const reason = fairRefusal(voyage, trader, ware);
  if (reason) return { type: "refused", reason };
  if (ware.type === "offered") {
    const { item, each } = ware;
    record(voyage, trader, ware, 1);
    voyage.credits -= each;
    const to = deliver(voyage, { item, count: 1 });
    noteFinds(voyage);
    return { type: "bought", item, credits: each, to };
  }
  const count = Math.min(leftOf(voyage, trader, ware), countOf(voyage, ware.lot));
  const credits = count * ware.each;
  record(voyage, trader, ware, count);
  handOver(voyage, ware.lot, count);
  return { type: "sold", lot: ware.lot, count, credits, repaid: earn(voyage, credits) };
}

function dealingIn({ fairs }: Voyage, { id, wares }: Trader, ware: Ware) {
  return fairs.dealings.find((each) => each.trader === id && wares[each.ware] === ware);
}

function record(voyage: Voyage, trader: Trader, ware: Ware, count: number): void {
  const { fairs, day } = voyage;
  const { id, wares, lastDay } = trader;
  fairs.dealings = fairs.dealings.filter((each) => day < each.lastDay + 1);
  const dealing = dealingIn(voyage, trader, ware);
  if (dealing) dealing.count += count;
  else fairs.dealings.push({ trader: id, ware: wares.indexOf(ware), count, lastDay });
}
