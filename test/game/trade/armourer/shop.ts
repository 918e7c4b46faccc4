/** A patron at an armourer's, made to order. */
import { newLedger } from "../../../../src/game/contracts/state.ts";
import { armourerAt, deal } from "../../../../src/game/trade/armourer/deal.ts";
import { gearWith, lockersWith } from "../../items/holdings.ts";

export const CITY = { seed: "1312", system: 3, place: "2", people: "drift" };

export const cities = (count) =>
  Array.from({ length: count }, (_, n) => ({ ...CITY, seed: `${n}` }));

export function patronWith({ pack = [], worn = [], lockers = [], ...rest } = {}) {
  const holdings = { gear: gearWith(pack, worn), lockers: lockersWith(lockers) };
  return { credits: 1000, debt: 0, day: 0, racks: [], ledger: newLedger(), ...holdings, ...rest };
}

/** They ask what things are worth and pay half. With `wares`, those are all that is on the rack. */
export function shop({ wares, ...holdings } = {}) {
  const patron = patronWith(holdings);
  const armourer = { ...armourerAt(patron, CITY), terms: { markup: 1, share: 0.5 } };
  if (wares) armourer.rack.stacks = wares.map((item) => ({ item, count: 1 }));
  return { patron, ...armourer, deal: (command) => deal(patron, armourer, command) };
}
