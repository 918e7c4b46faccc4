/** Mending armour. A piece is made whole or left as it is. */
import { sumOf } from "../../../core/numbers.ts";
import type { Armour, Item } from "../../../world/gear/item.ts";
import { type ArmourerEvent, type Bill, type Patron, refuse } from "./commands.ts";
import { mendingPrice, type Terms } from "./terms.ts";

export function mendOne(patron: Patron, terms: Terms, item: Item): ArmourerEvent {
  if (item.category !== "armour") return refuse({ reason: "notArmour", item });
  if (item.wear === 0) return refuse({ reason: "isWhole", item });
  return mendInTurn(patron, terms, [item]);
}

/** Short of credits, it is what you wear that comes first, then your pack, then the lockers. */
export function mendAll(patron: Patron, terms: Terms): ArmourerEvent {
  return mendInTurn(patron, terms, damagedArmour(patron));
}

/** What it would cost to mend everything of yours. */
export function fullBill(patron: Patron, terms: Terms): Bill {
  return billFor(terms, damagedArmour(patron));
}

function damagedArmour({ gear, lockers }: Patron): Armour[] {
  const carried = gear.stacks.toSorted((a, b) => Number(b.isEquipped) - Number(a.isEquipped));
  return [...carried, ...lockers].flatMap(({ item }) =>
    item.category === "armour" && item.wear > 0 ? [item] : [],
  );
}

/** Mends each piece that you can still afford when its turn comes. */
function mendInTurn(patron: Patron, terms: Terms, pieces: readonly Armour[]): ArmourerEvent {
  const priceOf = (piece: Armour) => mendingPrice(terms, piece);
  const [cheapest] = pieces.toSorted((a, b) => priceOf(a) - priceOf(b));
  if (!cheapest) return refuse({ reason: "nothingToMend" });
  const price = priceOf(cheapest);
  const short = price - patron.credits;
  if (short > 0) return refuse({ reason: "cantAffordMending", item: cheapest, price, short });

  const done: Bill = { items: [], credits: 0 };
  for (const piece of pieces) {
    const credits = priceOf(piece);
    if (credits > patron.credits) continue;
    patron.credits -= credits;
    piece.wear = 0;
    done.items.push(piece);
    done.credits += credits;
  }
  const left = pieces.filter((piece) => piece.wear > 0);
  return { type: "mended", done, left: billFor(terms, left) };
}

function billFor(terms: Terms, items: Item[]): Bill {
  return { items, credits: sumOf(items, (item) => mendingPrice(terms, item)) };
}
