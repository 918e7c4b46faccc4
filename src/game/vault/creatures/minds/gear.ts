/** What a creature wields and wears. Both stay among what it carries, and fall with the rest. */
import type { PowerName } from "../../../../content/vault/calls.ts";
import type { Roll } from "../../../../content/vault/rolls.ts";
import { averageOf, raised } from "../../../../content/vault/rolls.ts";
import { sumOf } from "../../../../core/numbers.ts";
import { creatureKind, itemKind } from "../../../../world/pack/kinds.ts";
import type { Creature, Item } from "../../../../world/vault/types.ts";
import { shown } from "../../knowledge/names.ts";
import type { Game } from "../../state.ts";
import { classOf } from "../../state.ts";
import type { Turn } from "../../turn.ts";
import { watched } from "../senses.ts";

export type GearSlot = "wielded" | "worn";

const SLOTS: readonly GearSlot[] = ["wielded", "worn"];
const CLASS_FOR = { wielded: "weapon", worn: "armour" } as const;
/** A point to hit is worth this much damage. */
const ACCURACY_WORTH = 1 / 4;
/** A launcher with something to fire counts for this many times its missile's damage. */
const RANGE_WORTH = 1.5;

export function gearIn(creature: Creature, slot: GearSlot): Item | undefined {
  const index = creature[slot];
  return index === null ? undefined : creature.carried[index];
}

/** Its weapon takes the place of its first attack, unless it would do better without. */
export function attacksOf(game: Game, creature: Creature): Roll[] {
  const { attacks } = creatureKind(game.pack, creature.kind);
  const weapon = gearIn(creature, "wielded");
  if (!weapon) return attacks;
  const [own, ...others] = attacks;
  const armed = weaponDice(game, weapon);
  return own && averageOf(own) > averageOf(armed) ? attacks : [armed, ...others];
}

/** Whether it would sooner have that than what it wields or wears. */
export function isUpgrade(game: Game, creature: Creature, item: Item): boolean {
  const slot = SLOTS.find((each) => CLASS_FOR[each] === classOf(game, item));
  if (!slot) return false;
  const present = gearIn(creature, slot);
  if (present) return worthOf(game, creature, item) > worthOf(game, creature, present);
  const [own] = creatureKind(game.pack, creature.kind).attacks;
  return worthOf(game, creature, item) > (slot === "wielded" && own ? averageOf(own) : 0);
}

/** Takes up the best of what it carries. Out of the hero's sight, it changes all in one move. */
export function equipBetter(turn: Turn, creature: Creature): boolean {
  let hasChanged = false;
  for (const slot of SLOTS) {
    const [best] = creature.carried
      .filter((item) => classOf(turn, item) === CLASS_FOR[slot])
      .filter((item) => isUpgrade(turn, creature, item))
      .sort((a, b) => worthOf(turn, creature, b) - worthOf(turn, creature, a));
    if (!best) continue;
    refit(turn, creature, slot, () => {
      creature[slot] = creature.carried.indexOf(best);
    });
    hasChanged = true;
    const seen = watched(turn, creature);
    if (!seen) continue;
    turn.tell({ type: "creatureEquipped", who: seen, item: shown(turn, best) });
    break;
  }
  return hasChanged;
}

/** Keeps its stats true across any change to what is in a slot. */
export function refit(game: Game, creature: Creature, slot: GearSlot, change: () => void): void {
  addStats(game, creature, slot, -1);
  change();
  addStats(game, creature, slot, 1);
}

/** Takes one off a stack that it carries, and returns it. */
export function takeOne(creature: Creature, stack: Item): Item {
  if (--stack.count <= 0) {
    const gone = creature.carried.indexOf(stack);
    creature.carried.splice(gone, 1);
    for (const slot of SLOTS) {
      const index = creature[slot];
      if (index !== null && index > gone) creature[slot] = index - 1;
    }
  }
  return { ...stack, count: 1 };
}

/** Adds what the gear in a slot gives it, or with a `sign` of -1 takes that away. */
function addStats({ pack }: Game, creature: Creature, slot: GearSlot, sign: 1 | -1): void {
  const item = gearIn(creature, slot);
  if (!item) return;
  const { powers } = itemKind(pack, item.kind);
  const power = (name: PowerName) =>
    sumOf(powers, (call) => (call.name === name ? call.amount.plus : 0));
  creature.accuracy += sign * (power("accuracy") + (slot === "wielded" ? item.plus : 0));
  creature.armour += sign * (power("protection") + (slot === "worn" ? item.armour + item.plus : 0));
  creature.evasion += sign * power("evasion");
  creature.speed = Math.max(0, creature.speed + sign * power("speed"));
}

function worthOf(game: Game, { carried }: Creature, item: Item): number {
  if (classOf(game, item) === "armour") return item.armour + item.plus;
  const shots = carried.flatMap(({ kind }) => {
    const { fired } = itemKind(game.pack, kind);
    return fired?.from === item.kind ? RANGE_WORTH * averageOf(fired.damage) : [];
  });
  return Math.max(averageOf(weaponDice(game, item)), ...shots) + ACCURACY_WORTH * item.plus;
}

function weaponDice({ pack }: Game, weapon: Item): Roll {
  return raised(itemKind(pack, weapon.kind).damage, weapon.damagePlus);
}
