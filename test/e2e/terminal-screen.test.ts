import { afterEach, describe, expect, test } from "bun:test";
import { THEME } from "../../src/art/theme.ts";
import { allowForBusyMachines, cleanUp } from "./harness.ts";
import { launchProbe, savesOf } from "./harness-probe.ts";

allowForBusyMachines();
afterEach(cleanUp);

const tickOf = (game) => Number(/tick (\d+)/.exec(game.screen)[1]);

describe("colours", () => {
  test("every cell has its own, so a light theme can't show through", async () => {
    const game = await launchProbe({ width: 80, height: 24 });
    for (let index = 0; index < 80 * 24; index++) {
      const { glyph, foreground, background } = game.cell(index % 80, Math.floor(index / 80));
      expect(glyph === " " ? background : Math.min(foreground, background)).not.toBe(-1);
    }
    expect(game.cell(0, 0)).toEqual({
      glyph: "r",
      foreground: THEME.text,
      background: THEME.panel,
    });
  });

  test.each([
    ["xterm-256color", /;2;\d+;/],
    ["linux", /[34]8;[25];/],
  ])("%s gets only codes that it has, and a visible selection", async (TERM, unknownCodes) => {
    const game = await launchProbe({ env: { TERM, COLORTERM: undefined } });
    const { x, y } = game.find("selected");
    const { foreground, background } = game.cell(x, y);
    expect(new Set([foreground, background, game.cell(0, 0).background]).size).toBe(3);
    expect(game.cell(0, 39).background).not.toBe(game.cell(0, 0).background);
    expect(game.output).not.toMatch(unknownCodes);
    expect(game.output).not.toContain("$p");
  });
});

describe("frames", () => {
  test("a still screen sends nothing, and a key sends one small frame", async () => {
    const game = await launchProbe();
    const [length, frames] = [game.output.length, game.frameCount];
    await Bun.sleep(200);
    game.press("a");
    game.press("j", "k", "up");
    await game.waitFor("keys: [j k up]");
    expect(game.frameCount).toBe(frames + 1);
    expect(game.output.length - length).toBeLessThan(100);
  });

  test("a link that falls behind is sent no more until it catches up; play goes on", async () => {
    const game = await launchProbe();
    const frames = game.frameCount;
    const catchUp = game.stall();
    game.press("s");
    await game.until(() => game.frameCount >= frames + 2);
    await Bun.sleep(400);
    game.press("j");
    expect(game.frameCount).toBeLessThanOrEqual(frames + 3);
    catchUp();
    await game.waitFor("keys: [j]");
    expect(tickOf(game)).toBeGreaterThan(5);
  });

  test("a terminal that takes no output stops neither keys nor quitting", async () => {
    const game = await launchProbe({ env: { PATH: process.env.PATH } });
    game.press("w");
    await game.waitFor("flow control");
    // XOFF: from here on, every write blocks.
    game.send("\x13");
    game.press("s");
    await Bun.sleep(200);
    game.press("j", "q");
    expect(await game.process.exited).toBe(0);
    expect(savesOf(game)[0].log).toEqual(["j"]);
  });
});

test("a resize redraws whole; under 80x24 the game pauses and asks for room", async () => {
  const game = await launchProbe();
  game.resize(200, 60);
  await game.waitFor("size: 200x60");
  expect(game.cell(199, 58).background).toBe(THEME.panel);

  // As after a window is dragged smaller and back before the game has looked.
  await game.emulator.write("\x1b[0m\x1b[2J");
  game.signal("SIGWINCH");
  await game.waitFor("size: 200x60");

  game.resize(79, 24);
  await game.waitFor("Make the window 80x24 or larger.");
  game.resize(1, 1);
  await game.until(() => game.screen === "+");
  game.press("j");
  game.resize(12, 3);
  await game.waitFor("Needs 80x24");

  game.resize(80, 24);
  await game.waitFor("size: 80x24");
  expect(game.screen).toContain("keys: []");
});
