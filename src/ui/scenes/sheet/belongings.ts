/** The parts of the character sheet that list what you own. */
import { THEME } from "../../../art/theme.ts";
import { SLOTS, type Slot } from "../../../content/armour.ts";
import { ALL_DAMAGE, DAMAGE } from "../../../content/damage.ts";
import { CATEGORIES } from "../../../content/items.ts";
import { ALL_ORES, ORES } from "../../../content/ores.ts";
import type { Hand } from "../../../content/weapons.ts";
import { type Line, span } from "../../../core/spans.ts";
import { namesOf } from "../../../core/tables.ts";
import { capitalised, kilograms } from "../../../core/words.ts";
import { equippedAt, type Gear, gramsOf, LOCKER_LIMIT_GRAMS } from "../../../game/items/gear.ts";
import { holdTons, oreTons, type Ship, tankJumps } from "../../../game/voyage/ship.ts";
import { armourStats, currentGuards, durabilityLeft } from "../../../world/gear/armour.ts";
import { itemColour, itemGlyph, stackGrams, stackName } from "../../../world/gear/describe.ts";
import type { Armour, Stack, Weapon } from "../../../world/gear/item.ts";
import { weaponStats } from "../../../world/gear/weapon.ts";
import { cell, GAP, pair, type Row, section, TABLE_WIDTH } from "./section.ts";

const PLACES = ["melee", "gun", ...SLOTS] as const;
const PLACE_WIDTH = 7;
const LOAD_COLOUR = 0xd8b060;
/** More guards than this are left for the inventory to list. */
const MOST_GUARDS = 3;

export function gearSection(gear: Gear, width: number): Row[] {
  const packed = gear.stacks.filter((stack) => !stack.isEquipped);
  return section("On you", [
    ...PLACES.map((place) => placeRow(gear, place, width)),
    GAP,
    ...load(gear.stacks, gear.limitGrams),
    ...stackRows(packed),
  ]);
}

export function holdSection(ship: Ship): Row[] {
  const ores = ALL_ORES.filter((kind) => ship.ore[kind]).map((kind) => {
    const name = [span("◆ ", ORES[kind].colour), span(ORES[kind].name, THEME.bright)];
    return pair(name, [span(`${ship.ore[kind]} t`, THEME.label)]);
  });
  return section("In your hold", [
    pair("Fuel", `${ship.fuel} of ${tankJumps(ship)} jumps`),
    pair("Ore", `${oreTons(ship)} of ${holdTons(ship)} t`),
    ...ores,
  ]);
}

export function lockersSection(stacks: readonly Stack[]): Row[] {
  const rows = [...load(stacks, LOCKER_LIMIT_GRAMS), ...stackRows(stacks)];
  return section("In your lockers", stacks.length > 0 ? rows : [], "Nothing yet.");
}

function load(stacks: readonly Stack[], limit: number): Row[] {
  const grams = gramsOf(stacks);
  return [
    pair("Weight", `${kilograms(grams)} of ${kilograms(limit)}`),
    (column) => column.bar(grams / limit, LOAD_COLOUR),
  ];
}

function stackRows(stacks: readonly Stack[]): Row[] {
  const rank = ({ item }: Stack) => namesOf(CATEGORIES).indexOf(item.category);
  return stacks
    .toSorted((a, b) => rank(a) - rank(b))
    .map((stack) => pair(nameOf(stack), [span(kilograms(stackGrams(stack)), THEME.label)]));
}

function nameOf(stack: Stack): Line {
  const glyph = span(`${itemGlyph(stack.item)} `, itemColour(stack.item));
  return [glyph, span(stackName(stack), THEME.bright)];
}

function placeRow(gear: Gear, place: Hand | Slot, width: number): Row {
  const label = cell(capitalised(place), PLACE_WIDTH);
  const stack = equippedAt(gear, place);
  if (!stack) return pair([...label, span("  nothing", THEME.faint)]);
  const { item } = stack;
  const name = [...label, ...nameOf(stack)];
  if (item.category === "armour") return pair(name, armourNote(item, width >= TABLE_WIDTH));
  return pair(name, item.category === "weapon" ? weaponNote(item) : "");
}

function weaponNote(weapon: Weapon): Line {
  const { damage, damageType, gun } = weaponStats(weapon);
  const pellets = gun && gun.pellets > 1 ? `${gun.pellets} × ` : "";
  const amount = span(`${pellets}${damage.min}-${damage.max} `, THEME.text);
  return [amount, span(damageType, DAMAGE[damageType].colour)];
}

function armourNote(armour: Armour, isWide: boolean): Line {
  const state = span(`${durabilityLeft(armour)} of ${armourStats(armour).durability}`, THEME.text);
  const guards = currentGuards(armour);
  const stopped = ALL_DAMAGE.filter((type) => guards[type]);
  if (!isWide || stopped.length > MOST_GUARDS) return [state];
  return [...stopped.map((type) => span(`${type} ${guards[type]}  `, DAMAGE[type].colour)), state];
}
