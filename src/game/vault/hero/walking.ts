/** A step, which may turn out to be a blow or the opening of a door. */
import { isFootingCode, TERRAIN } from "../../../content/vault/terrain.ts";
import {
  EIGHT_WAYS,
  isAmong,
  type Point,
  plus,
  pointOf,
  samePoint,
} from "../../../core/geometry.ts";
import { trapKind } from "../../../world/pack/kinds.ts";
import { strike } from "../combat/melee.ts";
import type { CommandOf } from "../commands.ts";
import { swingDoor } from "../doors.ts";
import type { Refusal } from "../events.ts";
import { clearsCorners, codeAt, creatureAt, trapAt } from "../ground.ts";
import { comeUpon, isTakenUnasked } from "../inventory/gathering.ts";
import { holderOf } from "../roster.ts";
import { look } from "../sight.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { has, wearOff } from "./conditions.ts";
import { wouldBurn } from "./lava.ts";

export function isWay(step: Point): boolean {
  return isAmong(step, EIGHT_WAYS);
}

/** The way that was meant, or with some chance any way if the hero is confused. */
export function wayTaken(turn: Turn, meant: Point, chance: number): Point {
  return has(turn, "confused") && turn.dice.chance(chance) ? turn.dice.pick(EIGHT_WAYS) : meant;
}

/** One who is confused or snared can always try. */
export function stepRefusal(game: Game, { step, dares }: CommandOf<"step">): Refusal | undefined {
  if (!isWay(step)) return "notEightWays";
  if (has(game, "confused") || has(game, "snared")) return undefined;
  return obstacleTo(game, step, dares);
}

function obstacleTo(game: Game, step: Point, dares = false): Refusal | undefined {
  const { floor, hero } = game.state;
  const to = plus(hero, step);
  const code = codeAt(floor.rows, to);
  if (!isFootingCode(code) && code !== TERRAIN.closedDoor) return "wall";
  if (!clearsCorners(floor.rows, game.pack.rules.diagonals, hero, step)) return "corner";
  if (!dares && wouldBurn(game, to) && !wouldBurn(game, hero)) return "lava";
  const holder = holderOf(game);
  return holder && !samePoint(holder, to) ? "held" : undefined;
}

export function takeStep(turn: Turn, { step, leaves = false, dares }: CommandOf<"step">): void {
  if (has(turn, "snared")) {
    turn.tell({ type: "struggled" });
    wearOff(turn, "snared");
    return;
  }
  const way = wayTaken(turn, step, turn.pack.figures.confusedSteps);
  const to = plus(turn.hero, way);
  const creature = creatureAt(turn.floor, to);
  if (obstacleTo(turn, way, dares)) turn.tell({ type: "stumbled" });
  else if (creature) strike(turn, creature);
  else if (codeAt(turn.floor.rows, to) === TERRAIN.closedDoor) swingDoor(turn, "open", to, true);
  else walkTo(turn, to, leaves);
}

function walkTo(turn: Turn, to: Point, leaves: boolean): void {
  turn.tell({ type: "moved", from: pointOf(turn.hero), to });
  Object.assign(turn.hero, to);
  turn.hero.heldBy = null;
  look(turn);
  const isAloft = has(turn, "levitating");
  comeUpon(turn, leaves || isAloft || !isTakenUnasked(turn));

  const trap = trapAt(turn.floor, to);
  if (!trap || isAloft) return;
  trap.isFound = true;
  const kind = trapKind(turn.pack, trap.kind);
  turn.wiring.traps[kind.does.name](turn, trap, kind);
}
