import { afterEach, describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allowForBusyMachines, cleanUp, Game } from "./harness.ts";
import { launchProbe, PROBE, savesOf, UNTOUCHED } from "./harness-probe.ts";

allowForBusyMachines();
afterEach(cleanUp);

const PROBE_COMMAND = PROBE.map((word) => Bun.$.escape(word)).join(" ");

async function startShell() {
  const env = { PATH: process.env.PATH, PS1: "ready> " };
  const shell = new Game({ command: [Bun.which("bash"), "--norc", "--noediting", "-i"], env });
  await shell.waitFor("ready>");
  shell.send(`before=$(stty -g); ${PROBE_COMMAND}\n`);
  await shell.waitFor("releases: yes");
  return shell;
}

async function expectLineSettingsKept(shell) {
  await shell.until(() => shell.screen.trimEnd().endsWith("ready>"));
  shell.send('[ "$before" = "$(stty -g)" ] && echo "settings" "kept"\n');
  await shell.waitFor("settings kept");
}

describe("quitting", () => {
  test.each([
    ["q", true],
    ["q", false],
    ["ctrl+c", true],
    ["ctrl+c", false],
  ])("%s saves and restores the terminal (kitty: %p)", async (key, kitty) => {
    const game = await launchProbe({ kitty });
    expect(game.emulator.modes).toMatchObject({ screen: "alternate", isCursorHidden: true });
    game.press("j", key, "k");
    expect(await game.exited()).toBe(0);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
    expect(game.screen.trim()).toBe("");
    expect(savesOf(game)).toEqual([{ log: ["j"], ticks: 0 }]);
  });

  test("ctrl+c works in a text field", async () => {
    const game = await launchProbe();
    game.press("t");
    await game.until(() => game.emulator.keyFlags === 0);
    expect(await game.quit()).toBe(0);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
  });

  test("the quit key's release doesn't reach the shell", async () => {
    const shell = await startShell();
    const catchUp = shell.stall();
    shell.hold("q");
    await shell.until(() => shell.output.includes("\x1b[<u"));
    shell.release("q");
    catchUp();
    await shell.until(() => shell.emulator.modes.screen === "normal");
    await expectLineSettingsKept(shell);
    expect(shell.screen).not.toMatch(/113|not found/);
  });

  test("a terminal that stops answering is left all the same", async () => {
    const game = await launchProbe();
    const catchUp = game.stall();
    game.press("q");
    expect(await game.exited()).toBe(0);
    catchUp();
    await game.exited();
    expect(game.emulator.modes).toEqual(UNTOUCHED);
  });

  test("a failed save is told after the screen is restored", async () => {
    const game = await launchProbe();
    game.press("f", "q");
    expect(await game.exited()).toBe(1);
    expect(game.screen.trim()).toBe(
      "orrery: The disk is full.\nWhatever could not be saved is lost.",
    );
  });

  test("even a bare process.exit restores the terminal", async () => {
    const game = await launchProbe();
    game.press("e");
    expect(await game.exited()).toBe(7);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
  });
});

describe("being ended", () => {
  test.each([
    ["SIGTERM", 143, "orrery: ended by SIGTERM."],
    ["SIGINT", 130, "orrery: ended by SIGINT."],
    ["SIGHUP", 129, "orrery: the terminal closed."],
  ])("%s saves, restores and says so", async (signal, code, message) => {
    const game = await launchProbe();
    game.signal(signal);
    expect(await game.exited()).toBe(code);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
    expect(game.screen.trim()).toBe(message);
    expect(savesOf(game)).toHaveLength(1);
  });

  test("SIGTERM ends a game whose terminal has stopped reading", async () => {
    // The title's first frame is more than a terminal buffers, and nothing is read until an `await`.
    const game = new Game({ width: 300, height: 90 });
    // On macOS it stays "exiting", E, until its last output has been read.
    const hasEnded = () =>
      /^Z|E|^$/.test(
        Bun.spawnSync(["ps", "-o", "stat=", "-p", `${game.process.pid}`])
          .stdout.toString()
          .trim(),
      );
    Bun.sleepSync(1500);
    game.signal("SIGTERM");
    for (let tries = 0; tries < 150 && !hasEnded(); tries++) Bun.sleepSync(100);
    expect(hasEnded()).toBe(true);
  });

  test.each(["j", "s"])("closing the window after %s saves and exits", async (key) => {
    const game = await launchProbe();
    game.press(key, "k");
    await game.waitFor("k]");
    game.closeWindow();
    expect(await game.process.exited).toBe(129);
    expect(savesOf(game)).toHaveLength(1);
  });

  test("so does losing the terminal with no signal", async () => {
    // Only the session's leader gets SIGHUP, and this one ignores it and stays.
    const script = `trap "" HUP; ${PROBE_COMMAND}; exit $?`;
    const game = await launchProbe({ command: ["/bin/sh", "-c", script] });
    game.closeWindow();
    expect(await game.process.exited).toBe(129);
    expect(savesOf(game)).toHaveLength(1);
  });
});

