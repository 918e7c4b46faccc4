import { afterEach, expect, test } from "bun:test";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allowForBusyMachines, cleanUp, EXECUTABLE, Game, launch, makeHome } from "./harness.ts";
import { UNTOUCHED } from "./harness-probe.ts";

allowForBusyMachines();
afterEach(cleanUp);

test("a copy runs alone with an empty PATH, and ignores its folder's .env and bunfig.toml", async () => {
  const home = makeHome();
  copyFileSync(EXECUTABLE, join(home, "orrery"));
  writeFileSync(join(home, ".env"), "ORRERY_COLORS=16\n");
  writeFileSync(join(home, "bunfig.toml"), 'preload = ["./preload.js"]\n');
  writeFileSync(join(home, "preload.js"), 'require("node:fs").writeFileSync("preloaded", "");\n');

  const game = await launch({ home, command: [join(home, "orrery")] });
  expect(game.output).toContain("48;2;");
  expect(await game.quit()).toBe(0);
  expect(game.emulator.modes).toEqual(UNTOUCHED);
  expect(existsSync(join(home, "preloaded"))).toBe(false);
});

test("the trimmed runtime still tells characters apart as a reader does", async () => {
  const game = await launch();
  game.press("n");
  await game.until(() => game.emulator.keyFlags === 0);
  game.type("日本e\u0301👩‍👩‍👧");
  game.press("backspace", "backspace", "!");
  await game.waitFor("日本!");
});

test("the trimmed runtime still normalises text", () => {
  const namesFor = (seed) => Bun.spawnSync([EXECUTABLE, "names", "--seed", seed]).stdout.toString();
  expect(namesFor("Zoe\u0308")).toBe(namesFor("Zoë"));
  expect(namesFor("Zoe")).not.toBe(namesFor("Zoë"));
});

test.each([
  ["stdin", '"$0" </dev/null', "xterm"],
  ["stdout", '"$0" >/dev/null', "xterm"],
  ["a capable TERM", '"$0"', "dumb"],
])("with no terminal for %s, it points at the generators", async (_, script, TERM) => {
  const game = new Game({ command: ["/bin/sh", "-c", script, EXECUTABLE], env: { TERM } });
  expect(await game.exited()).toBe(2);
  expect(game.output).toMatch(/^orrery: [ -~]*generators[ -~]*\r\n$/);
  expect(readdirSync(game.home)).toEqual([]);
});
