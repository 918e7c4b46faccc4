/** The hero's half of a round. */
import { fullHealthAt } from "../../content/mines/hero.ts";
import type { MineWeapon } from "../../content/mines/weapons.ts";
import { FOUR_WAYS, isAmong, type Point, plus, samePoint } from "../../core/geometry.ts";
import { CHART, isStair } from "./chart.ts";
import type { MineCommand } from "./commands.ts";
import type { Refusal } from "./events.ts";
import { ATTACKS } from "./footwork.ts";
import { shiftMood, temperOf } from "./mood.ts";
import type { Round } from "./round.ts";
import type { Demon, Hero } from "./state.ts";
import { moveHero, openDoor, takeStair } from "./walking.ts";

export function refusalOf(round: Round, command: MineCommand): Refusal | undefined {
  const { hero, site } = round;
  switch (command.type) {
    case "step":
      if (!isAmong(command.step, FOUR_WAYS)) return "notFourWays";
      return site.tileAt(plus(hero, command.step)) === CHART.wall ? "wall" : undefined;
    case "wield":
      if (hero.weapons[command.weapon] === undefined) return "noSuchWeapon";
      return hero.wielded === command.weapon ? "alreadyWielded" : undefined;
    case "drink":
      return refusalToDrink(round);
    case "rest":
    case "eat":
      return refusalToRest(hero, site.visit.demons);
    default:
      return undefined;
  }
}

function refusalToDrink({ hero, state }: Round): Refusal | undefined {
  if (hero.potions === 0) return "noPotion";
  if (temperOf(state) === "berserk") return "berserk";
  return hurtOf(hero) === 0 ? "unhurt" : undefined;
}

/** The rules ask with all the demons on the floor. A view can ask only with those in sight. */
export function refusalToRest(hero: Hero, demons: readonly Demon[]): Refusal | undefined {
  if (hurtOf(hero) === 0) return "unhurt";
  if (hero.mushrooms === 0) return "noMushroom";
  const isQuiet = demons.every(({ alertness }) => alertness === "asleep");
  return isQuiet ? undefined : "demonAwake";
}

/** Carries out a command that hasn't been refused. Anything but a plain step ends a charge. */
export function act(round: Round, command: MineCommand): void {
  if (command.type === "step") {
    step(round, command.step);
    return;
  }
  loseCharge(round.hero);
  if (command.type === "wield") wield(round, command.weapon);
  else if (command.type === "drink") drink(round);
  else if (command.type === "wait") round.tell({ type: "waited" });
  else if (command.type === "eat") rest(round, 1);
  else if (command.type === "rest") rest(round, Infinity);
}

function step(round: Round, way: Point): void {
  const { hero, site } = round;
  const to = plus(hero, way);
  const demon = site.demonAt(to);
  const tile = site.tileAt(to);
  if (demon) {
    ATTACKS[hero.wielded](round, demon, way);
  } else if (tile === CHART.door) {
    openDoor(round, to, "doorOpened");
  } else {
    moveHero(round, to);
    if (isStair(tile)) takeStair(round);
  }
  const isStride = !demon && tile !== CHART.door && !isStair(tile);
  if (isStride && hero.wielded === "sword") gatherCharge(hero, way);
  else loseCharge(hero);
}

function gatherCharge(hero: Hero, way: Point): void {
  hero.charge = hero.heading && samePoint(hero.heading, way) ? hero.charge + 1 : 0;
  // Adding 0 turns a negative zero, which JSON would lose, into a plain one.
  hero.heading = { x: way.x + 0, y: way.y + 0 };
}

function loseCharge(hero: Hero): void {
  hero.heading = null;
  hero.charge = 0;
}

function wield(round: Round, weapon: MineWeapon): void {
  round.hero.wielded = weapon;
  round.tell({ type: "wielded", weapon, quality: round.hero.weapons[weapon] ?? 0 });
}

function drink(round: Round): void {
  const { hero } = round;
  const healed = hurtOf(hero);
  hero.potions--;
  hero.health += healed;
  round.tell({ type: "drank", healed });
  shiftMood(round, "potion");
}

/** Each mushroom takes a round on top of the command's own. Nothing is awake to use them. */
function rest(round: Round, most: number): void {
  const { hero, state } = round;
  const mushrooms = Math.min(most, hero.mushrooms, hurtOf(hero));
  round.tell({ type: "rested", mushrooms, rounds: mushrooms + 1 });
  for (let eaten = 0; eaten < mushrooms; eaten++) {
    hero.mushrooms--;
    hero.health++;
    state.round++;
    shiftMood(round, "mushroom");
  }
}

function hurtOf({ level, health }: Hero): number {
  return fullHealthAt(level) - health;
}
