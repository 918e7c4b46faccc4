import { TERRAIN } from "../../../content/vault/terrain.ts";
import type { Place } from "../../../world/pack/types.ts";
import type { Refusal } from "../events.ts";
import { codeAt, stairAt } from "../ground.ts";
import { hasPrize } from "../inventory/carrying.ts";
import { holderOf } from "../roster.ts";
import type { Game } from "../state.ts";
import { changeLevel } from "../transport.ts";
import type { Turn } from "../turn.ts";
import type { StairView, VaultView } from "../view.ts";
import { has } from "./conditions.ts";

type Way = "up" | "down";

const OUTSIDE = 0;

export function stairsRefusal(game: Game, way: Way): Refusal | undefined {
  const place = endOf(game, way);
  if (!place) return "noStairs";
  if (has(game, "levitating")) return "levitating";
  if (holderOf(game)) return "held";
  if (place.depth === OUTSIDE && game.pack.rules.victory === "foe") return "foeLives";
  return needsPrize(game, way, place) && !hasPrize(game) ? "noPrize" : undefined;
}

export function takeStairs(turn: Turn, way: Way): void {
  const place = endOf(turn, way);
  if (place?.depth === OUTSIDE) turn.end({ type: "won" });
  else if (place) changeLevel(turn, place, isAtPortal(turn) ? "portal" : way);
}

/** A portal is neither up nor down, so it answers to both. */
function endOf(game: Game, way: Way): Place | null {
  const stair = stairAt(game.state.floor, game.state.hero);
  if (!stair) return null;
  return isAtPortal(game) ? (stair.down ?? stair.up) : stair[way];
}

function isAtPortal({ state: { floor, hero } }: Game): boolean {
  return codeAt(floor.rows, hero) === TERRAIN.portal;
}

/** Other branches can always be climbed out of, or they would be traps. */
function needsPrize({ state, pack }: Game, way: Way, to: Place): boolean {
  if (to.depth === OUTSIDE) return true;
  const isInFirst = [state.floor.place, to].every(({ branch }) => branch === pack.branches[0].id);
  return way === "up" && isInFirst && pack.rules.climbing === "withPrize";
}

/**
 * Whether `needsPrize` may bar the way up a stair, as far as a view tells: it doesn't hold the pack's
 * rule for climbing. Only a stair that also leads down is suspected.
 */
export function mayBeSealed({ victory, hero }: VaultView, stair: StairView): boolean {
  return victory === "prize" && !hero.hasPrize && stair.leadsDown;
}
