import { type Point, pointOf, stepsBetween } from "../../../core/geometry.ts";
import { revealSecret } from "../sight.ts";
import type { Turn } from "../turn.ts";
import { has } from "./conditions.ts";

/** Each is added to the "one time in so many" of finding something. */
const HALLUCINATING_HANDICAP = 3;
const BLIND_HANDICAP = 2;

/** One try at each secret and hidden trap beside the hero. */
export function searchAround(turn: Turn): void {
  const { floor, hero, dice } = turn;
  const { figures, terrain } = turn.pack;
  const handicap =
    (has(turn, "hallucinating") ? HALLUCINATING_HANDICAP : 0) +
    (has(turn, "blind") ? BLIND_HANDICAP : 0);
  const finds = (cell: Point, oneIn: number) =>
    stepsBetween(hero, cell) <= 1 && dice.chance(1 / (oneIn + handicap));

  for (const secret of floor.secrets) {
    const what = secret.terrain;
    if (!finds(secret, what === "doorway" ? figures.findDoor : figures.findPassage)) continue;
    revealSecret(floor, secret);
    turn.tell({ type: "found", what, name: terrain[what].name, at: pointOf(secret) });
  }
  for (const trap of floor.traps) {
    if (trap.isFound || !finds(trap, figures.findTrap)) continue;
    trap.isFound = true;
    turn.tell({ type: "found", what: "trap", name: trap.kind, at: pointOf(trap) });
  }
}
