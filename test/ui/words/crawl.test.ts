import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { describeCrawlEvents } from "../../../src/ui/words/crawl.ts";
import { crawlOf, fireAt, go, trials, wait } from "../../game/crawl/fixture.ts";

const told = (events) => describeCrawlEvents(events).map(lineText).join(" ");

test("an arc-eel's current isn't told as an attack by a dead eel", () => {
  const crawl = crawlOf("#@1#", { cast: ["arc-eel"], asleep: true });
  crawl.monsters[0].health = 1;
  expect(told(go(crawl, "east"))).toMatch(/dies\. The current runs up your arm: shock \d\.$/);
});

test("a spore-bloat that has burst hurts you by its blast", () => {
  const crawl = crawlOf("#@1#", { cast: ["spore-bloat"] });
  expect(told(wait(crawl, 2))).toMatch(/bursts! The blast catches you: burn \d\./);
});

test("a miss is told before the drum that it hit kills the target", () => {
  const tellings = trials(60, (seed) => {
    const crawl = crawlOf(".........oo\n.@.......1.\n.........oo", {
      cast: ["klaxon-drone"],
      seed,
    });
    return told(fireAt(crawl, crawl.monsters[0]));
  });
  const strays = tellings.filter((text) => text.includes("drum"));
  expect(strays.length).toBeGreaterThan(0);
  for (const text of strays) expect(text).toMatch(/^You miss the klaxon drone\..*falls to pieces/);
});

test("a lamp that dims or recovers says so", () => {
  const crawl = crawlOf("#@.......1#", { cast: ["gloam"] });
  expect(told(wait(crawl))).toBe("Something is drinking the light from your lamp.");
  Object.assign(crawl.monsters[0], { health: 1, burning: 1 });
  expect(told(wait(crawl))).toBe("Your lamp burns bright again.");
});
