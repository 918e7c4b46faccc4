import { ALL_PEOPLES, type People } from "../../../content/peoples.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Web } from "./web.ts";

const SMALLEST_TERRITORY = 10;
/** Each fresh start asks for this much less, so that an awkward web of lanes is settled in the end. */
const LENIENCE = 0.1;
/** How fast one people spreads against another. */
const VIGOUR = { min: 1, max: 2.2 };
/** Each seat goes to one of this many systems that lie furthest from the seats before it. */
const FURTHEST = 12;

export interface Territories {
  seats: Record<People, number>;
  holderOf(n: number): People;
}

interface Realm {
  people: People;
  seat: number;
  vigour: number;
  size: number;
  /** The far end of every lane out, so a system that it half surrounds is likelier to fall. */
  frontier: number[];
}

/** Four seats far apart, and the lands that grow from them. One that is hemmed in starts all over. */
export function claimTerritories(web: Web, dice: Dice): Territories {
  for (let smallest = SMALLEST_TERRITORY; ; smallest -= LENIENCE) {
    const realms = foundRealms(web, dice);
    const holders = grow(realms, web, dice);
    if (realms.some(({ size }) => size < smallest)) continue;
    const seats = Object.fromEntries(realms.map(({ people, seat }) => [people, seat]));
    return { seats: seats as Record<People, number>, holderOf: (n) => holders.get(n) as People };
  }
}

/** System 1 is an ordinary settled system, and no seat is at a dead end. */
function foundRealms(web: Web, dice: Dice): Realm[] {
  const isFit = (n: number) => n !== 1 && web.neighbours(n).length > 1;
  const seats: number[] = [];
  return dice.shuffled(ALL_PEOPLES).map((people) => {
    const nearestFirst = web.jumpsFrom(seats.length > 0 ? seats : [dice.pick(web.systems)]);
    const seat = dice.pick([...nearestFirst.keys()].filter(isFit).slice(-FURTHEST));
    seats.push(seat);
    return { people, seat, vigour: dice.between(VIGOUR.min, VIGOUR.max), size: 0, frontier: [] };
  });
}

/** A system at a time, always along a lane (Eden's growth model), until none is free. */
function grow(realms: readonly Realm[], web: Web, dice: Dice): Map<number, People> {
  const holders = new Map<number, People>();
  const claim = (realm: Realm, n: number) => {
    holders.set(n, realm.people);
    realm.size++;
    realm.frontier.push(...web.neighbours(n).filter((next) => !holders.has(next)));
  };
  for (const realm of realms) claim(realm, realm.seat);
  while (holders.size < web.systems.length) {
    const realm = dice.pickBy(realms, ({ frontier, vigour }) => (frontier.length > 0 ? vigour : 0));
    const [n] = realm.frontier.splice(dice.int(0, realm.frontier.length - 1), 1);
    if (n !== undefined && !holders.has(n)) claim(realm, n);
  }
  return holders;
}
