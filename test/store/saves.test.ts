import { afterEach, describe, expect, test } from "bun:test";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../src/core/text.ts";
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
  voyageOf,
} from "./shelf.ts";

afterEach(removeScratch);

const namesIn = (saves) => saves.list().map((entry) => entry.captain.name);

test("a character comes back as they were left, mid-wreck", () => {
  const voyage = boarded();
  const { folder, id } = shelved(voyage);
  const save = new Saves(folder).open(id);
  expect(save.voyage).toEqual(voyage);
  expect(save.notices).toEqual([]);
});

test("the file says what it is, and keeps the largest seed exactly", () => {
  const seed = "18446744073709551615";
  const { main } = shelved(voyageOf("Ilo", seed));
  expect(jsonAt(main)).toMatchObject({ format: "orrery-save", version: 1, edition: 1, seed });
});

describe("the list", () => {
  test("is empty before there is a folder, and doesn't make one", () => {
    const folder = join(scratchFolder(), "saves");
    expect(new Saves(folder).list()).toEqual([]);
    expect(existsSync(folder)).toBe(false);
  });

  test("sums up each character", () => {
    const voyage = boarded();
    const { saves, id } = shelved(voyage);
    const { captain, day, crawl } = voyage;
    expect(saves.list()).toEqual([
      {
        kind: "character",
        id,
        captain,
        day,
        credits: 200,
        progress: voyage.progress,
        bearings: {
          wreck: crawl.wreck.name,
          place: expect.any(String),
          placeType: "planet",
          isLanded: true,
        },
        playedAt: expect.any(Date),
        isOpenElsewhere: false,
      },
    ]);
  });

  test("puts first whoever was opened last, even if they did nothing", () => {
    const { saves, folder, id } = shelved(voyageOf("First"));
    shelved(voyageOf("Second"), folder);
    expect(namesIn(saves)).toEqual(["Second", "First"]);
    saves.open(id).close();
    expect(namesIn(saves)).toEqual(["First", "Second"]);
  });

  test("doesn't let a wrong clock keep a character first", () => {
    const { saves, folder, main } = shelved(voyageOf("Ahead"));
    edit(main, (json) => Object.assign(json, { playedAt: "2999-01-01T00:00:00Z" }));
    shelved(voyageOf("Now"), folder);
    expect(namesIn(saves)).toEqual(["Now", "Ahead"]);
  });

  test("reads only first lines, until a character turns out not to load", () => {
    const { saves, id, main, copy } = shelved();
    for (const path of [main, copy]) {
      writeFileSync(path, readFileSync(path, "utf8").replace('"lockers":[]', '"lockers":{}'));
    }
    expect(saves.list()).toMatchObject([{ kind: "character", credits: 200 }]);
    expect(failureOf(() => saves.open(id)).kind).toBe("damaged");
    expect(saves.list()).toMatchObject([{ problem: "damaged" }]);
  });

  test("doesn't trust the first line of a save that has been edited", () => {
    const { saves, main } = shelved();
    writeFileSync(main, readFileSync(main, "utf8").replace('\n"credits":200', '\n"credits":9000'));
    expect(saves.list()).toMatchObject([{ credits: 9000 }]);
  });

  test.each([
    ["on one line", (json) => JSON.stringify(json)],
    ["indented", (json) => JSON.stringify(json, null, 2)],
    [
      "with CRLF and a mark",
      (json) => `\ufeff${JSON.stringify(json, null, 1).replaceAll("\n", "\r\n")}`,
    ],
    [
      "in another order",
      (json) => JSON.stringify(Object.fromEntries(Object.entries(json).reverse())),
    ],
    [
      "without its summary",
      (json) => JSON.stringify({ ...json, summary: undefined, bytesAfter: undefined }),
    ],
  ])("lists and loads a save that was edited, and written %s", (_, write) => {
    const { saves, id, main } = shelved();
    writeFileSync(main, write({ ...jsonAt(main), credits: 900 }));
    expect(saves.list()).toMatchObject([{ credits: 900 }]);
    const save = saves.open(id);
    save.close();
    expect([save.voyage.credits, save.notices]).toEqual([900, []]);
  });

  test("passes over hidden files and other endings", () => {
    const { saves, folder } = shelved();
    for (const name of ["._ilo.json", "notes.txt", "notes.kept"])
      writeFileSync(join(folder, name), "hello");
    expect(namesIn(saves)).toEqual(["Ilo Vane"]);
  });

  test("takes a save copied in under any name", () => {
    const { saves, folder, main } = shelved();
    copyFileSync(main, join(folder, "My Game (2).json"));
    expect(saves.open("My Game (2)").voyage.credits).toBe(200);
  });
});

