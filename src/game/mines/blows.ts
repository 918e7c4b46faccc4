/** One blow of the hero's, and what comes of a kill. */
import { demonKind } from "../../content/mines/demons.ts";
import { fullHealthAt, HERO_ROLLS, TOP_LEVEL, xpForLevel } from "../../content/mines/hero.ts";
import { isAmong, type Point, pointOf } from "../../core/geometry.ts";
import { setCode } from "../turns/rows.ts";
import { CHART, codeAt, isUnseen } from "./chart.ts";
import { damageOf } from "./damage.ts";
import { shiftMood, temperOf } from "./mood.ts";
import { isBoss, type Round, who } from "./round.ts";
import type { Demon } from "./state.ts";
import { pickUp } from "./walking.ts";

/** Returns whether it killed. Blows never miss. */
export function strike(round: Round, demon: Demon, multiplier = 1): boolean {
  const { hero, dice } = round;
  const sum = damageOf({ ...hero, temper: temperOf(round.state) });
  const roll = dice.total(HERO_ROLLS, { min: 0, max: sum.die });
  const damage = (sum.min + roll) * multiplier;
  demon.health = Math.max(0, demon.health - damage);

  const { quality, charge, temper, isFuzzy } = sum;
  const blow = { roll, quality, charge, temper, multiplier, isFuzzy };
  const weapon = hero.wielded;
  round.tell({ type: "struck", demon: who(demon), weapon, blow, damage, left: demon.health });
  if (demon.health === 0) kill(round, demon, multiplier);
  return demon.health === 0;
}

function kill(round: Round, demon: Demon, multiplier: number): void {
  const xp = demonKind(demon.level).health * multiplier;
  round.site.removeDemon(demon);
  round.state.kills++;
  round.tell({ type: "killed", demon: who(demon), xp, multiplier });
  shiftMood(round, "kill");
  gainXp(round, xp);
  if (isBoss(demon)) round.end({ type: "won" });
  else dropMushrooms(round, demon);
}

function gainXp(round: Round, xp: number): void {
  const { hero, state } = round;
  hero.xp += xp;
  while (hero.level < TOP_LEVEL && hero.xp >= xpForLevel(hero.level + 1, state.mine)) {
    hero.level++;
    hero.health = fullHealthAt(hero.level);
    round.tell({ type: "levelled", level: hero.level, fullHealth: hero.health });
  }
}

function dropMushrooms(round: Round, demon: Demon): void {
  const { site, dice, hero } = round;
  const isBare = (cell: Point) =>
    !isUnseen(codeAt(site.chart, cell)) &&
    site.lookOf(cell) === CHART.floor &&
    !isAmong(cell, site.visit.weapons);
  const cells = dice.shuffled(site.roomAround(demon).filter(isBare)).slice(0, demon.level + 1);
  if (cells.length === 0) return;
  for (const cell of cells) {
    site.addMushroom(cell);
    setCode(site.chart, cell, CHART.mushroom);
  }
  round.tell({ type: "dropped", from: pointOf(demon), cells });
  if (site.hasMushroom(hero)) pickUp(round);
}
