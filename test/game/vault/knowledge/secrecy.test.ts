import { expect, test } from "bun:test";
import { DOOM } from "../../../../src/content/packs/packs.ts";
import { dealGuises } from "../../../../src/game/vault/knowledge/guises.ts";
import { packOf } from "../../../../src/game/vault/vault.ts";
import { isKnown, overSeeds, roomWith, use } from "../effects/trials.ts";

const pack = packOf(DOOM);
const kindsOf = (name) => pack.items.filter((kind) => kind.class === name).map(({ id }) => id);
const guisesIn = (seed, name) => {
  const knowledge = dealGuises(pack, String(seed));
  return kindsOf(name).map((id) => knowledge[id].guise);
};

test.each(["potion", "scroll", "ring", "stick"])(
  "each %s has a guise of its own, dealt by the seed",
  (name) => {
    const deals = overSeeds(30, (seed) => guisesIn(seed, name).map((guise) => guise.name));
    for (const deal of deals) expect(new Set(deal).size).toBe(deal.length);
    expect(new Set(deals.map(([first]) => first)).size).toBeGreaterThan(10);
    expect(guisesIn(7, name)).toEqual(guisesIn(7, name));
  },
);

test("titles have two to four words, and half the sticks are staffs", () => {
  const titles = overSeeds(10, (seed) => guisesIn(seed, "scroll")).flat();
  expect(new Set(titles.map(({ name }) => name.split(" ").length))).toEqual(new Set([2, 3, 4]));
  const sticks = overSeeds(50, (seed) => guisesIn(seed, "stick")).flat();
  expect(sticks.filter(({ noun }) => noun === "staff").length / sticks.length).toBeCloseTo(0.5, 1);
});

test("one syllable is enough for every title to differ", () => {
  const terse = structuredClone(pack);
  terse.classes.scroll.syllables = ["a"];
  const knowledge = dealGuises(terse, "1");
  expect(new Set(kindsOf("scroll").map((id) => knowledge[id].guise.name)).size).toBe(18);
});

/** A game in which one kind wears the guise that the first of its class would have had. */
function gameWith(id, name) {
  const v = roomWith("@!", { bare: true, things: { "!": id } });
  const [mine, first] = [v.state.knowledge[id], v.state.knowledge[kindsOf(name)[0]]];
  [mine.guise, first.guise] = [first.guise, mine.guise];
  return v;
}

test.each(["potion", "scroll", "ring", "stick"])(
  "under one guise, no %s can be told from another",
  (name) => {
    const seen = kindsOf(name).map((id) => {
      const v = gameWith(id, name);
      return JSON.stringify([v.view, v.step("east"), v.view]);
    });
    expect(new Set(seen).size).toBe(1);
  },
);

test.each(["potion", "scroll", "stick"])("nor can any %s whose use goes unnoticed", (name) => {
  const seen = kindsOf(name).flatMap((id) => {
    const v = gameWith(id, name);
    v.floor.things = [];
    v.hero.strength = v.hero.fullStrength = 31;
    const told = use(v, id);
    return isKnown(v, id) ? [] : JSON.stringify([told, v.view]);
  });
  expect(seen.length).toBeGreaterThan(2);
  expect(new Set(seen).size).toBe(1);
});
