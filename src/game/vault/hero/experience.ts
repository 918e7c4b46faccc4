import { rolled, rolledAmount } from "../../../content/vault/rolls.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { spellsKnown } from "./magic.ts";
import { withinStrength } from "./strength.ts";

/** The experience for the next level, if there is one. */
export function nextXp({ state, pack }: Game): number | null {
  return pack.xpLevels[state.hero.level - 1] ?? null;
}

export function gainXp(turn: Turn, xp: number): void {
  if (turn.isOver) return;
  const { hero } = turn;
  hero.xp = Math.max(0, hero.xp + xp);
  while (hero.xp >= (nextXp(turn) ?? Infinity)) {
    const health = rolledAmount(turn.dice, turn.pack.figures.healthPerLevel);
    hero.fullHealth += health;
    hero.health += health;
    shiftLevel(turn, 1, health);
    growInMagic(turn);
  }
}

function growInMagic(turn: Turn): void {
  const { hero } = turn;
  const magic = rolled(turn.dice, turn.pack.figures.magicPerLevel);
  hero.fullMagic += magic;
  hero.magic += magic;
  for (const { name, letter, level } of spellsKnown(turn)) {
    if (level === hero.level) turn.tell({ type: "spellLearnt", spell: name, letter });
  }
}

/** Leaves the hero at the very start of the level below, or with no experience at the first. */
export function loseLevel(turn: Turn): void {
  if (turn.isOver) return;
  const { hero, pack } = turn;
  if (hero.level === 1) {
    hero.xp = 0;
    return;
  }
  shiftLevel(turn, -1, 0);
  hero.xp = (pack.xpLevels[hero.level - 2] ?? 0) + 1;
}

/** A level's strength comes and goes with it, so that none is made by being drained. */
function shiftLevel(turn: Turn, by: number, health: number): void {
  const { hero } = turn;
  const before = hero.strength;
  const change = by * turn.pack.figures.strengthPerLevel;
  hero.level += by;
  hero.strength = withinStrength(turn, hero.strength + change);
  hero.fullStrength = withinStrength(turn, hero.fullStrength + change);
  turn.tell({ type: "levelChanged", by, to: hero.level, health, strength: hero.strength - before });
}
