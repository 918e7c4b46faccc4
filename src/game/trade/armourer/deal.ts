/** Buying and selling arms and armour. */
import { itemGrams, itemValue } from "../../../world/gear/describe.ts";
import type { Item } from "../../../world/gear/item.ts";
import type { Locality } from "../../../world/gear/rack.ts";
import { type Possession, placeOf, shelve, split, stacksIn } from "../../items/gear.ts";
import { spareGrams } from "../../items/handling.ts";
import { deliver } from "../delivery.ts";
import { earn } from "../purse.ts";
import {
  type Armourer,
  type ArmourerCommand,
  type ArmourerEvent,
  type Patron,
  refuse,
} from "./commands.ts";
import { mendAll, mendOne } from "./mending.ts";
import { keepRack, type RackLedger, rackAt } from "./rack.ts";
import { askingPrice, offerFor, termsAt } from "./terms.ts";

export function armourerAt(ledger: RackLedger, city: Locality): Armourer {
  return { terms: termsAt(city), rack: rackAt(ledger, city) };
}

/** Makes a deal, or refuses it and changes nothing. */
export function deal(patron: Patron, armourer: Armourer, command: ArmourerCommand): ArmourerEvent {
  if (command.type === "buy") return buy(patron, armourer, command.index);
  if (command.type === "mendAll") return mendAll(patron, armourer.terms);
  const stacks = stacksIn(patron, command.from);
  const stack = stacks[command.index];
  if (!stack) return refuse({ reason: "nothingThere" });
  if (command.type === "mend") return mendOne(patron, armourer.terms, stack.item);
  return sell(patron, armourer, stacks, stack);
}

function buy(patron: Patron, { terms, rack }: Armourer, index: number): ArmourerEvent {
  const stack = rack.stacks[index];
  if (!stack) return refuse({ reason: "nothingThere" });
  const { item } = stack;
  const price = askingPrice(terms, item);
  const short = price - patron.credits;
  if (short > 0) return refuse({ reason: "cantAfford", item, price, short });
  const to = deliver(patron, { item, count: 1 });
  if (!to) return refuse({ reason: "noRoom", item });
  patron.credits -= price;
  split(rack.stacks, stack, 1);
  keepRack(patron, rack);
  return { type: "bought", item, credits: price, to };
}

function sell(
  patron: Patron,
  { terms, rack }: Armourer,
  stacks: Possession[],
  stack: Possession,
): ArmourerEvent {
  const { item } = stack;
  const credits = offerFor(terms, item);
  if (credits === undefined) return refuse({ reason: "notArms", item });
  const isInHand = stack.isEquipped && item.category === "weapon";
  const spare = isInHand ? bestSpare(patron, item) : undefined;
  if (isInHand && !spare) {
    const hasAny = othersLike(item, patron.lockers).length > 0;
    return refuse({ reason: hasAny ? "spareTooHeavy" : "lastWeapon", item });
  }
  split(stacks, stack, 1);
  if (spare) ready(patron, spare);
  rack.stacks.push({ item, count: 1 });
  keepRack(patron, rack);
  return { type: "sold", item, credits, repaid: earn(patron, credits), readied: spare?.item };
}

/** The most valuable weapon for the same hand that you could carry once `sold` has gone. */
function bestSpare({ gear, lockers }: Patron, sold: Item): Possession | undefined {
  const room = spareGrams(gear) + itemGrams(sold);
  const stowed = othersLike(sold, lockers).filter(({ item }) => itemGrams(item) <= room);
  const spares = [...othersLike(sold, gear.stacks), ...stowed];
  return spares.sort((a, b) => itemValue(b.item) - itemValue(a.item))[0];
}

function othersLike(weapon: Item, stacks: readonly Possession[]): Possession[] {
  return stacks.filter(({ item, isEquipped }) => !isEquipped && placeOf(item) === placeOf(weapon));
}

function ready({ gear, lockers }: Patron, spare: Possession): void {
  const carried = lockers.includes(spare) ? shelve(gear.stacks, split(lockers, spare, 1)) : spare;
  carried.isEquipped = true;
}
