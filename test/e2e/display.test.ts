import { afterEach, expect, test } from "bun:test";
import { beginner, saveAll } from "./careers.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const mouseMode = (game) => game.emulator.xterm.modes.mouseTrackingMode;

test("with NO_COLOR, only weights and reverse video are sent", async () => {
  const home = makeHome();
  saveAll(home, beginner("Ilse"));
  const game = await launch({ home, env: { NO_COLOR: "1" } });
  game.press("enter");
  await game.waitFor("Lockers");
  const styles = game.output.split("\x1b").flatMap((code) => /^\[([\d;]*)m/.exec(code)?.[1] ?? []);
  expect(new Set(styles.join(";").split(";"))).toEqual(new Set(["0", "1", "2", "7", "22", "27"]));
});

test.each(["SIGTERM", "SIGINT", "quit"])("the mouse is given back on %s", async (way) => {
  const game = await launch();
  expect(mouseMode(game)).toBe("any");
  if (way === "quit") game.press("ctrl+c");
  else game.signal(way);
  await game.exited();
  expect(mouseMode(game)).toBe("none");
});

test("the mouse is given back on suspending, and taken again", async () => {
  const game = await launch();
  const start = game.output.length;
  game.press("ctrl+z");
  await game.until(() => /1003l.*1049l.*1049h.*1003h/s.test(game.output.slice(start)));
  expect(mouseMode(game)).toBe("any");
});

test("a mouse that is turned off is never asked for", async () => {
  expect((await launchWith("mouse = false")).output).not.toContain("[?1000h");
});
