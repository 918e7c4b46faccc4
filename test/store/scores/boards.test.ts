import { afterEach, expect, test } from "bun:test";
import fs from "node:fs";
import { join } from "node:path";
import { linesOf } from "../../../src/store/recordings/lines.ts";
import { importGame, readOffer } from "../../../src/store/scores/importing.ts";
import { advance, finish, player, removeHomes } from "../runs/homes.ts";

afterEach(removeHomes);

function friendsRecording() {
  const friend = player();
  finish(advance(friend.open({ name: "Ada", seed: "1" }), 40));
  return friend.files("recordings")[0];
}

test("winners come first by fewest rounds, and the rest by XP", () => {
  const you = player();
  finish(you.open());
  const [entry] = you.board().entries;
  const results = [
    ["died", 900, 10],
    ["won", 0, 2_000_000],
    ["won", 999_500, 500],
    ["gaveUp", 1000, 70],
  ];
  for (const [index, [ending, score, turns]] of results.entries()) {
    const result = { ...entry.result, ending, score, turns };
    you.runs.boards.add({ ...entry, id: String(index).repeat(12), result });
  }
  expect(you.board().entries.map(({ result }) => result.turns)).toEqual([500, 2e6, 70, 10, 0]);
});

test("a damaged entry is named and left, and costs no other its place", () => {
  const you = player();
  const first = finish(you.open());
  const path = join(you.files("scores")[0], `${first.id}.json`);
  fs.writeFileSync(path, "{");
  finish(you.open(), false);
  expect(you.board().entries).toMatchObject([{ attempt: 2 }]);
  expect(you.board().problems).toEqual([expect.stringContaining(`${first.id}.json is damaged`)]);
  expect(fs.readFileSync(path, "utf8")).toBe("{");
  expect(you.files("recordings")).toHaveLength(1);
});

test("a friend's game is added once, marked and kept, and is no ancestor of yours", async () => {
  const you = player();
  const offer = await readOffer(friendsRecording());
  expect([1, 2].map(() => importGame(you.runs, offer).isNew)).toEqual([true, false]);
  expect(fs.readFileSync(you.files("recordings")[0])).toEqual(offer.bytes);
  expect(finish(you.open()).state).toMatchObject({ attempt: 1, maps: {} });
  expect(fs.readFileSync(you.files("morgue")[0], "utf8")).toContain(
    "Ada (first attempt, imported)",
  );
  expect(you.board().entries).toHaveLength(2);
});

test.each([
  ["it is refuted: it gives the score as 9,999", /"score":\d+/, '"score":9999'],
  ["it can't be verified: it was played under version 99", /"rules":\d+/, '"rules":99'],
])("an import is refused when %s", async (reason, from, to) => {
  const you = player();
  const path = friendsRecording();
  fs.writeFileSync(path, linesOf(fs.readFileSync(path)).join("\n").replace(from, to));
  const offer = await readOffer(path);
  expect(() => importGame(you.runs, offer)).toThrow(reason);
  expect(fs.existsSync(you.folder(""))).toBe(false);
});
