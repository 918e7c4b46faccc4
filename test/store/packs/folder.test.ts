import { afterAll, expect, test } from "bun:test";
import fs from "node:fs";
import { join } from "node:path";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { writeCopy } from "../../../src/store/packs/copy.ts";
import { fingerprintOf } from "../../../src/store/packs/fingerprint.ts";
import { readFolder } from "../../../src/store/packs/folder.ts";
import { condensed } from "../../../src/world/pack/grammar/condensed.ts";
import { LARGEST_FILE } from "../../../src/world/pack/read.ts";
import { loadPack, RAT, small } from "../../world/pack/small-pack.ts";
import { scratchFolders } from "./folders.ts";

const folderOf = scratchFolders(afterAll);
const { files: FILES } = small({ cre: `${RAT}\n  desc "A café’s rat \\(5€\\)."` });
const PLAIN = { name: "crypt", files: FILES };
const IN_1252 = { "’": "\x92", "€": "\x80" };

const eachFile = (change, files = FILES) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => change(name, text)));
const eachText = (change, files = FILES) => eachFile((name, text) => [name, change(text)], files);

function problemsIn(folder) {
  try {
    readFolder(folder);
    return [];
  } catch (error) {
    return error.problems.map((problem) => problem.replaceAll(folder, "DIR"));
  }
}

function lacking(file) {
  const folder = folderOf(FILES);
  fs.rmSync(join(folder, file));
  return { folder, path: join(folder, file) };
}

// biome-ignore format: a way to a line
test.each([
  ["CRLF", eachText((text) => text.replaceAll("\n", "\r\n"))],
  ["CR", eachText((text) => text.replaceAll("\n", "\r"))],
  ["a byte-order mark", eachText((text) => `\ufeff${text}`)],
  ["UTF-16", eachText((text) => Buffer.from(`\ufeff${text}`, "utf16le"))],
  ["UTF-16 without a mark", eachText((text) => Buffer.from(text, "utf16le"))],
  ["big-endian UTF-16", eachText((text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16())],
  ["Windows-1252", eachText((text) => Buffer.from(text.replace(/[’€]/g, (c) => IN_1252[c]), "latin1"))],
  ["tabs", eachText((text) => text.replaceAll(" ", "\t"))],
  ["capital keywords", eachText((text) => text.replace(/normal|dsp|gray|2d2|branch/g, (word) => word.toUpperCase()))],
  ["capital file names", eachFile((name, text) => [name.toUpperCase(), text])],
  ["comments", eachText((text) => `( mine )\n\n${text} ( really )`)],
])("with %s it is the same pack", (_, files) => {
  const { text } = readFolder(folderOf(files));
  expect(loadPack(text)).toEqual(loadPack(PLAIN));
  expect(fingerprintOf(text)).toBe(fingerprintOf(PLAIN));
});

test.each([
  ["2d2", "2d3"],
  ["dsp r", "dsp R"],
  ["café", "cafe"],
])("with %s changed to %s it is another", (from, to) => {
  const edited = { ...PLAIN, files: eachText((text) => text.replace(from, to)) };
  expect(fingerprintOf(edited)).not.toBe(fingerprintOf(PLAIN));
});

test("a pack reads the same when it is condensed", () => {
  const awkward = small({
    item: 'weapon "a \\"b\\"" dsp \\) red\nring c dsp " red desc d\\\\e, f',
  });
  for (const text of [DOOM, awkward]) {
    expect(loadPack({ ...text, files: eachText(condensed, text.files) })).toEqual(loadPack(text));
  }
});

test("it goes by its folder's name, which can't pass for one of ours or send a code", () => {
  const nameOf = (name) => readFolder(`${folderOf(FILES, name)}/.`).text.name;
  expect(["My Crypt", "Doom", "a\x1b[2J"].map(nameOf)).toEqual(["My Crypt", "Doom/", "a␛[2J"]);
});

test("what isn't a pack's folder is refused", () => {
  const folder = folderOf({ ...FILES, "crypt.zip": "" });
  expect(problemsIn(join(folder, "gone"))).toEqual(["There is no folder DIR."]);
  expect(problemsIn(join(folder, "cre.cfg"))).toEqual([
    `DIR isn't a folder. Give the folder that it is in: ${folder}`,
  ]);
  expect(problemsIn(join(folder, "crypt.zip"))[0]).toStartWith("DIR isn't a folder. A pack is");
  expect(problemsIn(folderOf())[0]).toStartWith("DIR holds no pack");
});

test("every file that is amiss is named", () => {
  const folder = folderOf({ "init.cfg": "", "cre.cfg.txt": "", "lvl.cfg": "" });
  fs.truncateSync(join(folder, "init.cfg"), LARGEST_FILE + 1);
  fs.truncateSync(join(folder, "lvl.cfg"), LARGEST_FILE);
  expect(problemsIn(folder)).toEqual([
    "DIR/init.cfg is over 4 MB, the most that it may be.",
    "DIR/cre.cfg is missing. Should cre.cfg.txt have that name?",
    "DIR/item.cfg is missing. A pack needs all four of its files.",
  ]);
});

test.skipIf(process.platform === "darwin")("of two names that differ in case, neither wins", () => {
  expect(problemsIn(folderOf({ ...FILES, "CRE.cfg": "" }))).toEqual([
    "DIR has CRE.cfg and cre.cfg, which differ only in case. Keep one.",
  ]);
});

test.each([
  ["it isn't an ordinary file", (path) => Bun.spawnSync(["mkfifo", path])],
  ["it is a folder", (path) => fs.mkdirSync(path)],
  ["it is a link to nothing", (path) => fs.symlinkSync("nowhere", path)],
])("a file can't be read when %s", (cause, make) => {
  const { folder, path } = lacking("lvl.cfg");
  make(path);
  expect(problemsIn(folder)).toEqual([`DIR/lvl.cfg can't be read: ${cause}.`]);
});

test.skipIf(process.getuid() === 0)("or when it is forbidden", () => {
  const folder = folderOf(FILES);
  fs.chmodSync(join(folder, "lvl.cfg"), 0);
  expect(problemsIn(folder)).toEqual(["DIR/lvl.cfg can't be read: permission is denied."]);
});

test("a copy goes beside other files, but never beside a pack's", () => {
  const folder = folderOf({ "notes.txt": "mine" });
  writeCopy(DOOM, folder);
  expect(readFolder(folder).text.files).toEqual(DOOM.files);
  const taken = folderOf({ "LVL.CFG": "mine" });
  expect(() => writeCopy(DOOM, taken)).toThrow("already has LVL.CFG, so nothing was written");
  expect(fs.readdirSync(taken)).toEqual(["LVL.CFG"]);
});
