/** A pane's things under their headings: searched, and sorted within each kind. */

import { SLOTS, type Slot } from "../../../content/armour.ts";
import { CATEGORIES } from "../../../content/items.ts";
import { HANDS } from "../../../content/weapons.ts";
import { namesOf } from "../../../core/tables.ts";
import { placeOf } from "../../../game/items/gear.ts";
import { type Sort, sorted } from "../../../game/items/sorting.ts";
import { plainName, stackName } from "../../../world/gear/describe.ts";
import { weaponStats } from "../../../world/gear/weapon.ts";
import { isFound, searchWords } from "../../widgets/search.ts";
import { type Listed, listedIn, type Pane } from "./panes.ts";

export interface Section {
  heading: string;
  stacks: Listed[];
  /** The slots with nothing worn in them. */
  bare?: Slot[];
}

export function sectionsOf(pane: Pane, sort: Sort, search: string): Section[] {
  const words = searchWords(search);
  const found = listedIn(pane).filter((stack) => matches(stack, words));
  const loose = sorted(
    found.filter((stack) => !stack.isEquipped),
    sort,
    pane.quote,
  );
  const kinds = namesOf(CATEGORIES).map((category) => ({
    heading: CATEGORIES[category].heading,
    stacks: loose.filter(({ item }) => item.category === category),
  }));
  const sections: Section[] = pane.kind === "pack" ? [...equipped(found), ...kinds] : kinds;
  if (words.length === 0) return sections.filter(({ stacks, bare }) => bare || stacks.length > 0);
  return sections.flatMap(({ heading, stacks }) => (stacks.length > 0 ? { heading, stacks } : []));
}

function equipped(stacks: readonly Listed[]): Section[] {
  const at = (place: string) =>
    stacks.filter((stack) => stack.isEquipped && placeOf(stack.item) === place);
  const bare = SLOTS.filter((slot) => at(slot).length === 0);
  return [
    { heading: "Ready", stacks: HANDS.flatMap(at) },
    { heading: "Worn", stacks: SLOTS.flatMap(at), bare },
  ];
}

function matches(stack: Listed, words: readonly string[]): boolean {
  return words.length === 0 || isFound(termsFor(stack).join(" "), words);
}

/** Everything that a thing can be found by. An artifact's true name isn't, until it is known. */
function termsFor(stack: Listed): string[] {
  const { item } = stack;
  const terms = [stackName(stack), plainName(item), CATEGORIES[item.category].heading];
  if (item.category === "weapon") {
    const { hand, damageType } = weaponStats(item);
    terms.push(item.condition, hand, damageType);
  }
  if (item.category === "armour") terms.push(item.condition, placeOf(item) ?? "", "armor");
  return terms;
}
