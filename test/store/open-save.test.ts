import { afterEach, describe, expect, mock, spyOn, test } from "bun:test";
import fs from "node:fs";
import { join } from "node:path";
import { longCareer } from "../../scripts/benches/long-career.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { Saves } from "../../src/store/saves.ts";
import {
  boarded,
  failureOf,
  filesIn,
  jsonAt,
  removeScratch,
  scratchFolder,
  shelved,
  voyageOf,
} from "./shelf.ts";

afterEach(() => {
  mock.restore();
  removeScratch();
});

function opened(voyage = voyageOf()) {
  const shelf = shelved(voyage);
  const credits = () => [jsonAt(shelf.main).credits, jsonAt(shelf.copy).credits];
  return { ...shelf, credits, save: shelf.saves.open(shelf.id) };
}

function writeCredits(save, credits, options = {}) {
  save.voyage.credits = credits;
  save.write(options);
}

/** Makes a file-system function fail whenever `when` holds for its arguments. */
function breaking(name, code, when = (..._) => true) {
  const real = fs[name];
  return spyOn(fs, name).mockImplementation((...args) => {
    if (when(...args)) throw Object.assign(new Error(code), { code });
    return real(...args);
  });
}

const readOnlyDisk = () =>
  breaking("openSync", "EROFS", (_, flags) => flags === "wx" || flags & fs.constants.O_CREAT);

describe("writing", () => {
  test("keeps the previous save as the copy", () => {
    const { save, credits } = opened();
    writeCredits(save, 300);
    writeCredits(save, 400);
    expect(credits()).toEqual([400, 300]);
  });

  test("does so on a disk without hard links", () => {
    const { save, credits } = opened();
    breaking("linkSync", "EPERM");
    writeCredits(save, 300);
    expect(credits()).toEqual([300, 200]);
  });

  test("syncs the file before renaming it, and the folder after", () => {
    const { save } = opened();
    const steps = [];
    const rename = fs.renameSync;
    spyOn(fs, "fsyncSync").mockImplementation((file) => {
      steps.push(fs.fstatSync(file).isFile() ? "file" : "folder");
    });
    spyOn(fs, "renameSync").mockImplementation((from, to) => {
      steps.push("rename");
      rename(from, to);
    });
    writeCredits(save, 300);
    expect(steps).toEqual(["file", "rename", "folder"]);
  });

  test("is skipped when nothing has changed", () => {
    const { save, folder } = opened();
    const before = filesIn(folder);
    save.write();
    expect(filesIn(folder)).toEqual(before);
  });

  test("never keeps as the copy a file that was damaged during play", () => {
    const { save, folder, id, main, credits } = opened();
    fs.writeFileSync(main, "junk");
    writeCredits(save, 300);
    expect(credits()).toEqual([300, 300]);
    expect(filesIn(folder)[`${id}.1.damaged`]).toBe("junk");
  });

  test("refuses a game that wouldn't load", () => {
    const { save, id, credits } = opened();
    expect(failureOf(() => writeCredits(save, Number.NaN)).message).toBe(
      `Can't save ${id}.json: the game's "credits" makes no sense.`,
    );
    expect(credits()).toEqual([200, 200]);
  });

  test.each([
    ["boardings.0.kills", ({ boardings }) => boardings[0]],
    ["crawl.kills", ({ crawl }) => crawl],
    ["wrecks.0.remains.lastId", ({ wrecks }) => wrecks[0].remains],
    ["ruins.entered.1.remains.lastId", ({ ruins }) => ruins.entered[1].remains],
  ])("notices %s going wrong, long after it was last checked", (path, partOf) => {
    const { save } = opened(longCareer(1));
    writeCredits(save, 300);
    partOf(save.voyage)[path.split(".").at(-1)] = -1;
    for (const credits of [400, 500]) {
      expect(failureOf(() => writeCredits(save, credits)).message).toContain(path);
    }
  });
});

describe("a slow write", () => {
  test("lands as any other does, without waiting for the disk on this thread", async () => {
    const { save, credits } = opened();
    const [waiting, slow] = [spyOn(fs, "fsyncSync"), spyOn(fs, "fsync")];
    save.voyage.credits = 300;
    const write = save.writeSlowly();
    save.voyage.credits = 400;
    expect(credits()).toEqual([200, 200]);
    await write;
    expect(credits()).toEqual([300, 200]);
    expect([waiting.mock.calls.length, slow.mock.calls.length]).toEqual([0, 2]);
  });

  test.each([
    ["a final write", (save) => writeCredits(save, 0, { isFinal: true }), [0, 0]],
    ["a return to how things were", (save) => writeCredits(save, 200), [200, 200]],
    ["closing", (save) => save.close(), [200, 200]],
  ])("never lands on top of %s", async (_, overtake, expected) => {
    const { save, credits, folder } = opened();
    save.voyage.credits = 300;
    const write = save.writeSlowly();
    overtake(save);
    await write;
    expect(credits()).toEqual(expected);
    expect(Object.keys(filesIn(folder)).join()).not.toContain("unfinished");
  });

  test("that finds the disk full keeps the old save, and says so", async () => {
    const { save, credits, id } = opened();
    const error = Object.assign(new Error(), { code: "ENOSPC" });
    spyOn(fs, "fsync").mockImplementationOnce((_, done) => done(error));
    save.voyage.credits = 300;
    await expect(save.writeSlowly()).rejects.toThrow(`Can't save ${id}.json: the disk is full.`);
    expect(credits()).toEqual([200, 200]);
    await save.writeSlowly();
    expect(credits()).toEqual([300, 200]);
  });
});

