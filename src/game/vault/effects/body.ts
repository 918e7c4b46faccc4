/** Effects on the hero's own body. */
import { CONDITIONS, type Condition } from "../../../content/vault/conditions.ts";
import { isNameIn } from "../../../core/tables.ts";
import { addCondition, endCondition, has } from "../hero/conditions.ts";
import { gainXp, nextXp } from "../hero/experience.ts";
import { changeFullHealth, healHero } from "../hero/health.ts";
import { feed } from "../hero/hunger.ts";
import { changeStrength, sapStrength } from "../hero/strength.ts";
import { hasPower } from "../inventory/powers.ts";
import type { Turn } from "../turn.ts";
import type { Use } from "../wiring.ts";
import { amountOf, feel } from "./magic.ts";

const EXHAUSTED_TURNS = { min: 0, max: 7 };

export function become(turn: Turn, use: Use): void {
  const amount = amountOf(turn, use);
  if (amount === 0) return;
  for (const condition of conditionsIn(use)) addCondition(turn, condition, amount);
}

export function cure(turn: Turn, use: Use): void {
  for (const condition of conditionsIn(use)) endCondition(turn, condition);
}

export function haste(turn: Turn, use: Use): void {
  if (!has(turn, "hasted")) {
    addCondition(turn, "hasted", Math.max(1, amountOf(turn, use)));
    return;
  }
  feel(turn, "exhausted");
  endCondition(turn, "hasted");
  const lost = turn.dice.roll(EXHAUSTED_TURNS);
  if (lost > 0) addCondition(turn, "fainted", lost);
}

export function heal(turn: Turn, use: Use): void {
  feel(turn, "better");
  healByLevel(turn, use, () => 1);
}

export function healGreatly(turn: Turn, use: Use): void {
  feel(turn, "muchBetter");
  healByLevel(turn, use, (spare) => (spare > turn.hero.level + 1 ? 2 : 1));
}

export function poison(turn: Turn, use: Use): void {
  feel(turn, hasPower(turn, "sustainStrength") ? "queasy" : "sick");
  sapStrength(turn, amountOf(turn, use));
}

export function gainStrength(turn: Turn, use: Use): void {
  changeStrength(turn, amountOf(turn, use));
}

export function raiseLevel(turn: Turn): void {
  const next = nextXp(turn);
  if (next !== null) gainXp(turn, Math.max(1, next + 1 - turn.hero.xp));
}

export function nourish(turn: Turn, use: Use): void {
  feel(turn, "fed");
  feed(turn, amountOf(turn, use));
}

export function learnFrom(turn: Turn, use: Use): void {
  gainXp(turn, amountOf(turn, use));
}

/** Heals a roll for each level. If any is to spare, full health grows and is reached. */
function healByLevel(turn: Turn, use: Use, growthFor: (spare: number) => number): void {
  const { hero } = turn;
  let amount = 0;
  for (let level = 0; level < hero.level; level++) amount += amountOf(turn, use);
  const spare = hero.health + amount - hero.fullHealth;
  if (spare > 0) changeFullHealth(turn, growthFor(spare));
  healHero(turn, spare > 0 ? hero.fullHealth - hero.health : amount);
}

function conditionsIn({ call }: Use): Condition[] {
  return call.words.filter((word) => isNameIn(CONDITIONS, word));
}
