/** A short slice of `scripts/soak vault` and `scripts/soak amulet`. */
import { expect, test } from "bun:test";
import { CHAMPION, edited, playGame } from "./games.ts";

const SLOW = 60_000;

test(
  "the bot plays games to their end without a fault, and is seldom refused",
  () => {
    for (const seed of ["1", "2"]) {
      const { depth, commands, refused, reloads } = playGame(seed);
      expect(depth).toBeGreaterThan(2);
      expect(reloads).toBeGreaterThan(0);
      expect(refused).toBeLessThan(commands / 100);
    }
  },
  SLOW,
);

test(
  "a strengthened one fetches the Amulet and wins",
  () => {
    const pack = edited(CHAMPION, [["init.cfg", /^prize_depth +26/m, "prize_depth 3"]]);
    expect(playGame("1", { pack })).toMatchObject({ ending: "won", depth: 3 });
  },
  SLOW,
);
