/** What each class of item shares: its entry in `item.cfg`, over what holds without one. */
import { USUAL_CLASSES } from "../../../content/packs/usual.ts";
import { ITEM_CLASSES, type ItemClass } from "../../../content/vault/rules.ts";
import { quoted } from "../../../core/guesses.ts";
import { counted } from "../../../core/words.ts";
import { CLASS } from "../forms/items.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import { eachOf, usualValues, type ValuesOf } from "../grammar/fields.ts";
import type { ClassKind, ItemKind } from "../types.ts";
import { Register } from "./register.ts";

type Sort = Pick<ItemKind, "class" | "odds">;

export function classesOf(
  file: Entries,
  items: readonly Sort[],
  faults: Faults,
): Record<ItemClass, ClassKind> {
  const entries = file.of(CLASS);
  const names = new Register("a class", faults);
  for (const { header, place } of entries) names.add({ ...place, text: header });
  return eachOf(ITEM_CLASSES, (name) => {
    const entry = entries.find(({ header }) => header === name);
    const members = items.filter((item) => item.class === name);
    const family = classOf(name, entry?.values ?? usualValues(CLASS.fields));
    if (entry) checkGuises(entry, family, members.length, faults);
    // A class with nothing to find is never drawn, so deleting its last item breaks nothing.
    return members.some(({ odds }) => odds > 0) ? family : { ...family, odds: 0 };
  });
}

function classOf(name: ItemClass, values: ValuesOf<typeof CLASS.fields>): ClassKind {
  const usual = USUAL_CLASSES[name];
  const noun = values.noun ?? usual.noun;
  const plain = { noun: noun || name, damage: null, guises: values.guises ?? [] };
  return {
    ...(values.look ?? { glyph: usual.glyph, colour: usual.colour }),
    noun,
    odds: values.odds ?? usual.odds,
    cursed: values.cursed,
    blessed: values.blessed,
    enchantment: values.enchantment,
    guises: [plain, ...values.guisesAs].flatMap(({ guises, ...shared }) =>
      guises.map((guise) => ({ ...guise, ...shared })),
    ),
    syllables: values.syllables ?? [],
  };
}

function checkGuises(
  { header, place }: Entry<typeof CLASS>,
  { guises }: ClassKind,
  kinds: number,
  faults: Faults,
): void {
  const names = new Set<string>();
  for (const { name, noun } of guises) {
    const whole = `${name} ${noun}`;
    if (names.has(whole)) faults.add(place, `${quoted(whole)} is listed twice.`, "Keep one.");
    names.add(whole);
  }
  if (guises.length === 0 || guises.length >= kinds) return;
  const problem = `There are ${kinds} kinds of ${header}, and only ${counted(guises.length, "guise")}.`;
  faults.add(place, problem, `Add ${kinds - guises.length} more.`);
}
