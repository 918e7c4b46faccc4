/** A step, which may turn out to be a blow. */
import { EIGHT_WAYS, type Point, plus, pointOf, samePoint } from "../../../core/geometry.ts";
import { trapKind } from "../../../world/pack/kinds.ts";
import { strike } from "../combat/melee.ts";
import type { CommandOf } from "../commands.ts";
import type { Refusal } from "../events.ts";
import { canCross, creatureAt, isOpen, trapAt } from "../ground.ts";
import { comeUpon } from "../inventory/gathering.ts";
import { holderOf } from "../roster.ts";
import { look } from "../sight.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { has, wearOff } from "./conditions.ts";

export function isWay(step: Point): boolean {
  return EIGHT_WAYS.some((way) => samePoint(way, step));
}

/** The way that was meant, or with some chance any way if the hero is confused. */
export function wayTaken(turn: Turn, meant: Point, chance: number): Point {
  return has(turn, "confused") && turn.dice.chance(chance) ? turn.dice.pick(EIGHT_WAYS) : meant;
}

/** One who is confused or snared can always try. */
export function stepRefusal(game: Game, { step }: CommandOf<"step">): Refusal | undefined {
  if (!isWay(step)) return "notEightWays";
  return has(game, "confused") || has(game, "snared") ? undefined : obstacleTo(game, step);
}

function obstacleTo(game: Game, step: Point): Refusal | undefined {
  const { floor, hero } = game.state;
  const to = plus(hero, step);
  if (!isOpen(floor, to)) return "wall";
  if (!canCross(floor.rows, game.pack.rules.diagonals, hero, step)) return "corner";
  const holder = holderOf(game);
  return holder && !samePoint(holder, to) ? "held" : undefined;
}

export function takeStep(turn: Turn, { step, leaves = false }: CommandOf<"step">): void {
  if (has(turn, "snared")) {
    turn.tell({ type: "struggled" });
    wearOff(turn, "snared");
    return;
  }
  const way = wayTaken(turn, step, turn.pack.figures.confusedSteps);
  const to = plus(turn.hero, way);
  const creature = creatureAt(turn.floor, to);
  if (obstacleTo(turn, way)) turn.tell({ type: "stumbled" });
  else if (creature) strike(turn, creature);
  else walkTo(turn, to, leaves);
}

function walkTo(turn: Turn, to: Point, leaves: boolean): void {
  turn.tell({ type: "moved", from: pointOf(turn.hero), to });
  Object.assign(turn.hero, to);
  turn.hero.heldBy = null;
  look(turn);
  const isAloft = has(turn, "levitating");
  comeUpon(turn, leaves || isAloft);

  const trap = trapAt(turn.floor, to);
  if (!trap || isAloft) return;
  trap.isFound = true;
  const kind = trapKind(turn.pack, trap.kind);
  turn.wiring.traps[kind.does.name](turn, trap, kind);
}
