import type { NameKind } from "../content/names/tongue.ts";
import { ALL_PEOPLES, PEOPLES, type People } from "../content/peoples.ts";
import { Dice } from "../core/dice.ts";
import type { Seed } from "../core/seed.ts";
import { grouped } from "../core/words.ts";
import { rollName } from "../world/names/name.ts";
import { SeenNames } from "../world/names/seen.ts";
import type { NameRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export interface NamesQuery {
  count: number;
  /** Left out, each name is from any people. */
  culture?: People;
  /** Left out, they are people's names. */
  kind?: NameKind;
  unique?: boolean;
}

/** After this many repeats in a row, so few names are left that a kind counts as used up. */
const PATIENCE = 10_000;

/** A seed's names. A list is the start of any longer one. Throws if `unique` runs out of them. */
export function* names(seed: Seed, query: NamesQuery): Iterable<NameRecord> {
  const { count, culture: only, kind = "person" } = query;
  const dice = Dice.at(seed, `names/${only ?? "any"}/${kind}`);
  const seen = query.unique ? new SeenNames() : undefined;
  let made = 0;
  let repeats = 0;
  while (made < count) {
    const culture = only ?? dice.pick(ALL_PEOPLES);
    const name = rollName(dice, culture, kind);
    if (!seen || seen.admit(name)) {
      made++;
      repeats = 0;
      yield { name, culture, kind, ...stamp(seed) };
    } else if (++repeats === PATIENCE) {
      const sort = only ? `${PEOPLES[only].name} ${kind}` : kind;
      throw new RangeError(
        `ran out of unique ${sort} names after ${grouped(made)}; ask for fewer, or allow repeats`,
      );
    }
  }
}
