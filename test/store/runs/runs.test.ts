import { afterEach, expect, spyOn, test } from "bun:test";
import fs from "node:fs";
import { basename } from "node:path";
import { MINES } from "../../../src/game/mines/mines.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { advance, finish, giveUp, player, removeHomes } from "./homes.ts";

afterEach(removeHomes);

function savedGame(you) {
  const run = advance(you.open({ seed: "1" }), 20);
  run.write();
  run.close();
  return run;
}

test("a game is resumed as it was left, and by one window at a time", () => {
  const you = player();
  const left = savedGame(you);
  const resumed = you.open();
  expect(MINES.viewOf(resumed.state)).toEqual(MINES.viewOf(left.state));
  expect(resumed.id).toBe(left.id);
  expect(() => you.open()).toThrow("Moria (40x40) is open in another Orrery");
  expect(you.runs.list().games).toMatchObject([{ isOpenElsewhere: true }]);
  resumed.close();
});

test("a slow write lands, but never on top of a later ending", async () => {
  const you = player();
  const run = advance(you.open({ seed: "1" }), 5);
  await run.writeSlowly();
  expect(you.runs.list().games[0].state.round).toBe(run.state.round);
  const slow = run.writeSlowly();
  await Promise.resolve();
  giveUp(run).write();
  await slow;
  for (const ending of [".json", ".kept"]) {
    expect((await Bun.file(you.runFile(ending)).json()).state.ending).toEqual({ type: "gaveUp" });
  }
  run.close();
});

test("a game that no longer makes sense is never written, slowly or not", async () => {
  const you = player();
  const run = you.open({ seed: "1" });
  run.write();
  run.state.round = Number.NaN;
  await expect(run.writeSlowly()).rejects.toThrow("no longer makes sense");
  expect(() => run.write()).toThrow("no longer makes sense");
  run.close();
  expect(you.runs.list().games).toMatchObject([{ state: { round: 0 } }]);
});

test("stopped after any step of an ending, a game is over and is scored once", () => {
  for (let steps = 1, wasCut = true; wasCut; steps++) {
    const you = player();
    savedGame(you);
    const run = giveUp(you.open());
    let left = steps;
    wasCut = false;
    const spies = ["renameSync", "rmSync", "unlinkSync"].map((name) => {
      const real = fs[name];
      return spyOn(fs, name).mockImplementation((path, other) => {
        wasCut ||= left === 0;
        if (wasCut) throw new Error("killed");
        if (fs.existsSync(path)) left--;
        return real(path, other);
      });
    });
    try {
      run.settle();
    } catch {
      expect(wasCut).toBe(true);
    }
    for (const spy of spies) spy.mockRestore();
    run.close();

    expect(you.runs.list()).toEqual({ games: [], problems: [] });
    expect(you.board().entries.map(({ id }) => id)).toEqual([run.id]);
    expect(you.runs.boards.recordingOf(run)).toBeDefined();
    expect(fs.readFileSync(you.files("morgue")[0], "utf8")).toContain("1. Wren (first attempt)");
  }
});

test("a command that throws half way is not saved over the game", () => {
  const you = player();
  const { round } = savedGame(you).state;
  const run = you.open();
  const spy = spyOn(MINES, "play").mockImplementation((state) => {
    state.round += 100;
    throw new Error("a bug");
  });
  expect(() => run.play({ type: "wait" }, true)).toThrow("a bug");
  spy.mockRestore();
  run.write();
  run.close();
  expect(you.runs.list().games).toMatchObject([{ state: { round } }]);
});

test("a copy from before the end doesn't bring a hero back", () => {
  const you = player();
  savedGame(you);
  const [path, bytes] = [you.runFile(".kept"), fs.readFileSync(you.runFile(".kept"))];
  finish(you.open());
  fs.writeFileSync(path, bytes);
  const next = you.open();
  expect(next.state).toMatchObject({ attempt: 2, round: 0 });
  expect(you.board().entries).toHaveLength(1);
  next.close();
});

