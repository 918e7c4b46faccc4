/** `cre.cfg` as the hero and those who live below. */
import { CREATURE } from "../forms/creatures.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import type { Mention } from "../grammar/wording.ts";
import type { CreatureKind } from "../types.ts";
import { checkDepths } from "./depths.ts";
import type { ItemFinder } from "./items.ts";
import { Register } from "./register.ts";
import type { Grimoire } from "./spells.ts";

export interface Bestiary {
  hero: CreatureKind | undefined;
  creatures: CreatureKind[];
  names: Register;
}

/** What a creature's entry may refer to. */
interface Means {
  find: ItemFinder;
  grimoire: Grimoire;
}

export function bestiaryOf(file: Entries, faults: Faults, means: Means): Bestiary {
  const entries = file.of(CREATURE);
  const hero = entries.find(({ head }) => head === "human");
  const others = entries.filter((entry) => entry !== hero);
  const names = new Register("a creature in cre.cfg", faults);
  for (const { header } of others) names.add(header);
  if (!hero) {
    const advice = 'Add an entry that begins with "human".';
    faults.add({ file: "cre.cfg", line: 1, column: 1 }, "There is no hero.", advice);
  }
  if (hero?.places.kit) {
    faults.add(hero.places.kit, "The hero's kit belongs in init.cfg.", "Move this line there.");
  }
  for (const entry of others) checkDepths(entry, faults);
  const creatures = others.map((entry) => kindOf(entry, entry.head === "spellcaster", means));
  return { hero: hero && kindOf(hero, true, means), creatures, names };
}

function kindOf(
  { head, header, values }: Entry<typeof CREATURE>,
  isCaster: boolean,
  means: Means,
): CreatureKind {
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
    magic: values.magic,
    spells: spellsOf(values.spells ?? (isCaster ? "all" : []), means.grimoire),
    kit: values.kit.map((item) => means.find(item)),
    depths: values.depths,
    isNative: values.isNative,
    isFoe: values.isFoe,
    description: values.description ?? "",
  };
}

function spellsOf(known: Mention[] | "all", { spells, names }: Grimoire): string[] {
  return known === "all"
    ? spells.map(({ name }) => name)
    : known.map((name) => names.resolve(name));
}
