/** Speaking to people. */

import type { Role } from "../../content/town/roles.ts";
import type { Dice } from "../../core/dice.ts";
import { byDistanceFrom, distanceBetween, stepsBetween } from "../../core/geometry.ts";
import { quarterAt } from "../../world/town/streets.ts";
import { skyTalk } from "../../world/town/talk/sky.ts";
import { directions, smallTalk } from "../../world/town/talk.ts";
import type { TownEvent } from "./events.ts";
import type { Fixture } from "./fixtures.ts";
import { isShop, unfoundShops } from "./shops.ts";
import { fixturesOf, residentsOf, type Visit } from "./visit.ts";

/** How often a passer-by points out a shop, while there is one that you haven't found. */
const DIRECTIONS_CHANCE = 0.4;

/** The role of the nearest person next to you, if there is one. */
export function neighbourOf(visit: Visit): Role | undefined {
  const { you, stay, interior } = visit;
  const crowd = interior
    ? []
    : stay.crowd.map(({ x, y }) => ({ x, y, role: "passer-by" as const }));
  return [...residentsOf(visit), ...crowd]
    .filter((person) => stepsBetween(person, you) === 1)
    .sort(byDistanceFrom(you))[0]?.role;
}

export function traderBeside(visit: Visit): Fixture | undefined {
  return fixturesOf(visit).find(
    (each) => each.kind === "trader" && stepsBetween(each, visit.you) === 1,
  );
}

/** A shop's keeper talks only business. */
export function talkTo(visit: Visit, role: Role, dice: Dice): TownEvent {
  const { town, interior, you, acquaintance } = visit;
  const building = interior?.building;
  if (role === "keeper" && building && isShop(building))
    return { type: "reachedCounter", building };

  const nth = acquaintance.conversations++;
  const [shop] = unfoundShops(visit).sort(
    (a, b) => distanceBetween(a.door, you) - distanceBetween(b.door, you),
  );
  if (role === "passer-by" && shop && dice.chance(DIRECTIONS_CHANCE)) {
    acquaintance.found.push(shop.id);
    return { type: "heard", role, words: directions(town, you, shop, nth) };
  }
  const quarter = quarterAt(town, building?.doorstep ?? you);
  const ofTheSky = role === "ruler" ? undefined : skyTalk(visit, nth);
  return {
    type: "heard",
    role,
    words: ofTheSky ?? smallTalk(visit, { role, quarter, building }, nth),
  };
}
