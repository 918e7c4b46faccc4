/** The orders in which a board can be read. */
import { deadlineOf } from "../../../game/contracts/deadlines.ts";
import type { Offer } from "../../../game/contracts/offers.ts";

export interface Order {
  name: string;
  compare(a: Offer, b: Offer): number;
}

export const BY_PAY: Order = { name: "pay", compare: (a, b) => b.contract.pay - a.contract.pay };

export const ORDERS: readonly Order[] = [
  BY_PAY,
  { name: "deadline", compare: (a, b) => deadlineOf(a.contract) - deadlineOf(b.contract) },
  {
    name: "on my way",
    compare: (a, b) => Number(a.clashes) - Number(b.clashes) || a.extraDays - b.extraDays,
  },
];

/** What your standing keeps from you comes last, in any order. */
export function sorted(offers: readonly Offer[], order: Order): Offer[] {
  const isLocked = ({ obstacle }: Offer) => Number(obstacle === "standing");
  return offers.toSorted((a, b) => isLocked(a) - isLocked(b) || order.compare(a, b));
}
