/** Who moves how often. A move costs `MOVE_ENERGY`, and a turn gives each their speed in energy. */
import { clamp } from "../../core/numbers.ts";
import type { Creature } from "../../world/vault/types.ts";
import { has } from "./hero/conditions.ts";
import { powerOf } from "./inventory/powers.ts";
import { hasMark } from "./roster.ts";
import type { Game } from "./state.ts";

export const MOVE_ENERGY = 10;
const HASTE = 2;
/** A hundred moves a turn. A pack's powers may add up to far more, and a turn must end. */
const TOP_SPEED = 1000;

export function heroSpeed(game: Game): number {
  const own = underRule(game, game.state.hero.speed + powerOf(game, "speed"));
  return has(game, "hasted") ? own * HASTE : own;
}

export function creatureSpeed(game: Game, creature: Creature): number {
  const own = underRule(game, creature.speed);
  if (hasMark(creature, "hasted")) return own * HASTE;
  return hasMark(creature, "slowed") ? Math.ceil(own / HASTE) : own;
}

/** How many moves a creature has in this turn. Under `time energy`, no two need be in step. */
export function movesOf(game: Game, creature: Creature): number {
  const phase = game.pack.rules.time === "energy" ? creature.id : 1;
  return shareOfTurn(game.state.turn + phase, creatureSpeed(game, creature), MOVE_ENERGY);
}

/** What falls to one turn, of a whole `amount` that is spread evenly over every so many. */
export function shareOfTurn(turn: number, amount: number, turns: number): number {
  return Math.floor((turn * amount) / turns) - Math.floor(((turn - 1) * amount) / turns);
}

function underRule({ pack }: Game, speed: number): number {
  return pack.rules.time === "energy" ? clamp(speed, 1, TOP_SPEED) : MOVE_ENERGY;
}
