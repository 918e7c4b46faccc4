/** A slice of the soak runs that kill the game, quit it, and end several at once. */
import { afterEach, expect, test } from "bun:test";
import { finishTogether, killAlone, killCharacter, quit } from "../bots/keeping/trials.ts";
import { allowForBusyMachines, cleanUp } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

test.each([
  ["a character who is dying", killCharacter, "1"],
  ["a character at play", killCharacter, "3"],
  ["a game in the mines", killAlone, "2"],
])("killed as it is written, %s loads whole", async (_, trial, seed) => {
  await expect(trial(seed)).resolves.toHaveProperty("ms lost");
});

test("a hang-up in mid-write loses no move", async () => {
  expect((await quit("hang-up")).moves).toBeGreaterThan(0);
});

test("two games that end at once both get on the board", async () => {
  expect(await finishTogether(2)).toEqual({ scored: 2 });
});
