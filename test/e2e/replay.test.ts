import { afterEach, expect, test } from "bun:test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Terminal } from "@xterm/headless";
import { edited, sample } from "../store/recordings/samples.ts";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

allowForBusyMachines();
afterEach(cleanUp);

const BYTES = sample(14);

function homeWith(bytes) {
  const home = makeHome();
  writeFileSync(join(home, "game.orrec"), bytes);
  return home;
}

const replay = (options, cwd) =>
  orrery(`replay game.orrec ${options}`.trim(), { cwd, env: { HOME: cwd } });

test("a recording plays to its end, goes to a round, and closes", async () => {
  const args = ["replay", "game.orrec", "--speed", "5"];
  const game = await launch({ home: homeWith(BYTES), args, width: 80, height: 24 });
  await game.waitFor("The end");
  expect(game.screen).toMatch(/Moria/i);
  game.press("g", "1", "0", "enter");
  await game.waitFor(/Paused.* 10 of/);
  game.press("left");
  await game.waitFor(/Paused.* 9 of/);
  game.press("q");
  await game.exited();
  expect(game.process.exitCode).toBe(0);
});

test.each([
  ["confirmed: gave up after", 0, () => {}],
  ["refuted: it gives the score", 1, ([header]) => header.result.score++],
  ["unverifiable: it was played under version", 2, ([header]) => header.rules++],
])("--verify says %s, and exits with %i", async (words, exit, edit) => {
  const { out, err, code } = await replay("--verify", homeWith(edited(BYTES, edit)));
  expect(out).toStartWith(words);
  expect([code, err]).toEqual([exit, ""]);
});

test.each(["", "--verify", "-o game.cast"])(
  "a cut file is one line of error for %p",
  async (options) => {
    const home = homeWith(BYTES.subarray(0, 200));
    const { out, err, code } = await replay(options, home);
    expect([code, out, err]).toEqual([1, "", "orrery: can't read game.orrec: it is cut short\n"]);
    expect(existsSync(join(home, "game.cast"))).toBe(false);
  },
);

test.each([
  ["", "needs a terminal"],
  ["--speed 0", "from 1 to 5,000"],
  ["--verify -f cast", "writes no cast"],
  ["-o game.gif", "doesn't end in .cast"],
  ["-f cast -o ./game.orrec", "the recording itself"],
])("%p is a wrong call", async (options, words) => {
  const home = homeWith(BYTES);
  const { err, code } = await replay(options, home);
  expect(err).toContain(words);
  expect(code).toBe(2);
  expect(readFileSync(join(home, "game.orrec"))).toEqual(BYTES);
});

testWith("asciinema", "script")("asciinema plays a cast through to the last screen", async () => {
  const home = homeWith(BYTES);
  expect((await replay("-o game.cast", home)).code).toBe(0);
  const cast = readFileSync(join(home, "game.cast"), "utf8");
  expect((await replay("--format cast", home)).out).toBe(cast);

  const play = "asciinema play --speed 100 game.cast";
  const inTerminal =
    process.platform === "darwin" ? `/dev/null ${play}` : `-ec '${play}' /dev/null`;
  const { out, code } = await shell(`HOME=$PWD LC_ALL=C.UTF-8 script -q ${inTerminal}`, {
    cwd: home,
  });
  expect(code).toBe(0);
  const { width, height } = JSON.parse(cast.split("\n")[0]);
  const terminal = new Terminal({ cols: width, rows: height, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(out, resolve));
  const bar = terminal.buffer.active.getLine(height - 1).translateToString();
  expect(bar).toMatch(/The end.* (\d+) of \1 /);
});
