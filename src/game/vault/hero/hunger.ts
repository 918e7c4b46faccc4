import { rolled } from "../../../content/vault/rolls.ts";
import { sumOf } from "../../../core/numbers.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Hunger } from "../view.ts";
import { addCondition, isHelpless } from "./conditions.ts";
import { killHero } from "./health.ts";

export function hungerOf({ state: { hero }, pack: { rules, figures } }: Game): Hunger {
  if (rules.hunger === "none") return "fed";
  if (hero.food <= 0) return "faint";
  if (hero.food < figures.weakBelow) return "weak";
  return hero.food < figures.hungryBelow ? "hungry" : "fed";
}

export function feed(turn: Turn, turns: number): void {
  setFood(turn, Math.min(turn.pack.figures.mostFood, Math.max(0, turn.hero.food) + turns));
}

/** One turn's hunger. Nothing slows starving. */
export function digest(turn: Turn): void {
  const { hero, dice, pack } = turn;
  if (pack.rules.hunger === "none") return;
  setFood(turn, hero.food - Math.max(hero.food > 0 ? 0 : 1, appetite(turn)));
  if (hero.food < -pack.figures.starvesAfter) killHero(turn, "starvation");
  else if (hero.food <= 0 && !isHelpless(turn) && dice.chance(pack.figures.faintChance)) {
    addCondition(turn, "fainted", rolled(dice, pack.figures.faintTurns));
  }
}

function appetite({ hero, pack, dice }: Turn): number {
  const extra = sumOf(hero.inventory, (item) => {
    const { hunger, class: itemClass } = itemKind(pack, item.kind);
    const tells = hunger.amount !== 0 && (item.slot !== null || itemClass === "prize");
    return tells && dice.chance(hunger.chance) ? hunger.amount : 0;
  });
  return 1 + extra;
}

function setFood(turn: Turn, food: number): void {
  const from = hungerOf(turn);
  turn.hero.food = food;
  const to = hungerOf(turn);
  if (to !== from) turn.tell({ type: "hungerChanged", from, to });
}
