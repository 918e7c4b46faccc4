/** People landed at cities, with things to sell. */
import { Dice } from "../../../src/core/dice.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { rollArtifact } from "../../../src/world/gear/roll.ts";
import { placesWhere } from "../flight/fixture.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

export const SEED = "1312";
export const CITIES = placesWhere((place) => place.city !== null, SEED);

const AT_HOME = newVoyage(SEED, CAPTAIN);

/** Landed at home, or at another city. */
export function customer(credits = 100_000, city = undefined, day = 0) {
  const voyage = { ...structuredClone(AT_HOME), credits, day };
  if (!city) return voyage;
  const [system, place] = [city.system.n, city.place.id];
  Object.assign(voyage.whereabouts, { system, place, departed: day, arrived: day });
  voyage.visited = [system];
  return voyage;
}

export function kept(item, count = 1) {
  return { item, count, acquired: 1, isEquipped: false };
}

export function artifact(fields = {}, path = "artifact") {
  return { ...rollArtifact(Dice.at(SEED, path)), ...fields };
}

/** Asks for a deal that must be refused and change nothing, and gives the reason. */
export function refusalAt(voyage, shop, command) {
  const before = JSON.stringify(voyage);
  const { reason } = playShop(voyage, shop, command);
  if (JSON.stringify(voyage) !== before) throw new Error(`${command.type} changed the voyage`);
  return reason;
}

/** Buys rounds until there is nothing left to hear. */
export function drinkDry(voyage) {
  const rumours = [];
  for (;;) {
    const event = playShop(voyage, "tavern", { type: "buyRound" });
    if (event.type !== "heard") return rumours;
    rumours.push(event.rumour);
  }
}
