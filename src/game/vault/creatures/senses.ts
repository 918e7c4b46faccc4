import { isAmong, type Point, samePoint, stepToward } from "../../../core/geometry.ts";
import type { Creature } from "../../../world/vault/types.ts";
import type { Who } from "../events.ts";
import { creatureAt, roomAt } from "../ground.ts";
import { clearAlong } from "../line-of-fire.ts";
import { canSee, who } from "../sight.ts";
import { linesFrom } from "../sight-lines.ts";
import type { Game } from "../state.ts";
import { isInPatch } from "../view.ts";

/** In a clear line of the hero, or in the same room, by the rule for `sight`. Blind or not. */
export function isInOneSpace({ state: { floor, hero }, pack }: Game, cell: Point): boolean {
  if (pack.rules.sight === "lines") {
    return isInPatch(linesFrom(floor, hero, pack.figures.sightRange), cell);
  }
  const room = roomAt(floor, hero);
  return room !== undefined && room === roomAt(floor, cell);
}

/** The clear cells along one of `EIGHT_WAYS` to the hero. By rooms, all passages count as one. */
export function lineToHero(game: Game, from: Point): Point[] | undefined {
  const { floor, hero } = game.state;
  const isNear =
    game.pack.rules.sight === "lines"
      ? isInOneSpace(game, from)
      : roomAt(floor, from) === roomAt(floor, hero);
  if (!isNear) return undefined;
  const path = clearAlong(floor, from, stepToward(from, hero), (cell) => samePoint(cell, hero));
  return isAmong(hero, path) ? path : undefined;
}

/** A line to the hero, no longer than sight, with nobody in the way. */
export function clearShot(game: Game, from: Point): Point[] | undefined {
  const path = lineToHero(game, from);
  if (!path || path.length > game.pack.figures.sightRange) return undefined;
  return path.some((cell) => creatureAt(game.state.floor, cell)) ? undefined : path;
}

/** It as the hero sees it, if near and plain enough to see what its hands are doing. */
export function watched(game: Game, creature: Creature): Who {
  return canSee(game, creature) ? who(game, creature) : null;
}
