import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MINES } from "../../src/game/mines/mines.ts";
import { dailyMine } from "../../src/ui/scenes/lobby/choosing.ts";
import { advance, finish, player, removeHomes } from "../store/runs/homes.ts";
import { orreryAt } from "./cli-shell.ts";
import { configPath, launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);
afterEach(removeHomes);

const MORIA = ["play", "mines", "--name", "moria"];
const playerAt = (home) => player(join(home, "data"));

/** Saves a game in which waiting one round is death. */
function doom(home) {
  const game = playerAt(home).open({ seed: "1" });
  const isDoomed = () => {
    const state = structuredClone(game.state);
    MINES.play(state, { type: "wait" });
    return state.ending;
  };
  const isHunted = () => MINES.viewOf(game.state).demons.some((d) => d.alertness === "awake");
  while (!isDoomed()) {
    if (isHunted()) game.play({ type: "wait" }, true);
    else advance(game, 1);
  }
  game.write();
  game.close();
}

test("a game is kept by the menu, ctrl+c and a signal, and is one window's", async () => {
  const home = makeHome();
  const ways = [(g) => g.press("esc", "Q"), (g) => g.press("ctrl+c"), (g) => g.signal("SIGTERM")];
  for (const [round, quit] of ways.entries()) {
    const game = await launch({ home, args: round === 0 ? MORIA : ["play", "mines"] });
    await game.waitFor(`│  00${round}  │`);
    game.press("space");
    await game.waitFor(`│  00${round + 1}  │`);
    expect(() => playerAt(home).open()).toThrow("open in another Orrery");
    quit(game);
    await game.exited();
  }
  expect(playerAt(home).runs.list().games).toMatchObject([{ state: { round: 3 } }]);
});

test("a death leads to the board, the recording and an heir", async () => {
  const home = makeHome();
  doom(home);
  const game = await launch({ home, args: MORIA, width: 80, height: 24 });
  game.press("space");
  await game.waitFor("YOU HAVE DIED");
  game.press("enter");
  await game.waitFor(/▸◆1 +Wren .* first/);
  expect(game.screen).toContain("Last words");
  game.press("w");
  await game.waitFor("Lvl 1");
  game.press("esc");
  await game.waitFor("again as heir");
  game.press("enter", "esc");
  await game.waitFor("attempt 2");
});

test("killed at the moment of death, the hero stays dead and is scored once", async () => {
  const home = makeHome();
  doom(home);
  const game = await launch({ home, args: MORIA });
  game.press("space");
  await game.waitFor("YOU HAVE DIED");
  await game.kill();
  const { out } = await orreryAt(home, "scores mines --json");
  expect(JSON.parse(out)).toMatchObject([
    { board: "Moria", rank: 1, attempt: 1, ending: "died", recording: expect.any(String) },
  ]);
  const again = await launch({ home, args: ["play", "mines"] });
  await again.waitFor("You go down as heir 1");
});

test("the title leads to a typed mine, today's and a ruin, and back", async () => {
  const game = await launchWith('hero-name = "Zoë"');
  await game.clickOn("mines, vaults, ruins");
  await game.clickOn("The mines");
  await game.clickOn("Name a mine");
  game.paste("deep 9x9");
  game.press("enter");
  await game.waitFor("A mine can't be 9x9");
  game.press("ctrl+u");
  game.paste("deep 30x24");
  game.press("enter", "esc");
  await game.waitFor("Deep, 30x24. Zoë");
  game.press("Q");
  await game.waitFor("IN PROGRESS");
  game.hover("Today's mine");
  await game.waitFor(dailyMine().name);
  game.press("esc", "g");
  await game.clickOn("A ruin");
  await game.waitFor("Turn 0");
  game.press("esc", "Q");
  await game.waitFor("mines, vaults, ruins");
});

test("text and numbers are typed on the settings screen, and refused if unsound", async () => {
  const game = await launch();
  game.press("s", "up", "up", "up", "up", "enter");
  game.type("7");
  game.press("enter");
  await game.waitFor("Give a whole number from 10 to 5000.");
  game.type("5");
  game.press("enter", "right", "up", "up", "up", "up", "enter");
  game.type("60");
  game.press("enter");
  await game.waitFor("is not a size");
  game.type("x30");
  game.press("enter");
  await game.waitFor(/Mine size +60x30/);
  const file = readFileSync(configPath(game.home), "utf8");
  expect(file).toContain('mine-size = "60x30"');
  expect(file).toContain("replay-speed = 85");
});

test("games imported at the same moment all get on the board and into the morgue", async () => {
  const home = makeHome();
  const friend = player();
  for (const name of ["Ada", "Bo", "Cy"]) finish(friend.open({ name }));
  const files = friend.files("recordings");
  await Promise.all(files.map((file) => orreryAt(home, ["scores", "--import", file])));
  expect((await orreryAt(home, ["scores", "--import", files[0]])).err).toContain("is already on");
  const { lines } = await orreryAt(home, "scores mines --name MORIA");
  expect(lines[0]).toBe("Moria  mines, 40x40, 3 games");
  expect(lines.join("\n")).toMatch(/Bo .* heir 1, imported/);
  expect(readFileSync(playerAt(home).files("morgue")[0], "utf8")).toContain("3 games");
});

test.each([
  ["play mines --seed 1", 2, "--seed is for play vault or play dungeon, not play mines"],
  ["play dungeon --daily", 2, "--daily is for play mines or play vault, not play dungeon"],
  ["play mines --daily --name x", 2, "--daily can't go with --name"],
  ["scores --import nothing.orrec", 1, "can't import nothing.orrec: there is no such file"],
])("%s is refused", async (args, code, reason) => {
  expect(await orreryAt(makeHome(), args)).toMatchObject({
    code,
    err: expect.stringContaining(reason),
  });
});
