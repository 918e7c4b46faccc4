import type { People } from "../../content/peoples.ts";
import { ALL_BOONS, BOONS, type Boon, type Boons, NO_BOONS } from "../../content/sky/boons.ts";
import { Dice } from "../../core/dice.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { DAYS_PER_YEAR } from "../space/orbit.ts";
import { systemOf } from "../space/system.ts";
import { longitudeOf } from "./longitudes.ts";
import { signAt, signsOf } from "./signs.ts";
import { type Constellation, STAR } from "./types.ts";

export interface BirthSign {
  sign: Constellation;
  /** The number of the system whose sky it is in: the seat of the captain's people. */
  system: number;
  /** Long before day 0, so negative. */
  birthday: number;
  /** What those born under it are said to be: "night-eyed". */
  epithet: string;
  /** One sentence. */
  effect: string;
  /** All 0 but this sign's. */
  boons: Boons;
}

const AGE_YEARS = { min: 19, max: 45 };

const recent = new Recent<BirthSign>(8);

/** The sign that the sun stood in, seen from a captain's homeworld, on the day of their birth. */
export function birthSignOf(seed: Seed, captain: { name: string; people: People }): BirthSign {
  const path = `birth/${captain.people}/${captain.name.trim()}`;
  return recent.get(`${seed}/${path}`, () => {
    const home = systemOf(seed, galaxyOf(seed).seats[captain.people]);
    const age = Dice.at(seed, path).between(AGE_YEARS.min, AGE_YEARS.max);
    const birthday = -Math.round(age * DAYS_PER_YEAR);
    const sign = signAt(home, longitudeOf(home, home.capital ?? home.edge, STAR, birthday));

    // A sign gives the same boon to everyone born under it.
    const dealt = Dice.at(seed, `system/${home.n}/boons`).shuffled(ALL_BOONS);
    const index = signsOf(home).findIndex(({ name }) => name === sign.name);
    const boon = dealt[index % dealt.length] as Boon;
    const { epithet, amount, effect } = BOONS[boon];
    const boons = { ...NO_BOONS, [boon]: amount };
    return { sign, system: home.n, birthday, epithet, effect: effect(amount), boons };
  });
}