test("an ending that can't be scored is kept until it can be", () => {
  const you = player();
  const run = giveUp(you.open());
  fs.writeFileSync(you.folder("scores"), "");
  expect(() => run.settle()).toThrow(/in .*scores.*: a file is where its folder should be/);
  expect(you.board().problems).toEqual([expect.stringMatching(/scores.* should be\.$/)]);
  run.close();
  expect(() => you.open()).toThrow("Can't save");
  fs.rmSync(you.folder("scores"));
  you.runs.list();
  expect(you.board().entries).toHaveLength(1);
});

test("a game whose folder is spoilt says so at every try, and is saved once it is mended", () => {
  const you = player();
  const run = advance(you.open({ seed: "1" }), 5);
  const folder = you.folder("runs");
  fs.rmSync(folder, { recursive: true });
  fs.writeFileSync(folder, "");
  const cause = "a file is where its folder should be";
  for (let tries = 0; tries < 3; tries++) expect(() => run.write()).toThrow(`${folder}: ${cause}`);
  expect(you.runs.list().problems).toEqual([`${folder} can't be read: ${cause}.`]);
  fs.rmSync(folder);
  run.write();
  run.close();
  const resumed = you.open();
  expect(resumed.id).toBe(run.id);
  resumed.close();
});

test("a damaged game gives way to its kept copy, and is set aside as it was", () => {
  const you = player();
  const { id } = savedGame(you);
  fs.writeFileSync(you.runFile(".json"), '{"format":"orr');
  const run = you.open();
  expect([run.id, run.notices.join()]).toEqual([id, expect.stringContaining("kept copy")]);
  finish(run);
  expect(you.files("runs").map((file) => fs.readFileSync(file, "utf8"))).toEqual([
    '{"format":"orr',
  ]);
});

test.each([
  ["is damaged: it isn't complete", (text) => text.slice(0, 99)],
  ['"state.hero.level" makes no sense', (text) => text.replace('"level":1', '"level":-1')],
  ["is from a newer Orrery", (text) => text.replace('"version":1', '"version":2')],
  ["isn't one of Orrery's", () => "{}"],
])("a game that can't be loaded is named and left alone: %s", (verdict, spoil) => {
  const you = player();
  savedGame(you);
  const spoilt = spoil(fs.readFileSync(you.runFile(".json"), "utf8"));
  for (const file of you.files("runs")) fs.writeFileSync(file, spoilt);
  expect(() => you.open()).toThrow(verdict);
  expect(you.runs.list().problems).toEqual([
    expect.stringContaining(basename(you.runFile(".json"))),
  ]);
  expect(you.files("runs").map((file) => fs.readFileSync(file, "utf8"))).toEqual([spoilt, spoilt]);
});

test("heirs have the maps of all their ancestors, in that mine alone", () => {
  const you = player();
  finish(advance(you.open({ seed: "1" }), 60));
  const second = finish(you.open());
  const third = finish(you.open());
  const blanks = (state) => state.chart.join("").split(" ").length;
  const stranger = finish(you.open({ mine: mineOf("Moria", { width: 41, height: 40 }) }));
  expect([second, third, stranger].map(({ state }) => state.attempt)).toEqual([2, 3, 1]);
  expect(third.state.chart).toEqual(second.state.chart);
  expect(blanks(third.state)).toBeLessThan(blanks(finish(player().open()).state));
  expect(stranger.state.maps).toEqual({});
});

test("any name makes plain file names, and no two mines share one", () => {
  const you = player();
  const names = ["../../x", "x", "坑道", "鉱山", "é".repeat(64), "a/b", "a b"];
  for (const name of names) finish(you.open({ mine: mineOf(name), name: "../$(hero)" }));
  for (const folder of ["scores", "morgue", "recordings"]) {
    const files = you.files(folder).map((file) => basename(file));
    expect(files.filter((file) => /^mines-[a-z0-9-]+(\.\w+)?$/.test(file))).toHaveLength(
      names.length,
    );
  }
});
