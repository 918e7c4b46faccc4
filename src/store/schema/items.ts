/** Schemas for things that can be owned. */

import * as v from "valibot";
import { ARMOUR_AFFIXES, WEAPON_AFFIXES } from "../../content/affixes.ts";
import { ARMOUR } from "../../content/armour.ts";
import { ARTIFACTS } from "../../content/artifacts.ts";
import { FOOD, MEDICAL, SALVAGE } from "../../content/goods.ts";
import { CONDITIONS } from "../../content/items.ts";
import { KEEPSAKES } from "../../content/keepsakes.ts";
import { PEOPLES, type People } from "../../content/peoples.ts";
import { WEAPONS } from "../../content/weapons.ts";
import { isNameIn, namesOf } from "../../core/tables.ts";
import type { Lying } from "../../game/items/commands.ts";
import type { Gear, Possession } from "../../game/items/gear.ts";
import { type Item, isStackable, type Stack } from "../../world/gear/item.ts";
import {
  type Fields,
  listOf,
  objectOf,
  peek,
  type Schema,
  TALLY,
  TEXT,
  wholeBetween,
} from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { unionBy } from "./variants.ts";

type Category = Item["category"];
type ItemOf<Of extends Category> = Extract<Item, { category: Of }>;

const MAX_STACKS = 20_000;
const MAX_COUNT = 1_000_000;
const MAX_AFFIXES = 8;

const KINDS = {
  weapon: WEAPONS,
  armour: ARMOUR,
  artifact: ARTIFACTS,
  keepsake: KEEPSAKES,
  salvage: SALVAGE,
  food: FOOD,
  medical: MEDICAL,
} satisfies Record<Category, object>;

export const KEEPSAKE = objectOf<ItemOf<"keepsake">>({
  ...identity("keepsake", KEEPSAKES),
  title: TEXT,
  tag: TEXT,
});

export function peopleSchema(unknowns: Unknowns): Schema<People> {
  return unknowns.nameIn(PEOPLES, "culture", "drift");
}

/** The ways that items are kept. A stack of something unknown is dropped from any of them. */
export function holdingSchemas(unknowns: Unknowns) {
  const stackFields = { item: itemSchema(unknowns), count: wholeBetween(1, MAX_COUNT) };
  const stackOf = <Kept extends Stack>(fields: Fields<Kept>) =>
    unknowns.dropping("item", unknownItemIn, v.pipe(objectOf(fields), v.check(isStackedRightly)));
  const possessions = listOf(
    stackOf<Possession>({ ...stackFields, acquired: TALLY, isEquipped: v.boolean() }),
    MAX_STACKS,
  );
  return {
    stack: stackOf<Stack>(stackFields),
    floor: listOf(stackOf<Lying>({ ...stackFields, wasYours: v.boolean() }), MAX_STACKS),
    lockers: possessions,
    gear: objectOf<Gear>({ stacks: possessions, limitGrams: wholeBetween(1), acquisitions: TALLY }),
  };
}

function isStackedRightly<Kept extends Stack>({ item, count }: Kept): boolean {
  return count === 1 || isStackable(item);
}

function unknownItemIn(stack: unknown): string | undefined {
  const item = peek(stack, "item");
  const category = peek(item, "category");
  if (typeof category !== "string") return undefined;
  return missingFrom(isNameIn(KINDS, category) ? KINDS[category] : {}, peek(item, "kind"));
}

function itemSchema(unknowns: Unknowns): Schema<Item> {
  const condition = unknowns.nameIn(CONDITIONS, "condition", "plain");
  const title = v.optional(TEXT);
  const schemas: { [Of in Category]: Schema<ItemOf<Of>> } = {
    weapon: objectOf<ItemOf<"weapon">>({
      ...identity("weapon", WEAPONS),
      condition,
      affixes: affixesSchema(WEAPON_AFFIXES, unknowns),
      title,
      isKit: v.optional(v.boolean()),
      spent: TALLY,
    }),
    armour: objectOf<ItemOf<"armour">>({
      ...identity("armour", ARMOUR),
      condition,
      affixes: affixesSchema(ARMOUR_AFFIXES, unknowns),
      title,
      wear: TALLY,
    }),
    artifact: objectOf<ItemOf<"artifact">>({
      ...identity("artifact", ARTIFACTS),
      title: TEXT,
      people: peopleSchema(unknowns),
      value: TALLY,
      isIdentified: v.boolean(),
      isCoveted: v.exactOptional(v.literal(true)),
    }),
    keepsake: KEEPSAKE,
    salvage: objectOf<ItemOf<"salvage">>(identity("salvage", SALVAGE)),
    food: objectOf<ItemOf<"food">>(identity("food", FOOD)),
    medical: objectOf<ItemOf<"medical">>(identity("medical", MEDICAL)),
  };
  return unionBy<Item>("category", schemas);
}

function identity<Of extends Category, Kind extends string>(
  category: Of,
  table: Record<Kind, unknown>,
) {
  return { category: v.literal(category), kind: v.picklist(namesOf(table)) };
}

function affixesSchema<Affix extends string>(
  table: Record<Affix, unknown>,
  unknowns: Unknowns,
): Schema<Affix[]> {
  const known = v.picklist(namesOf(table));
  const affix = unknowns.dropping("affix", (name) => missingFrom(table, name), known);
  return v.pipe(
    listOf<Affix>(affix, MAX_AFFIXES),
    v.transform((affixes) => [...new Set(affixes)]),
  );
}
