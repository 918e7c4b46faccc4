import { afterAll, afterEach, expect, test } from "bun:test";
import fs from "node:fs";
import { join } from "node:path";
import { PACK_NAMES } from "../../src/store/packs/pack-names.ts";
import { scratchFolders } from "../store/packs/folders.ts";
import { raider } from "../store/runs/vaults.ts";
import { RAT, small } from "../world/pack/small-pack.ts";
import { orrery, orreryAt } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);
const folderOf = scratchFolders(afterAll);

const PAGE = await Bun.file(new URL("../../docs/packs.md", import.meta.url)).text();
const FIRST_MOD = PAGE.split(/^## /m)[1];
/** A block of the page, and the paragraph that leads up to it. */
const STEP = /((?:.+\n)+)\n```(sh)?\n([^`]+)```/g;

const play = (home, folder) => launch({ home, args: ["play", "vault", "--pack", folder] });
const edit = (path, change) => fs.writeFileSync(path, change(fs.readFileSync(path, "utf8")));

/** Does to a file what a paragraph says to do with its block. */
function follow(prose, block, cwd) {
  const [, file] = /`(crypt\/\w+\.cfg)`/.exec(prose);
  const [, replaced] = /change the line that begins `(.+?)`/.exec(prose) ?? [];
  const [, below] = /above the line `(.+?)`/.exec(prose) ?? [];
  edit(join(cwd, file), (text) => {
    if (replaced) return text.replace(new RegExp(`^${replaced}.*\n`, "m"), block);
    return below ? text.replace(`${below}\n`, `${block}\n${below}\n`) : text + block;
  });
}

test("the first mod in docs/packs.md works as it is written", async () => {
  const cwd = folderOf({}, "work");
  const steps = [...FIRST_MOD.matchAll(STEP)];
  const [, , , slipShown] = steps.pop();
  const calls = [];
  for (const [, prose, isShell, block] of steps) {
    if (!isShell) follow(prose.replaceAll("\n", " "), block, cwd);
    for (const line of isShell ? block.trim().split("\n") : []) {
      const args = line.split(" ").slice(1);
      calls.push(args[0] === "play" ? args : await orrery(args, { cwd }));
    }
  }
  const [made, checked, playing] = calls;
  expect(made.out).toContain("orrery play vault --pack crypt");
  expect(checked).toMatchObject({ code: 0, lines: [expect.stringContaining("The Crypt has 27")] });

  const args = playing.map((word) => (word === "crypt" ? join(cwd, word) : word));
  const game = await launch({ args });
  await game.waitFor("m grave moth");
  game.press("q");
  await game.waitFor("3 potions of heroism");
  game.press("enter");
  await game.waitFor("Str: 18");

  edit(join(cwd, "crypt/cre.cfg"), (text) =>
    text.replace("flying, erratic 1/3", "flyng, erratic 1/3"),
  );
  const slip = await orrery("pack check crypt", { cwd });
  expect(slip).toMatchObject({ code: 1, out: `${slipShown}\n1 fault, in cre.cfg.\n` });
});

test.each(PACK_NAMES)("a copy of %s is sound, and is never written over", async (name) => {
  const cwd = folderOf({}, "work");
  const made = await orrery(["pack", "new", "Jo's mod", "--from", name], { cwd });
  expect(made.out).toContain("orrery pack check 'Jo'\\''s mod'\n");
  expect((await orrery(["pack", "check", "Jo's mod"], { cwd })).code).toBe(0);
  expect(await orrery(["pack", "new", "Jo's mod"], { cwd })).toMatchObject({ code: 1, out: "" });
});

test("faults are told in full, by check and by play, and send no escape code", async () => {
  const faulty = { item: "potion a on_quaff heel\n\x1b[2J", lvl: "branch d\nbranch attic" };
  const folder = folderOf(small(faulty).files, "a\x1b[2J");
  const checked = await orrery(["pack", "check", folder]);
  expect(checked.out).toContain('item.cfg:1:19: "heel" is not an effect. Did you mean "heal"?');
  expect(checked.out).toContain('lvl.cfg:2:8: Nothing leads to "attic".');
  expect(checked.out).not.toContain("\x1b");
  const played = await orreryAt(makeHome(), ["play", "vault", "--pack", folder]);
  expect([checked.code, played.code, played.err]).toEqual([1, 1, checked.out]);
  const slip = await orreryAt(makeHome(), "play vault --pack dom");
  expect(slip).toMatchObject({ code: 2, err: expect.stringContaining("did you mean doom?") });
});

test("a game outlasts its folder, and each version has its board", async () => {
  const home = makeHome();
  const folder = folderOf(small({ init: "naming asked\nstrength 11", cre: RAT }).files);
  const first = await play(home, folder);
  await first.waitFor("WHAT IS YOUR NAME?");
  first.press(..."wren", "enter");
  await first.waitFor("Str: 11");
  await first.quit();

  edit(join(folder, "init.cfg"), (text) => text.replaceAll("\n", "\r\n"));
  const resaved = await play(home, folder);
  await resaved.waitFor("Str: 11");
  await resaved.quit();

  edit(join(folder, "init.cfg"), () => "strength 12");
  const edited = await play(home, folder);
  await edited.waitFor("You have edited crypt.");
  edited.press("g");
  await edited.waitFor("Str: 12");
  await edited.quit();

  edit(join(folder, "init.cfg"), () => "strength 13");
  const beside = await play(home, folder);
  await beside.waitFor("You have edited crypt.");
  beside.press("n");
  await beside.waitFor("Str: 13");
  await beside.quit();
  expect(raider(join(home, "data")).runs.list().games).toHaveLength(2);

  fs.rmSync(folder, { recursive: true });
  const gone = await play(home, folder);
  await gone.waitFor("There is no folder");
  gone.press("c");
  await gone.waitFor("Str: 13");
  await gone.quit();

  const scores = JSON.parse((await orreryAt(home, "scores vault --pack crypt --json")).out);
  const variant = expect.stringMatching(/^version /);
  expect(scores).toMatchObject([{ hero: "wren", board: "crypt", variant }]);
  expect((await orreryAt(home, ["replay", scores[0].recording, "--verify"])).code).toBe(0);
});
