/** The deals that can be asked for at a counter, and their commands. The rules have the last word. */
import type { Line } from "../../../core/spans.ts";
import { isNameIn, namesOf } from "../../../core/tables.ts";
import type { ArmourerCommand } from "../../../game/trade/armourer/commands.ts";
import { fullBill } from "../../../game/trade/armourer/mending.ts";
import { mendingPrice } from "../../../game/trade/armourer/terms.ts";
import { describeDeal, NOT_BOUGHT, NOT_ON_THE_RACK } from "../../words/armourer.ts";
import { DEAL_KEYS } from "./keys.ts";
import { indexOf, type Target } from "./panes.ts";
import type { Counter } from "./place.ts";

export type Deal = keyof typeof DEAL_KEYS;

export function isDeal(action: string): action is Deal {
  return isNameIn(DEAL_KEYS, action);
}

/** The deals worth offering, each with its price. */
export function dealsFor(target: Target | undefined, counter: Counter): Map<Deal, number> {
  const prices: Partial<Record<Deal, number>> = {
    ...(target && pricesOf(target, counter)),
    mendAll: fullBill(counter.patron, counter.terms).credits,
  };
  return new Map(
    namesOf(DEAL_KEYS).flatMap((deal) => (prices[deal] ? [[deal, prices[deal]]] : [])),
  );
}

function pricesOf({ stack: { item }, pane }: Target, { terms }: Counter) {
  const price = pane.quote?.(item);
  return pane.kind === "rack" ? { buy: price } : { sell: price, mend: mendingPrice(terms, item) };
}

/** Asks for a deal. Gives what is said of it. */
export function askFor(deal: Deal, target: Target | undefined, counter: Counter): Line[] {
  if (deal === "mendAll") return ask(counter, { type: deal });
  if (!target) return [];
  const { kind } = target.pane;
  const index = indexOf(target);
  if (deal === "buy") {
    return kind === "rack" ? ask(counter, { type: deal, index }) : [NOT_ON_THE_RACK];
  }
  const isYours = kind === "pack" || kind === "lockers";
  return isYours ? ask(counter, { type: deal, from: kind, index }) : [NOT_BOUGHT];
}

function ask(counter: Counter, command: ArmourerCommand): Line[] {
  return [describeDeal(counter.deal(command))];
}
