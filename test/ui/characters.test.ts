import { afterEach, expect, test } from "bun:test";
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SaveFiles } from "../../src/store/save-files.ts";
import { Saves } from "../../src/store/saves.ts";
import { Characters } from "../../src/ui/characters.ts";
import { timeSince } from "../../src/ui/words/characters.ts";
import { beginner, saveAll, savesIn } from "../e2e/careers.ts";
import { cleanUp, makeHome } from "../e2e/harness.ts";
import { jsonAt, shelved } from "../store/shelf.ts";

afterEach(cleanUp);

const namesIn = (entries) => entries.flatMap((entry) => entry.captain?.name ?? []);

test("someone who couldn't be saved outlasts a switch, and is saved once they can be", () => {
  const folder = savesIn(makeHome());
  mkdirSync(dirname(folder), { recursive: true });
  writeFileSync(folder, "a file in the folder's place");
  const characters = new Characters(new Saves(folder), () => {});
  characters.create(beginner("Ada"));
  characters.create(beginner("Bo"));
  expect(namesIn(characters.entries)).toEqual(["Bo", "Ada"]);
  expect(characters.failure).toContain("Can't save");

  rmSync(folder);
  characters.save();
  expect(characters.failure).toBeUndefined();
  expect(namesIn(new Saves(folder).list())).toEqual(["Bo", "Ada"]);
});

test("someone whose deletion failed keeps their unsaved progress, and their lock", () => {
  const folder = savesIn(makeHome());
  const characters = new Characters(new Saves(folder), () => {});
  characters.create(beginner("Ada")).session.voyage.credits = 7;
  const { id } = characters.latest;
  const obstacle = new SaveFiles(folder, id).unfinished;
  mkdirSync(obstacle);
  expect(() => characters.remove(id)).toThrow("Can't delete");
  rmSync(obstacle, { recursive: true });

  characters.save();
  expect(new Saves(folder).list()).toMatchObject([{ credits: 7, isOpenElsewhere: true }]);
});

test("a move that a crash cuts short isn't saved, then or by a write that was due", () => {
  const home = makeHome();
  const [main] = saveAll(home, beginner("Ada"));
  const { stdout } = Bun.spawnSync([process.execPath, join(import.meta.dir, "cut-short.ts"), home]);
  expect(jsonAt(main).lockers).toEqual([]);
  expect(stdout.toString()).toContain("the save from just before it stands");
});

test.each(["odd.json", "odd\x07.json"])(
  "%j is the lost latest only while it is the newest",
  (name) => {
    const { saves, folder } = shelved(beginner("Ada"), savesIn(makeHome()));
    const path = join(folder, name);
    writeFileSync(path, "{}");
    const lostAt = (time) => {
      utimesSync(path, new Date(time), new Date(time));
      return new Characters(saves, () => {}).lostLatest?.file;
    };
    expect(lostAt(Date.now() + 10_000)).toBe("odd.json");
    expect(lostAt(Date.now() - 10_000)).toBeUndefined();
  },
);

test.each([
  [-5, "just now"],
  [59, "just now"],
  [60, "1 minute ago"],
  [7300, "2 hours ago"],
  [86_400 * 400, "1 year ago"],
])("%d seconds is %s", (seconds, words) => {
  expect(timeSince(new Date(0), new Date(seconds * 1000))).toBe(words);
});
