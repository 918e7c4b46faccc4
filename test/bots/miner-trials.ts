/** Plays the bot in as many mines as `scripts/miner` is given, and tells how it fares. */
import { MINES } from "../../src/game/mines/mines.ts";
import { mineOf } from "../../src/world/mine/mine.ts";
import { firstAttempt, playMines } from "./miner.ts";

const count = Number(process.argv[2] ?? 200);
const tallies = { endings: {}, deathsByDepth: {}, events: {} };
const most = { rounds: 0, level: 0, stateBytes: 0 };
const winningRounds = [];

function tally(counts, name) {
  counts[name] = (counts[name] ?? 0) + 1;
}

for (let game = 0; game < count; game++) {
  const state = playMines(
    firstAttempt(mineOf(`Trial ${game}`), game),
    (_state, _command, events) => {
      for (const { type, meal } of events) tally(tallies.events, meal ? `${type}/${meal}` : type);
    },
  );
  const { ending, depth, turns, level } = MINES.resultOf(state);
  tally(tallies.endings, ending);
  if (ending === "died") tally(tallies.deathsByDepth, depth);
  if (ending === "won") winningRounds.push(turns);
  most.rounds = Math.max(most.rounds, turns);
  most.level = Math.max(most.level, level);
  most.stateBytes = Math.max(most.stateBytes, JSON.stringify(state).length);
}

const medianWin = winningRounds.sort((a, b) => a - b)[winningRounds.length >> 1];
console.log({ ...tallies, most, medianWin });
