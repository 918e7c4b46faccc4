import { afterEach, expect, test } from "bun:test";
import { allowForBusyMachines, cleanUp } from "./harness.ts";
import { launchProbe } from "./harness-probe.ts";

allowForBusyMachines();
afterEach(cleanUp);

test("keys are held until they are released, or the focus is lost", async () => {
  const game = await launchProbe();
  game.hold("up");
  game.hold("left");
  game.repeat("left");
  await game.waitFor("down: [up left]\nkeys: [up left (left)]");
  game.release("left");
  await game.waitFor("down: [up]");
  game.send("\x1b[O");
  await game.waitFor("down: []");
});

test("without the protocol every key still works, a lone escape too", async () => {
  const game = await launchProbe({ kitty: false });
  game.press("J", "shift+up", "esc", "j", "enter", "esc");
  await game.waitFor("releases: no\ndown: []\nkeys: [J shift+up esc j enter esc]");
});

test("a text field takes plain text, measured in cells, and held keys come back after", async () => {
  const game = await launchProbe();
  game.hold("t");
  game.repeat("t", 3);
  game.release("t");
  await game.until(() => game.emulator.keyFlags === 0);
  game.type("Zoe\u0308 日本");
  game.paste("\x1b[2Jq\n");
  await game.waitFor("typed: [Zoe\u0308 日本[2Jq ]");
  expect(game.find("[2Jq")).toEqual({ x: 16, y: 0 });

  game.hold("enter");
  await game.until(() => game.emulator.keyFlags === 31);
  game.repeat("enter", 3);
  game.hold("up");
  await game.waitFor("releases: yes\ndown: [up]\nkeys: [up]");
});

test("a paste or a stray byte is never a command", async () => {
  const game = await launchProbe();
  game.paste("jq\x03");
  game.send(new Uint8Array([0x80, 0xbf]));
  game.press("k");
  await game.waitFor("keys: [k]");
  expect(game.process.exitCode).toBeNull();
});
