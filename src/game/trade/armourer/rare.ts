/** What an armourer keeps under the counter, for those whom their people honour. */
import { RACKS } from "../../../content/racks.ts";
import type { Item } from "../../../world/gear/item.ts";
import { armourerDice, type Locality } from "../../../world/gear/rack.ts";
import { rollArmour, rollWeapon } from "../../../world/gear/roll.ts";

/** A relic weapon and a relic piece of armour, of the people's own sorts. */
export function rareStockOf(city: Locality, fortnight: number): Item[] {
  const { people } = city;
  const dice = armourerDice(city, `rack/${fortnight}/rare`);
  const { weapons, armour } = RACKS[people];
  return [
    rollWeapon(dice, { kind: dice.weighted(weapons), condition: "relic", people }),
    rollArmour(dice, { kind: dice.weighted(armour), condition: "relic", people }),
  ];
}