describe("a final write", () => {
  test("takes the kept copy's room on a full disk", () => {
    const { save, main, copy, credits } = opened();
    breaking("writeFileSync", "ENOSPC", () => fs.existsSync(copy));
    writeCredits(save, 0, { isFinal: true });
    expect([jsonAt(main).credits, fs.existsSync(copy)]).toEqual([0, false]);
    writeCredits(save, 5);
    expect(credits()).toEqual([5, 0]);
  });

  test("can't be undone by falling back", () => {
    const { saves, save, id, main } = opened(boarded());
    playAboard(save.voyage, { type: "abandon" });
    save.write({ isFinal: true });
    save.close();
    fs.truncateSync(main, 10);
    expect(saves.open(id).voyage).toMatchObject({
      crawl: null,
      boardings: [{ ending: "abandoned" }],
    });
  });

  test("reaches the copy even when the main file is up to date", () => {
    const { save, credits } = opened();
    writeCredits(save, 300);
    save.write({ isFinal: true });
    expect(credits()).toEqual([300, 300]);
  });

  test("that fails is made good by the next write", () => {
    const { save, credits } = opened();
    const full = breaking("writeFileSync", "ENOSPC");
    failureOf(() => writeCredits(save, 0, { isFinal: true }));
    full.mockRestore();
    save.write();
    expect(credits()).toEqual([0, 0]);
  });
});

describe("a disk that can't be written", () => {
  test.each([
    ["writeFileSync", "ENOSPC", "the disk is full"],
    ["fsyncSync", "EDQUOT", "your disk quota is used up"],
    ["renameSync", "EROFS", "the disk is read-only"],
  ])("keeps the old save when %s fails with %s, until it can", (name, code, cause) => {
    const { save, folder, id, credits } = opened();
    const broken = breaking(name, code);
    expect(failureOf(() => writeCredits(save, 300))).toEqual({
      kind: "unwritable",
      message: `Can't save ${id}.json: ${cause}.`,
    });
    expect(credits()).toEqual([200, 200]);
    expect(Object.keys(filesIn(folder))).toEqual([`${id}.json`, `${id}.kept`, `${id}.lock`]);
    broken.mockRestore();
    save.write();
    expect(credits()).toEqual([300, 200]);
  });

  test("lets a character be made, then saved and locked once the folder can be", () => {
    const obstacle = join(scratchFolder(), "orrery");
    fs.writeFileSync(obstacle, "");
    const folder = join(obstacle, "saves");
    const save = new Saves(folder).create(voyageOf());
    expect(failureOf(() => save.write()).message).toEndWith(
      "a file is where its folder should be.",
    );
    fs.rmSync(obstacle);
    save.write();
    expect(new Saves(folder).list()).toMatchObject([{ id: save.id, isOpenElsewhere: true }]);
  });

  test("lets a character be opened, then saved and locked once it is writable", () => {
    const { saves, folder, id } = shelved();
    const readOnly = readOnlyDisk();
    const save = saves.open(id);
    expect(failureOf(() => writeCredits(save, 300)).message).toEndWith("the disk is read-only.");
    readOnly.mockRestore();
    save.write();
    expect(new Saves(folder).list()).toMatchObject([{ credits: 300, isOpenElsewhere: true }]);
  });

  test("still keeps out a second game when the first has its lock", () => {
    const { folder, id } = opened();
    readOnlyDisk();
    expect(failureOf(() => new Saves(folder).open(id)).kind).toBe("locked");
  });

  test("never lets an unlocked game overwrite one that was played in the meantime", () => {
    const { saves, folder, id, main } = shelved();
    const readOnly = readOnlyDisk();
    const stale = saves.open(id);
    readOnly.mockRestore();
    const other = new Saves(folder).open(id);
    writeCredits(other, 999);
    expect(failureOf(() => stale.write()).kind).toBe("locked");
    other.close();
    expect(failureOf(() => stale.write()).kind).toBe("changed");
    expect(jsonAt(main).credits).toBe(999);
  });
});

test("a folder deleted during play is made again, with the lock", () => {
  const { save, folder } = opened();
  fs.rmSync(folder, { recursive: true });
  writeCredits(save, 300);
  expect(new Saves(folder).list()).toMatchObject([{ credits: 300, isOpenElsewhere: true }]);
});

test("half-written files are swept up, except one that a live game is writing", () => {
  const { folder, id } = opened();
  for (const owner of [id, "killed"]) fs.writeFileSync(join(folder, `${owner}.unfinished`), "{");
  new Saves(folder).create(voyageOf());
  const left = Object.keys(filesIn(folder)).filter((name) => /unfinished|killed/.test(name));
  expect(left).toEqual([`${id}.unfinished`]);
});
