import { rolled } from "../../../content/vault/rolls.ts";
import { TERRAIN } from "../../../content/vault/terrain.ts";
import type { Point } from "../../../core/geometry.ts";
import { codeAt } from "../ground.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { has } from "./conditions.ts";
import { hurtHero } from "./health.ts";

export function wouldBurn(game: Game, cell: Point): boolean {
  return codeAt(game.state.floor.rows, cell) === TERRAIN.lava && !has(game, "levitating");
}

/** What a move or a lost turn costs, if it is spent in lava. */
export function scorch(turn: Turn): void {
  if (turn.isOver || !wouldBurn(turn, turn.hero)) return;
  const { figures, terrain } = turn.pack;
  turn.tell({ type: "scorched" });
  hurtHero(turn, rolled(turn.dice, figures.lavaDamage), terrain.lava.name);
}
