/** The vaults' entries for `scripts/soak`. */
import { PALADIN, playDownfall } from "./downfall/games.ts";
import { CHAMPION, playGame } from "./games.ts";

export const VAULT_RUNS = {
  vault: {
    about: "Plays the Dungeons of Doom to the end, checking the state and reloading it",
    count: 500,
    play: (seed) => figuresOf(playGame(seed)),
  },
  amulet: {
    about: "The same with a far stronger hero, who must bring the Amulet out",
    count: 20,
    play: (seed) => figuresOfWin(playGame(seed, { pack: CHAMPION })),
  },
  downfall: {
    about: "Plays Downfall to the end, checking the state and reloading it",
    count: 500,
    play: (seed) => figuresOf(playDownfall(seed)),
  },
  king: {
    about: "The same with a far stronger hero, who must clear every branch and kill the King",
    count: 5,
    play: (seed) => figuresOfWin(playDownfall(seed, { pack: PALADIN, style: "thorough" })),
  },
};

function figuresOfWin(result) {
  if (result.ending === "won") return figuresOf(result);
  throw new Error(`${result.killer ?? "gave up"}, on turn ${result.turns}`);
}

function figuresOf({ depth, level, score, turns, kills, commands, refused, reloads }) {
  return { depth, level, score, turns, kills, commands, refused, reloads };
}
