/** The parts of the character sheet that list what you own. */
import { THEME } from "../../../art/theme.ts";
import { ARMOUR } from "../../../content/armour.ts";
import { CATEGORIES } from "../../../content/items.ts";
import { type Line, span } from "../../../core/spans.ts";
import { namesOf } from "../../../core/tables.ts";
import { kilograms } from "../../../core/words.ts";
import {
  type Gear,
  gramsOf,
  LOCKER_LIMIT_GRAMS,
  type Possession,
} from "../../../game/items/gear.ts";
import { armourStats, durabilityLeft } from "../../../world/gear/armour.ts";
import { itemColour, itemGlyph, stackGrams, stackName } from "../../../world/gear/describe.ts";
import { weaponStats } from "../../../world/gear/weapon.ts";
import { pair, type Row, section } from "./section.ts";

const LOAD_COLOUR = 0xd8b060;

export function gearSection({ stacks, limitGrams }: Gear): Row[] {
  return section("On you", [...load(stacks, limitGrams), ...sorted(stacks).map(stackRow)]);
}

export function lockersSection(stacks: readonly Possession[]): Row[] {
  const rows = [...load(stacks, LOCKER_LIMIT_GRAMS), ...sorted(stacks).map(stackRow)];
  return section("In your lockers", stacks.length > 0 ? rows : [], "Nothing yet.");
}

function load(stacks: readonly Possession[], limit: number): Row[] {
  const grams = gramsOf(stacks);
  return [
    pair("Weight", `${kilograms(grams)} of ${kilograms(limit)}`),
    (column) => column.bar(grams / limit, LOAD_COLOUR),
  ];
}

/** What is in use comes first, then each category in turn. */
function sorted(stacks: readonly Possession[]): Possession[] {
  const rank = ({ item }: Possession) => namesOf(CATEGORIES).indexOf(item.category);
  return stacks.toSorted(
    (a, b) => Number(b.isEquipped) - Number(a.isEquipped) || rank(a) - rank(b),
  );
}

function stackRow(stack: Possession): Row {
  const glyph = span(`${itemGlyph(stack.item)} `, itemColour(stack.item));
  const name = span(stackName(stack), stack.isEquipped ? THEME.bright : THEME.text);
  return pair([glyph, name], noteOn(stack));
}

function noteOn(stack: Possession): Line {
  const { item, isEquipped } = stack;
  if (isEquipped && item.category === "weapon") {
    const { damage, damageType, gun } = weaponStats(item);
    const pellets = gun && gun.pellets > 1 ? `${gun.pellets}×` : "";
    const blow = `${pellets}${damage.min}-${damage.max} ${damageType}`;
    return [span("ready  ", THEME.good), span(blow, THEME.text)];
  }
  if (isEquipped && item.category === "armour") {
    const state = `${durabilityLeft(item)} of ${armourStats(item).durability}`;
    return [span(`on ${ARMOUR[item.kind].slot}  `, THEME.good), span(state, THEME.text)];
  }
  return [span(kilograms(stackGrams(stack)), THEME.label)];
}
