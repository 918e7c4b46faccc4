/** `init.cfg` as the game's rules, figures and starting kit. */
import { FIGURES, type Figures } from "../../../content/vault/figures.ts";
import { type ItemClass, RULES, type Rules } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { withArticle } from "../../../core/words.ts";
import { KIT, SETTINGS } from "../forms/settings.ts";
import { spelt } from "../grammar/arguments.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import { eachOf } from "../grammar/fields.ts";
import type { KitItem, Pack } from "../types.ts";
import type { ItemFinder } from "./items.ts";

type Settings = Pick<
  Pack,
  "title" | "blurb" | "rules" | "figures" | "xpLevels" | "strengthBands" | "kit"
>;

/** In each pair, the first may not be more than the second. */
const ORDERED_FIGURES = [
  ["leastStrength", "strength"],
  ["strength", "mostStrength"],
  ["weakBelow", "hungryBelow"],
  ["food", "mostFood"],
] as const;

const HAND = { name: "weapon", room: 1 };
/** Where each class that can be equipped goes, and how many fit there. */
const PLACES: Partial<Record<ItemClass, { name: string; room: number }>> = {
  weapon: HAND,
  projectile: HAND,
  stick: HAND,
  armour: { name: "suit of armour", room: 1 },
  ring: { name: "ring", room: 2 },
};

export function settingsOf(
  file: Entries,
  name: string,
  find: ItemFinder,
  faults: Faults,
): Settings | undefined {
  const [own] = file.of(SETTINGS);
  if (!own) return undefined;
  const { values } = own;
  checkOrder(own, faults);
  checkKit(file.of(KIT), values.slots, faults);
  return {
    title: values.title ?? name,
    blurb: values.blurb.join(" "),
    rules: eachOf(namesOf(RULES), (matter) => values[matter]) as Rules,
    figures: eachOf(namesOf(FIGURES), (figure) => values[figure]) as Figures,
    xpLevels: values.xpLevels,
    strengthBands: values.strengthBands ?? [],
    kit: file
      .of(KIT)
      .map(({ header, values: kit }): KitItem => ({ kind: find(header, "count"), ...kit })),
  };
}

function checkOrder({ values, places, place }: Entry<typeof SETTINGS>, faults: Faults): void {
  for (const [low, high] of ORDERED_FIGURES.filter(([a, b]) => values[a] > values[b])) {
    const problem = `${spelt(low)}, ${values[low]}, is more than ${spelt(high)}, ${values[high]}.`;
    faults.add(places[low] ?? places[high] ?? place, problem);
  }
  const strengths = (values.strengthBands ?? []).map(({ from }) => from);
  const rising = { xpLevels: values.xpLevels, strengthBands: strengths };
  for (const key of namesOf(rising)) {
    const numbers = rising[key];
    const fallen = numbers.find((number, index) => number <= (numbers[index - 1] ?? 0));
    if (fallen) faults.add(places[key] ?? place, `${spelt(key)} must rise, and ${fallen} doesn't.`);
  }
}

function checkKit(kit: readonly Entry<typeof KIT>[], slots: number, faults: Faults): void {
  const extra = kit[slots];
  if (extra) faults.add(extra.place, "The kit has more items than the hero has slots.");
  const filled = new Map<string, number>();
  for (const { header, places } of kit) {
    if (!places.isEquipped) continue;
    const place = PLACES[header.class];
    if (!place) {
      faults.add(places.isEquipped, `The hero can't equip ${withArticle(header.class)}.`);
      continue;
    }
    const count = (filled.get(place.name) ?? 0) + 1;
    filled.set(place.name, count);
    if (count > place.room) faults.add(places.isEquipped, `That is one ${place.name} too many.`);
  }
}
