/** Items as the hero knows them. Until a kind is known, nothing here depends on what it is. */
import { ITEM_CLASSES } from "../../../content/vault/rules.ts";
import { counted, grouped, plural, signed, withArticle } from "../../../core/words.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { ClassKind, Guise, ItemKind, Look, Pack } from "../../../world/pack/types.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Game, Lore } from "../state.ts";
import type { Discovery, Shown } from "../view.ts";
import { isTitled } from "./guises.ts";

/** These take no article, and are counted in suits. */
const SUIT = /\b(?:mail|armou?r|leather|plate)$/i;

/** A noun, which takes the article or the plural, and what follows it untouched. */
interface Phrase {
  head: string;
  tail: string;
}

export function shown({ pack, state }: Game, item: Item): Shown {
  const kind = itemKind(pack, item.kind);
  const family = pack.classes[kind.class];
  const lore = state.knowledge[item.kind];
  const name =
    lore && !lore.isKnown ? unknownName(family, lore, item) : knownName(pack, kind, lore, item);
  return { name, ...lookOf(family, kind, lore), class: kind.class };
}

/** By class, the known before the unknown, and then by name: never in the pack's own order. */
export function discoveriesOf({ pack, state }: Game): Discovery[] {
  const found: Discovery[] = [];
  for (const kind of pack.items) {
    const lore = state.knowledge[kind.id];
    if (!lore || !(lore.isKnown || lore.isTried || lore.label !== null)) continue;
    const family = pack.classes[kind.class];
    found.push({
      ...lookOf(family, kind, lore),
      class: kind.class,
      guise: whole(guisePhrase(family, lore.guise)),
      name: lore.isKnown ? whole(kindPhrase(family, kind, lore)) : null,
      label: lore.label,
    });
  }
  return found.sort(inOrder);
}

function inOrder(a: Discovery, b: Discovery): number {
  return (
    ITEM_CLASSES.indexOf(a.class) - ITEM_CLASSES.indexOf(b.class) ||
    Number(a.name === null) - Number(b.name === null) ||
    ((a.name ?? a.guise) < (b.name ?? b.guise) ? -1 : 1)
  );
}

/** A blue potion stays blue once it is known. */
function lookOf(family: ClassKind, kind: ItemKind, lore: Lore | undefined): Look {
  if (!lore) return { glyph: kind.glyph, colour: kind.colour };
  return { glyph: lore.isKnown ? kind.glyph : family.glyph, colour: lore.guise.colour };
}

function unknownName(family: ClassKind, { guise, label, isTried }: Lore, item: Item): string {
  const { head, tail } = guisePhrase(family, guise);
  if (label !== null) return `${soMany(item.count, head)} called "${label}"`;
  return `${soMany(item.count, head)}${tail}${isTried ? " (tried)" : ""}`;
}

function knownName(pack: Pack, kind: ItemKind, lore: Lore | undefined, item: Item): string {
  if (kind.class === "gold") return counted(item.count, `${kind.name} piece`);
  if (kind.class === "prize" && item.count === 1) return `the ${kind.name}`;
  const { head, tail } = kindPhrase(pack.classes[kind.class], kind, lore);
  const described = [...adjectivesOf(pack, kind, item), head].join(" ");
  const hasCharges = item.isKnown && kind.class === "stick";
  const charges = hasCharges ? ` (${counted(item.charges, "charge")})` : "";
  if (kind.class === "armour" && SUIT.test(head)) {
    return `${item.count === 1 ? "" : `${item.count} suits of `}${described}${tail}`;
  }
  return `${soMany(item.count, described)}${tail}${charges}`;
}

function guisePhrase(family: ClassKind, { name, noun }: Guise): Phrase {
  if (isTitled(family)) return { head: noun || "thing", tail: ` titled "${name}"` };
  return { head: `${name} ${noun}`.trim(), tail: "" };
}

function kindPhrase(family: ClassKind, kind: ItemKind, lore: Lore | undefined): Phrase {
  if (family.noun === "") return { head: kind.name, tail: "" };
  return { head: lore?.guise.noun || family.noun, tail: ` of ${kind.name}` };
}

function adjectivesOf({ rules }: Pack, kind: ItemKind, item: Item): string[] {
  const adjectives = item.isProtected ? ["protected"] : [];
  if (!item.isKnown) return adjectives;
  if (item.isCursed) adjectives.unshift("cursed");
  // "+0" says only that the plus is known, which goes without saying where handling shows it.
  const isPlain = item.plus === 0 && item.damagePlus === 0;
  if (isPlain && rules.appraisal === "handling" && kind.pluses.length === 0) return adjectives;
  if (kind.class === "weapon" || kind.class === "projectile") {
    adjectives.push(`${signed(item.plus)},${signed(item.damagePlus)}`);
  } else if (kind.class === "armour" || kind.pluses.length > 0) {
    adjectives.push(signed(item.plus));
  }
  return adjectives;
}

function soMany(count: number, noun: string): string {
  return count === 1 ? withArticle(noun) : `${grouped(count)} ${plural(noun)}`;
}

function whole({ head, tail }: Phrase): string {
  return head + tail;
}
