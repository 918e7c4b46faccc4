import { counted, grouped } from "../../../core/words.ts";
import type { Result } from "../../../game/turns/turn-game.ts";
import type { Nouns } from "../../../store/recordings/games.ts";

/** "killed by an imp after 812 rounds; deepest floor 3, score 1,450". */
export function resultInWords(
  { ending, killer, depth, turns, score }: Result,
  nouns: Nouns,
): string {
  const fate = { won: "won", died: killer ? `killed by ${killer}` : "died", gaveUp: "gave up" };
  const when = `after ${counted(turns, nouns.round)}`;
  return `${fate[ending]} ${when}; deepest ${nouns.floor} ${depth}, score ${grouped(score)}`;
}

/** Moves a second, from milliseconds a move: "0.5", "8.3", "25". */
export function paceOf(speed: number): string {
  const pace = 1000 / speed;
  return String(pace < 10 ? Number(pace.toFixed(1)) : Math.round(pace));
}
