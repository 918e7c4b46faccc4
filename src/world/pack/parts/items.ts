/** `item.cfg` as kinds of item, and the classes that they fall into. */
import { ITEM_CLASSES, ITEM_FLAGS, type ItemClass, USES } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { withArticle } from "../../../core/words.ts";
import { ITEM } from "../forms/items.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import { eachOf } from "../grammar/fields.ts";
import type { Mention } from "../grammar/wording.ts";
import type { ClassKind, ItemKind } from "../types.ts";
import { classesOf } from "./classes.ts";
import { checkDepths } from "./depths.ts";
import { Register } from "./register.ts";

/** `wp`'s probability of 1 is odds of this much, and of 2 half as much. */
const COMMONEST_ODDS = 100;

/** The id of an item that is named elsewhere. If there is none, that is a fault. */
export type ItemFinder = (
  item: { class: ItemClass; name: Mention },
  numberField?: string,
) => string;

export interface Catalogue {
  classes: Record<ItemClass, ClassKind>;
  items: ItemKind[];
  find: ItemFinder;
}

export function catalogueOf(file: Entries, faults: Faults): Catalogue {
  const entries = file.of(ITEM);
  const names = eachOf(
    ITEM_CLASSES,
    (name) => new Register(`${withArticle(name)} in item.cfg`, faults),
  );
  for (const { head, header } of entries) names[head].add(header);
  for (const entry of entries) {
    checkDepths(entry, faults);
    const { needsLauncher, fired } = entry.places;
    if (needsLauncher && !fired) {
      faults.add(needsLauncher, "Nothing fires this.", "Add fired DAMAGE WEAPON.");
    }
  }
  const find: ItemFinder = (item, numberField) =>
    `${item.class}/${names[item.class].resolve(item.name, numberField)}`;
  const sorts = entries.map((entry) => ({ class: entry.head, odds: oddsOf(entry) }));
  const classes = classesOf(file, sorts, faults);
  for (const entry of entries) checkName(entry, classes[entry.head], faults);
  const items = entries.map((entry) => kindOf(entry, classes[entry.head], find));
  return { classes, items, find };
}

/** The game itself puts "of" between a class's noun and an item's name. */
function checkName(
  { head, header }: Entry<typeof ITEM>,
  { noun }: ClassKind,
  faults: Faults,
): void {
  const [, rest] = header.text.match(/^of (.+)$/i) ?? [];
  if (!noun || !rest) return;
  faults.add(header, `This would be called "${noun} of ${header.text}".`, `Write ${head} ${rest}.`);
}

function oddsOf({ values: { odds, wp } }: Entry<typeof ITEM>): number {
  return odds ?? (wp.rarity === 0 ? 0 : COMMONEST_ODDS / wp.rarity);
}

function kindOf(entry: Entry<typeof ITEM>, family: ClassKind, find: ItemFinder): ItemKind {
  const { head, header, values } = entry;
  const { worth, bundle, damage, thrown, fired, armour, charges, hunger, powers } = values;
  const look = values.look ?? family;
  return {
    id: `${head}/${header.text}`,
    class: head,
    name: header.text,
    glyph: look.glyph,
    colour: values.colour ?? look.colour,
    weight: values.wp.weight,
    odds: oddsOf(entry),
    worth,
    bundle,
    damage,
    thrown,
    fired: fired && { from: find({ class: "weapon", name: fired.from }), damage: fired.damage },
    breaks: values.breaks,
    toHit: values.toHit,
    toDamage: values.toDamage,
    depths: values.depths,
    armour,
    charges,
    pluses: values.pluses ?? [],
    hunger,
    effects: eachOf(USES, (use) => values[use]),
    powers,
    flags: namesOf(ITEM_FLAGS).filter((name) => values[name]),
    description: values.description ?? "",
  };
}
