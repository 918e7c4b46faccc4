import { expect, test } from "bun:test";
import { ALL_MONSTERS, MONSTERS } from "../../../src/content/monsters.ts";
import { itsProspect, yourProspect } from "../../../src/game/crawl/prospects.ts";
import { ofType } from "../events.ts";
import { armour, crawlOf, go, trials, wait } from "./fixture.ts";

const duel = (kind, options) => crawlOf("#####\n0@1.#\n#####", { cast: [kind], ...options });

test("a reaction that you haven't learned makes no difference to the sums", () => {
  for (const kind of ALL_MONSTERS) {
    const crawl = duel(kind);
    const { reaction, roll, dealt } = yourProspect(crawl, crawl.monsters[0], "melee");
    expect([reaction, dealt.max]).toEqual([
      undefined,
      Math.max(1, roll.max - MONSTERS[kind].plating),
    ]);
  }
});

test("once it is learned, the sums are those of real blows", () => {
  for (const kind of ALL_MONSTERS) {
    const crawls = trials(40, (seed) => duel(kind, { seed }));
    const blows = crawls.flatMap((crawl) => ofType(go(crawl, "east"), "hit"));
    const { wound } = blows.find(({ isYours }) => isYours);
    const dealt = blows.filter(({ isYours }) => isYours).map((hit) => hit.wound.dealt);
    const crawl = duel(kind);
    crawl.lore[kind] = { kills: 0, reactions: { [wound.damageType]: wound.reaction } };
    const prospect = yourProspect(crawl, crawl.monsters[0], "melee");
    expect(prospect.dealt).toEqual({ min: Math.min(...dealt), max: Math.max(...dealt) });
    expect(prospect.hits.min).toBe(Math.ceil(MONSTERS[kind].health / Math.max(...dealt)));
  }
});

test("its blows are counted through your armour", () => {
  const fight = (seed) => duel("bilge-hound", { seed, using: [armour("dust-veil")] });
  const hurts = trials(60, (seed) => ofType(wait(fight(seed)), "hurt")).flat();
  const dealt = hurts.filter(({ cause }) => cause.kind).map((hurt) => hurt.dealt);
  const crawl = fight(0);
  const prospect = itsProspect(crawl, crawl.monsters[0]);
  expect(prospect.guard).toBeGreaterThan(0);
  expect(prospect.dealt).toEqual({ min: Math.min(...dealt), max: Math.max(...dealt) });
  expect(prospect.hits.min).toBe(Math.ceil(24 / prospect.dealt.max));
});