describe("crashing", () => {
  test.each([
    ["x", "thrown by a key"],
    ["y", "thrown by a timer"],
    ["d", "thrown by a painter"],
    ["r", "rejected [31m"],
  ])("%s: %s", async (key, message) => {
    const game = await launchProbe();
    game.press("j", key);
    expect(await game.exited()).toBe(1);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
    expect(game.screen.trim()).toBe(`orrery: crashed: ${message}\nThe report is in crash.txt`);
    expect(savesOf(game)).toMatchObject([{ log: ["j"] }]);
    expect(readFileSync(join(game.home, "crash.txt"), "utf8")).toContain(message.slice(0, 8));
  });

  test("with a full disk, says that nothing was written", async () => {
    const game = await launchProbe();
    game.press("f", "x");
    expect(await game.exited()).toBe(1);
    expect(game.screen).toContain("The report could not be written.\norrery: The disk is full.");
  });
});

describe("suspending", () => {
  test("ctrl+z saves and stops; fg sets up again, at the new size, with no key held", async () => {
    const shell = await startShell();
    for (const [round, width] of [100, 90].entries()) {
      shell.hold("up");
      await shell.waitFor("down: [up]");
      shell.press("ctrl+z");
      await shell.waitFor("Stopped");
      expect(shell.emulator.modes).toEqual(UNTOUCHED);
      expect(savesOf(shell)).toHaveLength(round + 1);
      await expectLineSettingsKept(shell);

      shell.resize(width, 30);
      shell.send("clear; fg\n");
      await shell.waitFor(`size: ${width}x30`);
      expect(shell.screen).toContain("down: []");
      expect(shell.emulator.modes.pushedKeyFlags).toBe(1);
    }
  });

  test("a stopped game can be killed", async () => {
    const shell = await startShell();
    shell.press("ctrl+z");
    await shell.waitFor("Stopped");
    shell.send("kill %1\n");
    await shell.waitFor("ended by SIGTERM");
    expect(shell.emulator.modes).toEqual(UNTOUCHED);
  });

  test("so can one that was sent to the background, where it waits for the terminal", async () => {
    const shell = await startShell();
    shell.press("ctrl+z");
    await shell.waitFor("Stopped");
    shell.send("set -b; clear; bg\n");
    await shell.waitFor(/&\s[\s\S]*Stopped/);
    shell.send("kill %1\n");
    await shell.waitFor("Terminated");
    expect(shell.emulator.modes).toEqual(UNTOUCHED);
    shell.send("\n");
    await expectLineSettingsKept(shell);
  });

  test.each(["SIGTSTP", "SIGSTOP"])("%s from outside, then fg", async (signal) => {
    const shell = await startShell();
    process.kill(Number(/pid: (\d+)/.exec(shell.screen)[1]), signal);
    await shell.waitFor("Stopped");
    if (signal === "SIGTSTP") expect(shell.emulator.modes).toEqual(UNTOUCHED);
    const frames = shell.frameCount;
    // A game stopped without warning may leave a reply for the shell, which gets a line to itself.
    shell.send("\nfg\n");
    await shell.until(() => shell.frameCount > frames);
    expect(shell.screen).not.toContain("Stopped");
    shell.press("j");
    await shell.waitFor("keys: [j]");
    expect(shell.emulator.modes.pushedKeyFlags).toBe(1);
  });

  test("with no shell to return to, ctrl+z carries on", async () => {
    const game = await launchProbe();
    const frames = game.frameCount;
    game.press("ctrl+z");
    await game.until(() => savesOf(game).length === 1 && game.frameCount > frames);
    game.press("j");
    await game.waitFor("keys: [j]");
  });
});
