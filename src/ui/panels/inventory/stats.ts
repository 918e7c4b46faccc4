/** A thing's figures, and how each measures up against those of its rival. */

import { ALL_DAMAGE, DAMAGE } from "../../../content/damage.ts";
import { FOOD } from "../../../content/goods.ts";
import type { GunStats } from "../../../content/weapons.ts";
import type { Colour } from "../../../core/colour.ts";
import { capitalised, percent } from "../../../core/words.ts";
import { MEDPATCH_HEALTH } from "../../../game/crawl/using.ts";
import { creditsOf, priceOf, pricePerKilo } from "../../../game/items/prices.ts";
import { armourStats, currentGuards, durabilityLeft } from "../../../world/gear/armour.ts";
import { stackGrams } from "../../../world/gear/describe.ts";
import type { Armour, Item, Stack, Weapon } from "../../../world/gear/item.ts";
import { averageDamage, weaponStats } from "../../../world/gear/weapon.ts";
import { durabilityText, kilosText, priceText } from "./figures.ts";
import type { Pane, Target } from "./panes.ts";

interface Stat {
  label: string;
  figure: string;
  unit?: string;
  colour?: Colour;
  /** More is better. A stat without it is a matter of taste. */
  merit?: number;
  /** It is worth a row only beside a rival that has it. */
  isLacking?: boolean;
  /** A rival's figure would be of something else. */
  standsAlone?: boolean;
}

export interface ComparedStat extends Stat {
  rival?: { figure: string; verdict: "better" | "worse" | "same" | "different" };
}

/** A rival is of the same sort as the thing, and so has the same stats in the same order. */
export function compareStats({ stack, pane }: Target, rival: Stack | undefined): ComparedStat[] {
  const theirs = rival ? statsOf(rival, pane) : [];
  return statsOf(stack, pane).flatMap((stat, index): ComparedStat[] => {
    const other = theirs[index];
    if (stat.isLacking && (other?.isLacking ?? true)) return [];
    if (!other || stat.standsAlone) return [stat];
    return [{ ...stat, rival: { figure: other.figure, verdict: verdictOn(stat, other) } }];
  });
}

function verdictOn(stat: Stat, other: Stat): NonNullable<ComparedStat["rival"]>["verdict"] {
  if (stat.figure === other.figure) return "same";
  const lead = (stat.merit ?? 0) - (other.merit ?? 0);
  if (lead === 0) return "different";
  return lead > 0 ? "better" : "worse";
}

function statsOf(stack: Stack, pane: Pane): Stat[] {
  const grams = stackGrams(stack);
  const each = { item: stack.item, count: 1 };
  const isSingle = stack.count === 1;
  const eachWeight = { label: "Weight each", figure: kilosText(stackGrams(each)), unit: " kg" };
  return [
    ...ownStats(stack.item),
    { label: "Weight", figure: kilosText(grams), unit: " kg", merit: -grams },
    priceStat(priceLabel(stack, pane), stack, pane),
    priceStat("Per kilo", stack, pane, pricePerKilo),
    ...(isSingle ? [] : [eachWeight, priceStat("Price each", each, pane)]),
  ];
}

function ownStats(item: Item): Stat[] {
  if (item.category === "weapon") return statsOfWeapon(item);
  if (item.category === "armour") return statsOfArmour(item);
  if (item.category === "medical") return [amount("Restores", MEDPATCH_HEALTH, " health")];
  return item.category === "food" ? [amount("Restores", FOOD[item.kind].nourishes, " health")] : [];
}

function statsOfWeapon(weapon: Weapon): Stat[] {
  const stats = weaponStats(weapon);
  const { damage, damageType, accuracy, gun } = stats;
  const average = averageDamage(stats);
  const pellets = gun && gun.pellets > 1 ? ` ×${gun.pellets}` : "";
  const aim = { label: "Accuracy", figure: percent(accuracy), merit: accuracy };
  return [
    { label: "Damage", figure: `${damage.min}-${damage.max}${pellets}`, merit: average },
    amount("Average", average),
    { label: "Type", figure: damageType, colour: DAMAGE[damageType].colour },
    ...(gun ? statsOfGun(gun) : [aim, quality("Sweeps", stats.sweeps)]),
    quality("Ambushes", stats.ambushes),
  ];
}

function statsOfGun(gun: GunStats): Stat[] {
  return [
    { label: "Spread", figure: `${gun.spread}°`, merit: -gun.spread },
    amount("Range", gun.range, " cells"),
    amount("Magazine", gun.magazine),
    { ...amount("Noise", gun.noise, " steps"), merit: -gun.noise },
    quality("Fast", gun.fast),
  ];
}

function statsOfArmour(armour: Armour): Stat[] {
  const whole = armourStats(armour);
  const guards = currentGuards(armour);
  const left = durabilityLeft(armour);
  return [
    ...ALL_DAMAGE.map((type) => ({
      ...amount(`${capitalised(type)} guard`, guards[type] ?? 0),
      unit: guards[type] === whole.guards[type] ? "" : ` of ${whole.guards[type]}`,
      colour: DAMAGE[type].colour,
      isLacking: !whole.guards[type],
    })),
    { label: "Durability", figure: durabilityText(armour), merit: left },
    quality("Staunches", whole.stopsBleeding && left > 0),
    quality("Anchors", whole.anchors && left > 0),
  ];
}

function amount(label: string, merit: number, unit?: string): Stat {
  return { label, figure: String(merit), unit, merit };
}

function quality(label: string, has: boolean): Stat {
  return { label, figure: has ? "yes" : "no", merit: Number(has), isLacking: !has };
}

function priceLabel({ item }: Stack, { kind, quote }: Pane): string {
  if (quote?.(item) === undefined) return "Price";
  return kind === "rack" ? "They ask" : "They pay";
}

function priceStat(label: string, stack: Stack, { kind, quote }: Pane, measure = priceOf): Stat {
  const price = measure(stack, quote);
  const figure = priceText(stack, quote, measure);
  const merit = creditsOf(price);
  const unit = merit === undefined ? undefined : " cr";
  return { label, figure, unit, merit, isLacking: price === "none", standsAlone: kind === "rack" };
}
