/** The vaults' entries for `scripts/soak`. */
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
    play(seed) {
      const result = playGame(seed, { pack: CHAMPION });
      if (result.ending === "won") return figuresOf(result);
      throw new Error(`${result.killer ?? "gave up"}, on turn ${result.turns}`);
    },
  },
};

function figuresOf({ depth, level, score, turns, kills, commands, refused, reloads }) {
  return { depth, level, score, turns, kills, commands, refused, reloads };
}
