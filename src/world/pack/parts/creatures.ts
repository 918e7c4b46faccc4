/** `cre.cfg` as the hero and those who live below. */
import { CREATURE } from "../forms/creatures.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import type { CreatureKind } from "../types.ts";
import { Register } from "./register.ts";

export interface Bestiary {
  hero: CreatureKind | undefined;
  creatures: CreatureKind[];
  names: Register;
}

export function bestiaryOf(file: Entries, faults: Faults): Bestiary {
  const entries = file.of(CREATURE);
  const hero = entries.find(({ head }) => head === "human");
  const others = entries.filter((entry) => entry !== hero);
  const names = new Register("a creature in cre.cfg", faults);
  for (const { header } of others) names.add(header);
  if (!hero) {
    const advice = 'Add an entry that begins with "human".';
    faults.add({ file: "cre.cfg", line: 1, column: 1 }, "There is no hero.", advice);
  }
  return { hero: hero && kindOf(hero), creatures: others.map(kindOf), names };
}

function kindOf({ head, header, values }: Entry<typeof CREATURE>): CreatureKind {
  const { damage, ...stats } = values.stats;
  return {
    name: header.text,
    mind: head,
    ...values.look,
    ...stats,
    attacks: [damage, ...(values.moreAttacks ?? [])],
    level: values.level,
    xp: values.xp,
    carries: values.carries,
    wanders: !values.neverWanders,
    traits: values.traits.flat(),
    description: values.description ?? "",
  };
}
