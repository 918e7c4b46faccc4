/** The sums behind a blow, to a monster or to you. */
import { type Damage, REACTIONS, type Reaction } from "../../content/damage.ts";
import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import { armourStats, currentGuards, durabilityLeft } from "../../world/gear/armour.ts";
import type { Armour } from "../../world/gear/item.ts";
import { type Gear, wornArmour } from "../items/gear.ts";
import type { Cause, Wound } from "./events.ts";
import { type Crawl, fullHealth } from "./state.ts";
import { isOver, type Turn } from "./turn.ts";

export const AMBUSH_MULTIPLIER = 2;

export function reactionOf(kind: MonsterKind, damageType: Damage): Reaction {
  return MONSTERS[kind].reactions[damageType] ?? "normal";
}

/** A blow does at least 1, unless the monster is immune to it. */
export function woundTo(
  kind: MonsterKind,
  damageType: Damage,
  roll: number,
  isAmbush = false,
  reaction = reactionOf(kind, damageType),
): Wound {
  const force = Math.ceil(roll * (isAmbush ? AMBUSH_MULTIPLIER : 1) * REACTIONS[reaction]);
  const armour = damageType === "pierce" ? 0 : MONSTERS[kind].plating;
  const plating = Math.min(armour, Math.max(0, force - 1));
  return { damageType, roll, isAmbush, reaction, plating, dealt: force - plating };
}

/** Takes a blow on your armour, and the rest on you. Returns how much got through. */
export function hurtPlayer(turn: Turn, cause: Cause, damageType: Damage, roll: number): number {
  if (isOver(turn)) return 0;
  const { player, gear } = turn.crawl;
  const softening: Armour[] = [];
  let dealt = roll;
  for (const armour of cause === "bleeding" ? [] : wornArmour(gear)) {
    const taken = Math.min(currentGuards(armour)[damageType] ?? 0, dealt - 1);
    if (taken > 0) softening.push(armour);
    dealt -= taken;
  }
  turn.events.push({ type: "hurt", cause, damageType, roll, guard: roll - dealt, dealt });

  const corrodes = typeof cause === "object" && MONSTERS[cause.kind].traits.includes("corrodes");
  for (const armour of corrodes ? wornArmour(gear) : softening) wearDown(turn, armour);
  player.health = Math.max(0, player.health - dealt);
  if (player.health === 0) turn.events.push({ type: "ended", ending: "died", cause });
  return dealt;
}

function wearDown(turn: Turn, armour: Armour): void {
  const half = armourStats(armour).durability / 2;
  const before = durabilityLeft(armour);
  if (before === 0) return;
  armour.wear++;
  const after = durabilityLeft(armour);
  if (after === 0) turn.events.push({ type: "armourWore", armour, to: "nothing" });
  else if (after < half && before >= half)
    turn.events.push({ type: "armourWore", armour, to: "half" });
}

/** Whether anything that you wear, and haven't worn out, has a quality. */
export function isWearing(gear: Gear, quality: "stopsBleeding" | "anchors"): boolean {
  return wornArmour(gear).some(
    (armour) => durabilityLeft(armour) > 0 && armourStats(armour)[quality],
  );
}

/** Returns how much was needed. */
export function healPlayer(crawl: Crawl, amount: number): number {
  const { player } = crawl;
  const healed = Math.min(amount, fullHealth(crawl) - player.health);
  player.health += healed;
  return healed;
}
