import { afterEach, describe, expect, test } from "bun:test";
import {
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { MAX_SAVE_BYTES } from "../../src/store/format.ts";
import { Saves } from "../../src/store/saves.ts";
import {
  boarded,
  edit,
  failureOf,
  filesIn,
  jsonAt,
  removeScratch,
  scratchFolder,
  shelved,
} from "./shelf.ts";

afterEach(removeScratch);

const cut = (path) => truncateSync(path, 300);
const loseCrawl = (path) => edit(path, (json) => json.crawl.memory.pop());

describe("a damaged save", () => {
  test.each([
    ["cut short", cut],
    ["emptied", (path) => truncateSync(path, 0)],
    ["zeroed", (path) => writeFileSync(path, Buffer.alloc(4096))],
    ["without its gear", (path) => edit(path, (json) => delete json.gear)],
    ["with its format spoilt", (path) => edit(path, (json) => delete json.format)],
    ["with a senseless crawl", loseCrawl],
  ])("%s falls back to the copy, says so, and is set aside", (_, damage) => {
    const { saves, folder, id, main, copy } = shelved(boarded());
    damage(main);
    const damaged = readFileSync(main);
    expect(saves.list()).toMatchObject([{ kind: "character", credits: 100 }]);
    const save = saves.open(id);
    expect(save.notices).toEqual([`${id}.json was damaged, so the kept copy was loaded.`]);
    expect(save.voyage).toEqual(boarded());
    expect(readFileSync(join(folder, `${id}.1.damaged`))).toEqual(damaged);
    expect([jsonAt(main).credits, jsonAt(copy).credits]).toEqual([100, 100]);
  });

  test("doesn't replace one that was set aside before", () => {
    const { saves, folder, id, main } = shelved();
    for (const junk of ["first", "second"]) {
      writeFileSync(main, junk);
      saves.open(id).close();
    }
    expect(filesIn(folder)).toMatchObject({
      [`${id}.1.damaged`]: "first",
      [`${id}.2.damaged`]: "second",
    });
  });

  test("with no good copy is named, with its fault, and left as it is", () => {
    const { saves, folder, id, main, copy } = shelved();
    edit(main, (json) => delete json.captain.ship);
    cut(copy);
    const before = filesIn(folder);
    const message = `${id}.json is damaged, with no good copy: "captain.ship" is missing.`;
    expect(saves.list()).toEqual([
      {
        kind: "problem",
        id,
        file: `${id}.json`,
        problem: "damaged",
        message,
        changedAt: statSync(main).mtime,
      },
    ]);
    expect(failureOf(() => saves.open(id))).toEqual({ kind: "damaged", message });
    expect(filesIn(folder)).toEqual(before);
  });

  test("whose crawl is lost in both files leaves you as you were before boarding", () => {
    const { saves, id, main, copy } = shelved(boarded());
    loseCrawl(main);
    loseCrawl(copy);
    const save = saves.open(id);
    expect(save.voyage).toEqual({ ...boarded(), credits: 200, crawl: null });
    expect(save.notices).toEqual([
      `The wreck in ${id}.json was damaged. You are as you were before boarding.`,
    ]);
  });
});

test("a missing save is recovered from its copy", () => {
  const { saves, id, main } = shelved();
  rmSync(main);
  expect(saves.list()).toMatchObject([{ id, credits: 100 }]);
  expect(saves.open(id).notices).toEqual([`${id}.json was missing, so the kept copy was loaded.`]);
  expect(jsonAt(main).credits).toBe(100);
});

test("a save that loses an unknown item says so once, and its original is set aside", () => {
  const { saves, folder, id, main } = shelved();
  edit(main, (json) => Object.assign(json.gear.stacks[2].item, { kind: "elixir" }));
  const save = saves.open(id);
  expect(save.notices).toEqual(['Dropped an unknown item: "elixir".']);
  expect(save.voyage.credits).toBe(200);
  save.close();
  expect(filesIn(folder)[`${id}.1.damaged`]).toContain("elixir");
  expect(saves.open(id).notices).toEqual([]);
});

test("a byte order mark is no damage", () => {
  const { saves, id, main } = shelved();
  writeFileSync(main, `\ufeff${readFileSync(main, "utf8")}`);
  expect(saves.open(id)).toMatchObject({ notices: [], voyage: { credits: 200 } });
});

describe("what isn't ours to change is named and left untouched", () => {
  function expectUntouched(folder, id, kind, words) {
    const saves = new Saves(folder);
    const before = filesIn(folder);
    const message = expect.stringContaining(`${id}.json ${words}`);
    expect(saves.list()).toMatchObject([{ problem: kind, message }]);
    expect(failureOf(() => saves.open(id))).toEqual({ kind, message });
    expect(failureOf(() => saves.remove(id))).toEqual({ kind, message });
    expect(filesIn(folder)).toEqual(before);
  }

  test.each(["version", "edition"])("a newer %s, though an older copy would load", (field) => {
    const { folder, id, main } = shelved();
    writeFileSync(main, JSON.stringify({ format: "orrery-save", [field]: 2 }));
    expectUntouched(folder, id, "newer", "is from a newer Orrery");
  });

  test("a damaged save whose copy is newer", () => {
    const { folder, id, main, copy } = shelved();
    cut(main);
    edit(copy, (json) => json.version++);
    expectUntouched(folder, id, "newer", "is from a newer Orrery");
  });

  test.each(['{"version":9,"seed":1}', "[]", "null", "Dear diary", "\x89PNG"])("%p", (text) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "other.json"), text);
    writeFileSync(join(folder, "other.lock"), "theirs");
    expectUntouched(folder, "other", "foreign", "isn't an Orrery save");
  });

  test("another program's file in a character's place", () => {
    const { folder, id, main } = shelved();
    writeFileSync(main, '{"theme":"dark"}');
    expectUntouched(folder, id, "foreign", "isn't an Orrery save, and is left alone. Move it away");
  });
});

test.each([
  ["it is a folder", (path) => mkdirSync(path)],
  ["it isn't an ordinary file", (path) => Bun.spawnSync(["mkfifo", path])],
  ["it is a link that leads in a circle", (path) => symlinkSync(path, path)],
  ["it is far too large", (path) => writeFileSync(path, Buffer.alloc(MAX_SAVE_BYTES + 1))],
])("a file is unreadable when %s", (cause, make) => {
  const saves = new Saves(scratchFolder());
  make(join(saves.folder, "odd.json"));
  const message = `odd.json can't be read: ${cause}.`;
  expect(saves.list()).toMatchObject([{ problem: "unreadable", message }]);
  expect(failureOf(() => saves.remove("odd")).message).toBe(message);
});
