/** What an armourer has for sale. It depends on the seed, the city and the fortnight alone. */
import { RACKS, type RackEntry } from "../../content/racks.ts";
import { HANDS, type Hand } from "../../content/weapons.ts";
import type { Dice, Weights } from "../../core/dice.ts";
import { namesOf } from "../../core/tables.ts";
import { townDice } from "../town/dice.ts";
import type { Town } from "../town/types.ts";
import { armourStats } from "./armour.ts";
import { itemName } from "./describe.ts";
import type { Armour, Weapon } from "./item.ts";
import { rollArmour, rollWeapon } from "./roll.ts";
import { handOf } from "./weapon.ts";

/** As much of a city as decides its armourer's stock and terms. */
export type Locality = Pick<Town, "seed" | "system" | "place" | "people">;

type Ware = Weapon | Armour;

const WEAPON_COUNT = { min: 6, max: 10 };
const ARMOUR_COUNT = { min: 2, max: 5 };
const RELIC_CHANCE = { weapon: 0.2, armour: 0.08 };
/** Each one of a kind on the rack multiplies the chance of another by this. */
const REPEAT_CHANCE = 0.2;
/** The share of its durability that a second-hand piece has lost. */
const SECOND_HAND_WEAR = { least: 0.1, most: 0.65 };

export function armourerDice(city: Locality, path: string): Dice {
  return townDice(city, `armourer/${path}`);
}

/** There is something for each hand, and no two things have the same name. */
export function stockOf(city: Locality, fortnight: number): Ware[] {
  const diceFor = (shelf: string) => armourerDice(city, `rack/${fortnight}/${shelf}`);
  return [...weaponsOf(diceFor("weapons"), city), ...armourOf(diceFor("armour"), city)];
}

function weaponsOf(dice: Dice, { people }: Locality): Weapon[] {
  const { weapons, conditions } = RACKS[people];
  const count = dice.roll(WEAPON_COUNT);
  const hasRelic = dice.chance(RELIC_CHANCE.weapon);
  return distinct<Weapon>(count, (stocked) => {
    const hand: Hand | undefined = HANDS[stocked.length];
    const kind = rollKind(dice, weapons, stocked, (name) => !hand || handOf(name) === hand);
    const isRelic = hasRelic && stocked.length === count - 1;
    const condition = isRelic ? "relic" : dice.weighted(conditions);
    return rollWeapon(dice, { kind, condition, people });
  });
}

function armourOf(dice: Dice, { people }: Locality): Armour[] {
  const entry = RACKS[people];
  const count = dice.roll(ARMOUR_COUNT);
  const hasRelic = dice.chance(RELIC_CHANCE.armour);
  return distinct<Armour>(count, (stocked) => {
    const kind = rollKind(dice, entry.armour, stocked);
    const isRelic = hasRelic && stocked.length === count - 1;
    if (isRelic) return rollArmour(dice, { kind, condition: "relic", people });
    return rollPiece(dice, entry, kind);
  });
}

function rollPiece(dice: Dice, entry: RackEntry, kind: Armour["kind"]): Armour {
  const speciality = entry.specialities?.[kind];
  const condition = speciality ? "fine" : dice.weighted(entry.conditions);
  const piece = rollArmour(dice, { kind, condition });
  if (speciality) piece.affixes = [speciality];
  if (dice.chance(entry.secondHand)) {
    const share = dice.between(SECOND_HAND_WEAR.least, SECOND_HAND_WEAR.most);
    piece.wear = Math.ceil(armourStats(piece).durability * share);
  }
  return piece;
}

function rollKind<Kind extends Ware["kind"]>(
  dice: Dice,
  weights: Weights<Kind>,
  stocked: readonly Ware[],
  isWanted: (kind: Kind) => boolean = () => true,
): Kind {
  const kinds = namesOf(weights).filter(isWanted);
  return dice.pickBy(kinds, (kind) => {
    const alike = stocked.filter((ware) => ware.kind === kind);
    return alike.reduce((weight) => weight * REPEAT_CHANCE, weights[kind] ?? 0);
  });
}

function distinct<Kept extends Ware>(count: number, roll: (stocked: Kept[]) => Kept): Kept[] {
  const stocked: Kept[] = [];
  while (stocked.length < count) {
    const ware = roll(stocked);
    if (stocked.every((other) => itemName(other) !== itemName(ware))) stocked.push(ware);
  }
  return stocked;
}
