import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { describeCrawlEvents } from "../../../src/ui/words/crawl.ts";
import { armour, crawlOf, fireAt, go, trials, wait } from "../../game/crawl/fixture.ts";

const { wreck } = crawlOf("#@#");
const told = (events) => describeCrawlEvents(events, wreck).map(lineText).join(" ");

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

test("nothing is told after your death by a hymn", () => {
  const tellings = trials(30, (seed) => {
    const crawl = crawlOf("#@..1#", { cast: ["dead-cantor"], seed });
    crawl.player.health = 1;
    crawl.monsters[0].health = 5;
    return told(wait(crawl));
  });
  for (const text of tellings) expect(text).toEndWith("Your lamp goes out.");
});

test("monsters that wake in the dark aren't counted for you", () => {
  const crawl = crawlOf("#.@+111#", { cast: ["brood-nest"], asleep: true });
  expect(told(fireAt(crawl, { x: 1, y: 0 }))).toBe(
    "The shot hits nothing. Something stirs in the dark.",
  );
});

test("monsters of one kind that wake in sight share a line", () => {
  const wakes = (kind, name) => ({
    type: "did",
    deed: "wakes",
    monster: { kind, name, x: 0, y: 0, isSeen: true },
  });
  const events = [
    wakes("rust-mite"),
    wakes("gloam"),
    wakes("rust-mite"),
    wakes("rust-mite", "Gnash"),
  ];
  expect(told(events)).toBe("Two rust-mites stir. The gloam stirs. Gnash stirs.");
});

test("armour that wears out is named without its condition", () => {
  const piece = { ...armour("vac-helmet"), condition: "worn" };
  expect(told([{ type: "armourWore", armour: piece, to: "nothing" }])).toBe(
    "Your vac-helmet is worn out: no guard at all.",
  );
});

test("a survivor's speech is quoted as everyone else's is", () => {
  const survivor = { name: "Skip", people: "drift", spoke: 0, x: 0, y: 0 };
  expect(told([{ type: "survivorSpoke", survivor, prompt: "failing" }])).toMatch(/^Skip: “.+”$/);
});
