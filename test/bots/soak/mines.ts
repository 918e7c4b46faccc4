/** The long runs of the mines. */
import { Dice } from "../../../src/core/dice.ts";
import { MINES } from "../../../src/game/mines/mines.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { randomMineName } from "../../../src/world/mine/names.ts";
import { faultsInMine, PATHS } from "../../world/mine/checks.ts";
import { firstAttempt, playMines } from "../miner.ts";

const mineFor = (seed) => mineOf(randomMineName(Dice.at(seed, "mine/name")));

export function floorFigures(seed) {
  const faults = faultsInMine(mineFor(seed));
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { floors: PATHS.length };
}

export function minerFigures(seed) {
  let mood = 0;
  const state = playMines(firstAttempt(mineFor(seed), seed), ({ hero }) => {
    mood = Math.max(mood, hero.mood);
  });
  const { ending, depth, level, turns } = MINES.resultOf(state);
  return {
    won: Number(ending === "won"),
    depth,
    level,
    rounds: turns,
    "highest mood": mood,
    bytes: JSON.stringify(state).length,
  };
}
