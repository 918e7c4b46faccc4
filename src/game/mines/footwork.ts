/** Each weapon's own move. */
import { COMBO, HAMMER, type MineWeapon } from "../../content/mines/weapons.ts";
import { type Point, plus, pointOf, samePoint } from "../../core/geometry.ts";
import { strike } from "./blows.ts";
import { CHART } from "./chart.ts";
import { pushChance } from "./damage.ts";
import { type Round, who } from "./round.ts";
import type { Demon } from "./state.ts";
import { moveHero, openDoor } from "./walking.ts";

type Attack = (round: Round, demon: Demon, way: Point) => void;

export const ATTACKS: Record<MineWeapon, Attack> = {
  sword: chargeWithSword,
  axe: whirlAxe,
  spear: chargeWithSpear,
  warhammer: swingHammer,
};

function chargeWithSword(round: Round, demon: Demon, way: Point): void {
  const { hero } = round;
  if (!hero.heading || !samePoint(hero.heading, way)) hero.charge = 0;
  const { charge } = hero;
  if (charge > 0) {
    round.tell({ type: "swordCharge", charge, from: pointOf(hero), at: pointOf(demon) });
  }
  strike(round, demon);
}

/** A kill carries the axe on, clockwise, through everything round you. */
function whirlAxe(round: Round, demon: Demon, way: Point): void {
  const { hero, site } = round;
  if (!strike(round, demon)) return;
  let multiplier = 1;
  for (let side = clockwise(way); !samePoint(side, way) && !round.isOver; side = clockwise(side)) {
    const next = site.demonAt(plus(hero, side));
    if (!next) continue;
    multiplier = grown(multiplier);
    round.tell({ type: "whirlwind", multiplier, from: pointOf(hero), at: pointOf(next) });
    strike(round, next, multiplier);
  }
}

/** Each kill carries you into the dead one's place, and the spear into whatever is behind. */
function chargeWithSpear(round: Round, demon: Demon, way: Point): void {
  const { hero, site } = round;
  let target: Demon | undefined = demon;
  let multiplier = 1;
  while (strike(round, target, multiplier) && !round.isOver) {
    moveHero(round, target);
    target = site.demonAt(plus(hero, way));
    if (!target) return;
    multiplier = grown(multiplier);
    round.tell({ type: "spearCharge", multiplier, from: pointOf(hero), at: pointOf(target) });
  }
}

function swingHammer(round: Round, demon: Demon, way: Point): void {
  const { hero, site, dice } = round;
  const quality = hero.weapons.warhammer ?? 0;
  if (strike(round, demon) || !dice.chance(pushChance(quality, demon.level))) return;

  const before = who(demon);
  const reach = quality + HAMMER.push;
  const isClear = (cell: Point) => site.bearsDemons(cell) && !site.demonAt(cell);
  let cells = 0;
  for (; cells < reach && isClear(plus(demon, way)); cells++) {
    site.moveDemon(demon, plus(demon, way));
  }
  round.tell({ type: "pushed", demon: before, to: pointOf(demon), cells });
  if (cells < reach) collide(round, demon, plus(demon, way), quality + HAMMER.knock);
  if (cells > 0) moveHero(round, before);
}

function collide(round: Round, demon: Demon, at: Point, rounds: number): void {
  const other = round.site.demonAt(at);
  const isDoor = round.site.tileAt(at) === CHART.door;
  const masonry = isDoor ? "door" : "wall";
  for (const victim of other ? [demon, other] : [demon]) {
    victim.knocked = Math.max(victim.knocked, rounds);
    round.tell({ type: "knocked", demon: who(victim), rounds, against: other ? "demon" : masonry });
  }
  if (isDoor) openDoor(round, at, "doorBroken");
}

function grown(multiplier: number): number {
  return Math.min(multiplier * COMBO.growth, COMBO.most);
}

/** The next of the eight ways. */
function clockwise({ x, y }: Point): Point {
  return { x: Math.sign(x - y), y: Math.sign(x + y) };
}
