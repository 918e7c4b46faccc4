/** What each kind of damage does besides hurt. The rules are the same for you and for monsters. */

import type { Damage } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { type Point, plus, stepToward } from "../../core/geometry.ts";
import { canStep } from "../../core/paths.ts";
import type { Effect } from "./events.ts";
import { fullHealthOf } from "./might.ts";
import type { Monster, Player } from "./state.ts";
import { clearIn, has, isOccupied } from "./terrain.ts";
import { sighting, type Turn } from "./turn.ts";
import { healPlayer, isWearing } from "./wounds.ts";

export type Creature = Player | Monster;

export interface Blow {
  damageType: Damage;
  /** Where it came from, which is what it knocks away from. */
  from: Point;
  /** Who struck it, if anyone. */
  by?: Creature;
  isPotent?: boolean;
}

/** Each effect's strength: from an ordinary blow, and from a potent one. */
const BLEEDING = { ordinary: 2, potent: 4 };
const KNOCKBACK_CELLS = { ordinary: 1, potent: 2 };
const BURNING_TURNS = { ordinary: 3, potent: 5 };
const STUN_CHANCE = { ordinary: 0.3, potent: 0.55 };
const STEADY_CHANCE = { ordinary: 0.35, potent: 0.65 };
const STEADYING_HEALTH = 2;
/** You beat flames out sooner than a monster does. */
const PLAYER_BURNING_TURNS = 2;
/** Only a heavy monster can knock you back, and not every time. */
const PLAYER_KNOCKBACK_CHANCE = 0.6;

export function isMonster(creature: Creature): creature is Monster {
  return "kind" in creature;
}

/** Applies a blow's side effect to whoever it hurt and didn't kill. */
export function applySideEffect(turn: Turn, victim: Creature, blow: Blow): void {
  const strength = blow.isPotent ? "potent" : "ordinary";
  if (blow.damageType === "cut") bleed(turn, victim, BLEEDING[strength]);
  if (blow.damageType === "burn") setAlight(turn, victim, BURNING_TURNS[strength]);
  if (blow.damageType === "shock" && turn.dice.chance(STUN_CHANCE[strength])) {
    stun(turn, victim, "stunned");
  }
  if (blow.damageType === "blunt" && isMovedBy(turn, victim, blow)) {
    knockBack(turn, victim, stepToward(blow.from, victim), KNOCKBACK_CELLS[strength]);
  }
}

/** A hymn that lands may steady its singer, whether or not it kills. */
export function steadySinger(turn: Turn, { damageType, by, isPotent }: Blow): void {
  if (damageType !== "hymn" || !by || by.health === 0) return;
  if (!turn.dice.chance(STEADY_CHANCE[isPotent ? "potent" : "ordinary"])) return;
  if (heal(turn, by, STEADYING_HEALTH) > 0) announce(turn, by, "steadied");
}

/** Returns how much was needed. */
export function heal({ crawl }: Turn, creature: Creature, amount: number): number {
  if (!isMonster(creature)) return healPlayer(crawl, amount);
  const healed = Math.min(amount, fullHealthOf(creature) - creature.health);
  creature.health += healed;
  return healed;
}

/** Costs a creature its next turn, and a monster its grip and whatever it was about to do. */
export function stun(turn: Turn, victim: Creature, how: "stunned" | "staggered"): void {
  if (victim.footing !== "firm") return;
  victim.footing = "stunned";
  if (isMonster(victim)) interrupt(victim);
  announce(turn, victim, how);
}

export function setAlight(turn: Turn, victim: Creature, turns = BURNING_TURNS.ordinary): void {
  if (isMonster(victim) && MONSTERS[victim.kind].reactions.burn === "immune") return;
  if (victim.burning === 0) announce(turn, victim, "alight");
  victim.burning = Math.max(victim.burning, isMonster(victim) ? turns : PLAYER_BURNING_TURNS);
}

function bleed(turn: Turn, victim: Creature, amount: number): void {
  const bleeds = isMonster(victim)
    ? MONSTERS[victim.kind].body === "flesh"
    : !isWearing(turn.crawl.gear, "stopsBleeding");
  if (!bleeds) return;
  if (victim.bleeding === 0) announce(turn, victim, "bleeding");
  victim.bleeding = Math.max(victim.bleeding, amount);
}

function isMovedBy(turn: Turn, victim: Creature, { by }: Blow): boolean {
  if (isMonster(victim)) return !has(victim, "heavy");
  if (!by || !isMonster(by) || !has(by, "heavy")) return false;
  return !isWearing(turn.crawl.gear, "anchors") && turn.dice.chance(PLAYER_KNOCKBACK_CHANCE);
}

/** Another creature in the way only stops it; anything solid staggers it. */
function knockBack(turn: Turn, victim: Creature, step: Point, cells: number): void {
  if (isMonster(victim)) interrupt(victim);
  for (let moved = 0; moved < cells; moved++) {
    if (!canStep(victim, step, clearIn(turn.crawl))) {
      stun(turn, victim, "staggered");
      return;
    }
    const behind = plus(victim, step);
    if (isOccupied(turn.crawl, behind)) return;
    if (moved === 0) announce(turn, victim, "knockedBack");
    Object.assign(victim, behind);
  }
}

export function interrupt(monster: Monster): void {
  delete monster.windUp;
  delete monster.isLatched;
}

function announce(turn: Turn, creature: Creature, effect: Effect): void {
  const monster = isMonster(creature) ? sighting(turn, creature) : undefined;
  turn.events.push({ type: "affected", effect, monster });
}
