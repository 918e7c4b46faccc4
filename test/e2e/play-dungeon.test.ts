import { afterEach, expect, test } from "bun:test";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allowForBusyMachines, cleanUp, EXECUTABLE, Game, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const shows = (game, text) => game.until(() => game.screen.includes(text), text);

function homeWith(maps) {
  const home = makeHome();
  writeFileSync(join(home, "maps.txt"), maps);
  return home;
}

/** Goes to the stair, and clicks on it to leave. */
async function climbOut(game) {
  game.click("<");
  await game.until(() => /daylight|esc close/.test(game.screen), "a question");
  game.press("down", "enter");
  await shows(game, "Play it again");
}

test("a layout is played to its summary, then again, then the next, and nothing is saved", async () => {
  const home = homeWith("i\n\nX\n\nD\n");
  const game = await launch({ home, args: ["play", "dungeon", "--from", "maps.txt"] });
  await shows(game, "LAYOUT 1");
  await climbOut(game);
  expect(game.screen).toContain("You bring out 0 of 1 relic.");
  game.press("a");
  await shows(game, "Turn 0");
  await climbOut(game);
  game.press(">");
  await shows(game, "LAYOUT 3");
  await climbOut(game);
  expect(game.screen).not.toContain("Play the next");
  game.press("Q");
  await game.exited();
  expect(game.process.exitCode).toBe(0);
  expect(existsSync(join(home, "data", "orrery", "saves"))).toBe(false);
});

test("a layout can come down a pipe, and keys still work", async () => {
  const script = `echo i | "${EXECUTABLE}" play dungeon --from -`;
  const game = await launch({ command: ["/bin/sh", "-c", script] });
  game.press(".");
  await shows(game, "Turn 1");
});

test.each([
  ["XXXX\n", [], "line 1 of maps.txt is all wall"],
  ["i\n", ["-n", "2"], "maps.txt holds 1 layout"],
  ["i\n", ["-n", "1..2"], "give one whole number"],
  ["", [], "maps.txt holds no layouts"],
])("%j with %j is refused before the terminal is taken", async (maps, more, message) => {
  const game = new Game({
    home: homeWith(maps),
    args: ["play", "dungeon", "--from", "maps.txt", ...more],
  });
  await game.exited();
  expect(game.process.exitCode).toBe(2);
  expect(game.output).toContain(message);
  expect(game.output).not.toContain("\x1b[?1049h");
});

test("a name too long for the side panel runs on to a second line", async () => {
  const args = ["play", "dungeon", "--seed", "1", "-n", "3"];
  const game = await launch({ home: makeHome(), args });
  await shows(game, "SCOURED CAVERNS OF");
  expect(game.screen).toContain("MIRAGES");
});
