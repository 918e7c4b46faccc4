import { expect, test } from "bun:test";
import { ALL_MONSTERS, MONSTERS } from "../../../src/content/monsters.ts";
import { reboard, remainsOf } from "../../../src/game/crawl/remains.ts";
import { crawlOf } from "./fixture.ts";

const withPace = (isWanted) => ALL_MONSTERS.find((kind) => isWanted(MONSTERS[kind].pace));

test("a monster that backs off from the airlock doesn't settle on one that is bolted down", () => {
  const cast = [withPace((pace) => pace !== "still"), withPace((pace) => pace === "still")];
  const crawl = crawlOf(
    `
    ##########
    0@1..2...#
    ##########`,
    { cast },
  );
  const { monsters, player } = reboard(remainsOf(crawl), crawl);
  expect(monsters.map(({ x }) => x - player.x)).toEqual([5, 4]);
});
