/** What a player sees when their saves are in trouble. */
import { afterEach, expect, test } from "bun:test";
import { mkdirSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Saves } from "../../src/store/saves.ts";
import { edit, filesIn, jsonAt, shelved, voyageOf } from "../store/shelf.ts";
import { savesIn } from "./careers.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, EXECUTABLE, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const PLAYING = "Lockers";

function homeWith(voyage = voyageOf()) {
  const home = makeHome();
  return { home, ...shelved(voyage, savesIn(home)) };
}

/** Waits for a sentence, wherever its lines are broken inside a frame. */
function waitForWords(game, sentence) {
  return game.waitFor(new RegExp(sentence.split(" ").map(RegExp.escape).join("[^a-z]+")));
}

test("a damaged save falls back to its copy, and says so", async () => {
  const { home, folder, id, main } = homeWith();
  truncateSync(main, 200);
  const game = await launch({ home });
  game.press("enter");
  await waitForWords(game, `${id}.json was damaged, so the kept copy was loaded.`);
  game.press("enter");
  await game.waitFor(PLAYING);
  await game.quit();
  expect(jsonAt(main).credits).toBe(100);
  expect(readdirSync(folder).sort()).toEqual([`${id}.1.damaged`, `${id}.json`, `${id}.kept`]);
});

test("a save that is past recovery is named, and can be deleted", async () => {
  const { home, folder, id, main, copy } = homeWith();
  for (const path of [main, copy]) truncateSync(path, 200);
  const game = await launch({ home });
  await waitForWords(game, `${id}.json is damaged, with no good copy`);
  game.press("l", "d", "y");
  await game.waitFor("Nobody yet");
  expect(filesIn(folder)).toEqual({});
});

test.each([
  ["is from a newer Orrery", '{"format":"orrery-save","version":2}'],
  ["isn't an Orrery save", '{"theme":"dark"}'],
])("a file that %s is named, and can be neither played nor deleted", async (words, text) => {
  const home = makeHome();
  mkdirSync(savesIn(home), { recursive: true });
  writeFileSync(join(savesIn(home), "odd.json"), text);
  const game = await launch({ home });
  await waitForWords(game, `odd.json ${words}`);
  game.press("l", "enter", "d");
  await game.waitFor("won't delete");
  await game.quit();
  expect(filesIn(savesIn(home))).toEqual({ "odd.json": text });
});

test("an unknown item and monster are dropped, by name", async () => {
  const { home, main } = homeWith();
  edit(main, (json) => {
    json.gear.stacks[2].item.kind = "elixir";
    json.lore.grue = { kills: 1, reactions: {} };
  });
  const game = await launch({ home, width: 80, height: 24 });
  game.press("enter");
  await waitForWords(game, 'Dropped an unknown item: "elixir".');
  await waitForWords(game, 'Dropped an unknown monster: "grue".');
  game.press("enter");
  await game.waitFor(PLAYING);
  expect(jsonAt(main).gear.stacks).toHaveLength(2);
});

test("with no room to write, the old save stays, the player is told, and play goes on", async () => {
  const { home, folder, id } = homeWith();
  const before = filesIn(folder);
  const command = ["/bin/sh", "-c", 'ulimit -f 0 && exec "$0"', EXECUTABLE];
  const game = await launch({ home, command });
  const warning = `Can't save ${id}.json: it is over the limit on file size.`;
  game.press("enter");
  await waitForWords(game, warning);
  await game.waitFor(PLAYING);
  await game.quit();
  expect(game.screen).toContain(warning);
  expect(filesIn(folder)).toEqual(before);
});

test("a character made where nothing can be written is saved once it can be", async () => {
  const home = makeHome();
  writeFileSync(join(home, "data"), "");
  const game = await launch({ home });
  game.press("n", "enter");
  await waitForWords(game, "a file is where its folder should be");
  rmSync(join(home, "data"));
  await game.quit();
  expect(new Saves(savesIn(home)).list()).toMatchObject([{ kind: "character" }]);
});

test("a file in the folder's place is told at the title, and quitting asks until it has gone", async () => {
  const home = makeHome();
  writeFileSync(join(home, "data"), "");
  const game = await launch({ home });
  await waitForWords(game, "can't be read: a file is where its folder should be");
  game.press("n", "enter", "esc", "Q", "esc");
  await game.waitFor("QUIT WITHOUT SAVING?");
  game.press("enter");
  await game.waitForGone("QUIT WITHOUT SAVING?");
  rmSync(join(home, "data"));
  game.press("esc");
  expect(await game.exited()).toBe(0);
  expect(new Saves(savesIn(home)).list()).toMatchObject([{ kind: "character" }]);
});

test.each(["mines", "vault"])("leaving the %s unsaved asks, and fails", async (name) => {
  const command = ["/bin/sh", "-c", 'ulimit -f 0 && exec "$0" "$@"', EXECUTABLE];
  const game = await launchWith('hero-name = "Ada"', { command, args: ["play", name] });
  await waitForWords(game, "Can't save");
  game.press("esc", "Q");
  await game.waitFor("QUIT WITHOUT SAVING?");
  game.press("y");
  expect(await game.exited()).toBe(1);
  expect(game.screen).toContain("Whatever could not be saved is lost.");
});

test("a second game can't have the character until the first is killed", async () => {
  const { home, id } = homeWith();
  const first = await launch({ home });
  first.press("enter");
  await first.waitFor(PLAYING);

  const second = await launch({ home });
  await second.waitFor("Open in another window");
  second.press("enter");
  await waitForWords(second, `${id}.json is open in another Orrery.`);
  expect(second.screen).not.toContain(PLAYING);

  await first.kill();
  second.press("enter");
  await second.waitFor(PLAYING);
});

test("namesakes with a name like a path are saved apart, inside the folder", async () => {
  const name = "../../🚀/x";
  const game = await launch();
  for (const count of [1, 2]) {
    game.press("n");
    game.paste(name);
    game.press("enter");
    await game.until(() => new Saves(savesIn(game.home)).list().length === count);
    await game.waitFor(PLAYING);
    game.press("esc", "Q");
  }
  await game.quit();
  const names = new Saves(savesIn(game.home)).list().map(({ captain }) => captain.name);
  expect(names).toEqual([name, name]);
  const saved = readdirSync(game.home, { recursive: true }).filter((path) =>
    path.endsWith(".json"),
  );
  expect(saved).toEqual(
    Array(2).fill(expect.stringMatching(/^data\/orrery\/saves\/x-\w{6}\.json$/)),
  );
});

test("escape codes in a save or its file's name never reach the terminal", async () => {
  const code = "\x1b]0;pwned\x07";
  const { home, folder } = homeWith(voyageOf(`Ilo${code}`));
  writeFileSync(join(folder, `${code}.json`), "{}");
  const game = await launch({ home });
  game.press("l");
  await game.waitFor("not a save");
  expect(game.screen).toContain("Ilo]0;pwned");
  expect(game.output).not.toContain("\x1b]0;pwned");
});
