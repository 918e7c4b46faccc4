import type { Refusal } from "../events.ts";
import { stairAt } from "../ground.ts";
import { hasPrize } from "../inventory/carrying.ts";
import { holderOf } from "../roster.ts";
import type { Game } from "../state.ts";
import { changeLevel } from "../travel.ts";
import type { Turn } from "../turn.ts";
import { has } from "./conditions.ts";

type Way = "up" | "down";

const OUTSIDE = 0;

export function stairsRefusal(game: Game, way: Way): Refusal | undefined {
  const place = stairAt(game.state.floor, game.state.hero)?.[way];
  if (!place) return "noStairs";
  if (has(game, "levitating")) return "levitating";
  if (holderOf(game)) return "held";
  const isBarred = way === "up" && game.pack.rules.climbing === "withPrize";
  return (isBarred || place.depth === OUTSIDE) && !hasPrize(game) ? "noPrize" : undefined;
}

export function takeStairs(turn: Turn, way: Way): void {
  const place = stairAt(turn.floor, turn.hero)?.[way];
  if (place?.depth === OUTSIDE) turn.end({ type: "won" });
  else if (place) changeLevel(turn, place, way);
}
