import { afterEach, expect, test } from "bun:test";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SaveFiles } from "../../src/store/save-files.ts";
import { Saves } from "../../src/store/saves.ts";
import { Characters } from "../../src/ui/characters.ts";
import { timeSince } from "../../src/ui/words/characters.ts";
import { beginner, savesIn } from "../e2e/careers.ts";
import { cleanUp, makeHome } from "../e2e/harness.ts";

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

test("someone whose deletion failed is still saved when played again", () => {
  const folder = savesIn(makeHome());
  const characters = new Characters(new Saves(folder), () => {});
  characters.create(beginner("Ada"));
  const { id } = characters.latest;
  const obstacle = new SaveFiles(folder, id).unfinished;
  mkdirSync(obstacle);
  expect(() => characters.remove(id)).toThrow("Can't delete");
  rmSync(obstacle, { recursive: true });

  characters.open(id).session.voyage.credits = 7;
  characters.save();
  expect(new Saves(folder).list()).toMatchObject([{ credits: 7 }]);
});

test.each([
  [-5, "just now"],
  [59, "just now"],
  [60, "1 minute ago"],
  [7300, "2 hours ago"],
  [86_400 * 400, "1 year ago"],
])("%d seconds is %s", (seconds, words) => {
  expect(timeSince(new Date(0), new Date(seconds * 1000))).toBe(words);
});
