/** Someone with the means to try every deal in a city, and what they are worth. */
import { SALVAGE } from "../../../src/content/goods.ts";
import { ALL_ORES } from "../../../src/content/ores.ts";
import { Dice } from "../../../src/core/dice.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { namesOf } from "../../../src/core/tables.ts";
import { tradersHere } from "../../../src/game/fair/play.ts";
import { leavingsOf } from "../../../src/game/town/state.ts";
import { offerFor as armourersOffer, termsAt } from "../../../src/game/trade/armourer/terms.ts";
import { deliver } from "../../../src/game/trade/delivery.ts";
import { marketFor, salvagePrice } from "../../../src/game/trade/market.ts";
import { scholarOf, offerFor as scholarsOffer } from "../../../src/game/trade/scholar.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { stayUntil } from "../../../src/game/voyage/wait.ts";
import { rollArmour, rollArtifact, rollWeapon } from "../../../src/world/gear/roll.ts";
import { plainVoyage } from "../captain/outfit.ts";

export const LOTS = [
  ...ALL_ORES.map((kind) => ({ type: "ore", kind })),
  ...namesOf(SALVAGE).map((kind) => ({ type: "salvage", kind })),
];
const LONGEST_WAIT = 400;

/** At home on the first day of a fair, with some of everything, and any purse, debt and standing. */
export function merchantAtFair(seed) {
  const voyage = plainVoyage(seed);
  const dice = Dice.at(seed, "bot/merchant");
  while (voyage.day < LONGEST_WAIT && tradersHere(voyage).length === 0) voyage.day++;
  stayUntil(voyage, voyage.day);
  voyage.credits = dice.pick([0, 300, 5000, 200_000]);
  voyage.debt = dice.pick([0, 0, 500]);
  voyage.ledger.standing[voyage.captain.people] = dice.pick([0, 30, 60, 100]);
  const ore = Object.fromEntries(ALL_ORES.map((kind) => [kind, dice.int(1, 10)]));
  Object.assign(voyage.ship, { racks: 3, fuel: dice.int(0, 4), ore });
  const worn = () => ({ ...rollArmour(dice), wear: dice.int(0, 12) });
  for (const roll of [worn, worn, worn, rollWeapon, rollWeapon, rollArtifact, rollArtifact])
    deliver(voyage, { item: roll(dice), count: 1 });
  for (const kind of namesOf(SALVAGE))
    deliver(voyage, { item: { category: "salvage", kind }, count: 3 });
  for (const ware of tradersHere(voyage).flatMap(({ wares }) => wares)) {
    if (ware.type === "wanted") overstock(voyage, ware);
  }
  return voyage;
}

/** More than the buyer will take, so that it is their limit which is met. */
function overstock(voyage, { lot: { type, kind }, count }) {
  if (type === "ore") voyage.ship.ore[kind] += count;
  else deliver(voyage, { item: { category: "salvage", kind }, count });
}

/**
 * Returns a function that gives your money and what all that you own would fetch in this city, wherever
 * it lies. What nobody buys counts for one credit, so that a free supply of it would show.
 */
export function appraiserFor(voyage) {
  const city = cityOf(voyage);
  const market = marketFor(voyage, city.system, city.place);
  const terms = termsAt({ seed: voyage.seed, system: city.system.n, place: city.place.id });
  const scholar = scholarOf(city);
  const priceOf = (item) => {
    if (item.category === "keepsake") return 0;
    if (item.category === "artifact") return scholarsOffer(scholar, item);
    if (item.category === "salvage") return salvagePrice(market, item.kind);
    return armourersOffer(terms, item) ?? 1;
  };
  return () => {
    const { credits, debt, gear, lockers, ship, stay } = voyage;
    const onDeck = ship.piles.flatMap(({ stacks }) => stacks);
    const stacks = [...gear.stacks, ...lockers, ...onDeck, ...leavingsOf(stay)];
    const goods = sumOf(stacks, ({ item, count }) => priceOf(item) * count);
    const ore = sumOf(ALL_ORES, (kind) => (ship.ore[kind] ?? 0) * market.ore[kind]);
    return credits - debt + goods + ore + ship.fuel;
  };
}