describe("names", () => {
  const odd = [
    "../../up",
    "/etc/x",
    "..",
    ".hidden",
    "-rf",
    "a\\b:c",
    "🚀🚀",
    "李娜",
    "",
    "x".repeat(900),
    "\x1b[2Jnul\0",
  ];

  test.each(odd.map((name) => [JSON.stringify(name.slice(0, 12)), name]))(
    "%s is safe",
    (_, name) => {
      const home = scratchFolder();
      const { saves, id } = shelved(voyageOf(name), join(home, "a/saves"));
      expect(id).toMatch(/^[a-z0-9][a-z0-9-]{0,31}$/);
      expect(readdirSync(home, { recursive: true }).sort()).toEqual([
        "a",
        "a/saves",
        `a/saves/${id}.json`,
        `a/saves/${id}.kept`,
      ]);
      expect(saves.open(id).voyage.captain.name).toBe(printable(name));
    },
  );

  test("namesakes get files of their own, whatever the disk makes of case", () => {
    const folder = scratchFolder();
    const ids = ["Zoë", "Zoë", "ZOË"].map((name) => shelved(voyageOf(name), folder).id);
    expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(3);
    for (const id of ids) expect(id).toStartWith("zoe-");
  });

  test("a file's name is made printable", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "\x1b[2Jx.json"), "{}");
    const [{ file, message }] = new Saves(folder).list();
    expect(file).toBe("[2Jx.json");
    expect(message).toStartWith("[2Jx.json isn't");
  });

  test("an id can't reach out of the folder", () => {
    const { folder, id } = shelved();
    const inner = new Saves(join(folder, "inner"));
    expect(failureOf(() => inner.open(`../${id}`)).kind).toBe("missing");
    expect(failureOf(() => inner.remove(`../${id}`)).kind).toBe("missing");
  });
});

describe("removing", () => {
  test("leaves nothing of the character, and all of the others", () => {
    const { folder } = shelved();
    const before = filesIn(folder);
    const { saves, id } = shelved(voyageOf(), folder);
    saves.remove(id);
    expect(filesIn(folder)).toEqual(before);
  });

  test("closes a character who is open here, so that no later write brings them back", () => {
    const { saves, folder, id } = shelved();
    const save = saves.open(id);
    saves.remove(id);
    save.write({ isFinal: true });
    expect(filesIn(folder)).toEqual({});
  });

  test("takes a save that is damaged beyond recovery", () => {
    const { saves, folder, id, main, copy } = shelved();
    for (const path of [main, copy]) writeFileSync(path, '{"form');
    saves.remove(id);
    expect(filesIn(folder)).toEqual({});
  });
});

test("a character who is open here is neither opened twice nor listed as open elsewhere", () => {
  const { saves, id } = shelved();
  expect(saves.open(id)).toBe(saves.open(id));
  expect(saves.list()[0].isOpenElsewhere).toBe(false);
});

test("a save's seed can be read alone, and a file without a good one gives none", () => {
  const voyage = voyageOf();
  const { folder, id } = shelved(voyage);
  const saves = new Saves(folder);
  expect(saves.peekAtSeed(id)).toBe(voyage.seed);
  for (const text of ["", "{", '{"seed":"-1"}']) {
    writeFileSync(join(folder, `${id}.json`), text);
    expect(saves.peekAtSeed(id)).toBeUndefined();
  }
  expect(saves.peekAtSeed("nobody")).toBeUndefined();
});
