import { powerOf } from "../inventory/powers.ts";
import { shareOfTurn } from "../pace.ts";
import type { Turn } from "../turn.ts";
import { has } from "./conditions.ts";

/** Below this level a hit point takes `NOVICE_WAIT` turns, less two a level, to come back. */
const VETERAN_LEVEL = 8;
const NOVICE_WAIT = 21;
const VETERAN_WAIT = 3;

/** `killer` is a phrase for the tombstone: "a bat". */
export function hurtHero(turn: Turn, damage: number, killer: string): void {
  if (damage <= 0 || turn.isOver) return;
  if (has(turn, "shielded")) {
    turn.tell({ type: "absorbed", damage });
    return;
  }
  const { hero } = turn;
  hero.health = Math.max(0, hero.health - damage);
  turn.tell({ type: "hurt", damage, left: hero.health });
  if (hero.health === 0) killHero(turn, killer);
}

export function killHero(turn: Turn, killer: string): void {
  if (turn.isOver) return;
  turn.hero.health = 0;
  turn.end({ type: "died", killer });
}

export function healHero(turn: Turn, most: number): void {
  const { hero } = turn;
  const amount = Math.min(most, hero.fullHealth - hero.health);
  if (amount <= 0 || turn.isOver) return;
  hero.health += amount;
  turn.tell({ type: "healed", amount });
}

/** Hit points go up or down with their most, though not below 1. To have no most is death. */
export function changeFullHealth(turn: Turn, by: number, killer = "a wasting curse"): void {
  if (by === 0 || turn.isOver) return;
  const { hero } = turn;
  hero.fullHealth = Math.max(0, hero.fullHealth + by);
  hero.health = Math.max(1, hero.health + by);
  turn.tell({ type: "fullHealthChanged", by, to: hero.fullHealth });
  if (hero.fullHealth === 0) killHero(turn, killer);
}

/** One turn's healing. */
export function recoverHealth(turn: Turn): void {
  const { hero } = turn;
  const amount = naturalHealing(turn) + Math.max(0, powerOf(turn, "regeneration"));
  hero.health = Math.min(hero.fullHealth, hero.health + amount);
}

function naturalHealing(turn: Turn): number {
  const { rules, figures } = turn.pack;
  if (rules.healing === "none") return 0;
  if (rules.healing === "quiet") return healingFromRest(turn);
  return shareOfTurn(turn.state.turn, turn.hero.fullHealth, figures.healingTurns);
}

function healingFromRest({ hero, dice }: Turn): number {
  const isVeteran = hero.level >= VETERAN_LEVEL;
  hero.quiet++;
  if (hero.quiet < (isVeteran ? VETERAN_WAIT : NOVICE_WAIT - 2 * hero.level)) return 0;
  hero.quiet = 0;
  return isVeteran ? dice.int(1, hero.level - VETERAN_LEVEL + 1) : 1;
}
