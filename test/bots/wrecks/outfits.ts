/** Good gear, as a player can come by it. */
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { acquire, equippedAt, placeOf, split, startingGear } from "../../../src/game/items/gear.ts";
import { spareGrams } from "../../../src/game/items/handling.ts";
import { itemGrams, itemValue } from "../../../src/world/gear/describe.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { stockOf } from "../../../src/world/gear/rack.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const PLACES = ["melee", "gun", "body", "head", "feet", "hands"];
const MORE_MEDPATCHES = 3;
/** Room is left in the pack for at least this much loot. */
const LOOT_GRAMS = 3000;

/**
 * For each hand and slot, the dearest thing that will fit in the pack from the four capitals' racks on
 * the first day, relics apart; five medpatches; and the cutting torch, which is still the way to keep a husk down.
 */
export function goodGear(seed) {
  const wares = ALL_PEOPLES.flatMap((people) => stockOf(capitalOf(seed, people), 0))
    .filter(({ condition }) => condition !== "relic")
    .sort((a, b) => itemValue(b) - itemValue(a));
  const gear = startingGear();
  acquire(gear, { item: MEDPATCH, count: MORE_MEDPATCHES });
  for (const place of PLACES) {
    const kit = equippedAt(gear, place);
    if (kit) kit.isEquipped = false;
    if (place === "gun") split(gear.stacks, kit, 1);
    const fits = (ware) => itemGrams(ware) <= spareGrams(gear) - LOOT_GRAMS;
    const item = wares.find((ware) => placeOf(ware) === place && fits(ware));
    if (item) acquire(gear, { item, count: 1 }).isEquipped = true;
  }
  return gear;
}

function capitalOf(seed, people) {
  const { n, capital } = systemOf(seed, galaxyOf(seed).seats[people]);
  return { seed, system: n, place: capital, people };
}
