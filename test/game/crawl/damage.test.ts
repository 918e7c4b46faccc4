import { describe, expect, test } from "bun:test";
import { hurtPlayer, woundTo } from "../../../src/game/crawl/wounds.ts";
import { ofType } from "../events.ts";
import { armour, crawlOf, deeds, effects, go, shareOf, trials, wait, weapon } from "./fixture.ts";

/** Strikes a sleeping monster to the east, which never misses. */
function strike(picture, kind, melee, seed = 1) {
  const crawl = crawlOf(picture, { cast: [kind], using: [melee], asleep: true, seed });
  const [monster] = crawl.monsters;
  monster.health = 100;
  crawl.player.health = 12;
  return { crawl, monster, events: go(crawl, "east") };
}

describe("a blow to a monster", () => {
  test.each([
    ["bilge-hound", "cut", 5, 5],
    ["rust-mite", "blunt", 4, 7],
    ["rust-mite", "cut", 5, 2],
    ["cargo-loader", "blunt", 1, 1],
    ["cargo-loader", "pierce", 5, 5],
    ["welder-drone", "burn", 5, 0],
    ["choir-wraith", "pierce", 6, 0],
  ])("%s, %s %i: takes %i", (kind, type, roll, dealt) => {
    expect(woundTo(kind, type, roll).dealt).toBe(dealt);
  });

  test("lands as often as the weapon's accuracy", () => {
    const landed = trials(600, (seed) => {
      const crawl = crawlOf("#@1#", { cast: ["brood-nest"], using: [weapon("hull-maul")], seed });
      return ofType(go(crawl, "east"), "hit").length > 0;
    });
    expect(shareOf(landed)).toBeWithin(0.6, 0.7);
  });

  test("teaches you how it takes that damage, once", () => {
    const { crawl, events } = strike("#@1#", "welder-drone", weapon("cutting-torch", "balanced"));
    expect(ofType(events, "hit")).toMatchObject([{ isNews: true, wound: { dealt: 0 } }]);
    expect(effects(events.slice(0, 2))).toEqual([]);
    expect(crawl.lore).toEqual({ "welder-drone": { kills: 0, reactions: { burn: "immune" } } });
    expect(ofType(go(crawl, "east"), "hit")).toMatchObject([{ isNews: false }]);
  });

  test("from an ambushing weapon does double to a sleeper", () => {
    const [{ wound }] = ofType(
      strike("#@1#", "bilge-hound", weapon("rigging-knife")).events,
      "hit",
    );
    expect(wound.dealt).toBe(2 * wound.roll);
  });

  test("from a sweeping weapon strikes everything beside you", () => {
    const crawl = crawlOf("1.1\n.@1\n...", {
      cast: ["brood-nest"],
      using: [weapon("boarding-axe")],
      asleep: true,
    });
    expect(ofType(go(crawl, "east"), "hit")).toHaveLength(3);
  });
});

describe("besides hurting", () => {
  const suffering = (events) => ofType(events, "suffered").map((event) => event.dealt);

  test("a cut makes the living bleed, less each turn, and a serrated one more", () => {
    const bleeding = (kind, ...affixes) => {
      const { crawl, events } = strike("#@1#", kind, weapon("cleaver", ...affixes));
      return suffering([...events, ...wait(crawl, 4)]);
    };
    expect(bleeding("brood-nest")).toEqual([2, 1]);
    expect(bleeding("brood-nest", "serrated")).toEqual([4, 3, 2, 1]);
    expect(bleeding("klaxon-drone")).toEqual([]);
  });

  test("a blunt blow knocks back, staggers against a bulkhead, and doesn't move the heavy", () => {
    const bar = weapon("pry-bar");
    expect(effects(strike("#@1..#", "vac-husk", bar).events)).toEqual(["knockedBack"]);
    expect(effects(strike("#@1..#", "brood-nest", bar).events)).toEqual([]);
    const { monster, events } = strike("#@1#", "vac-husk", bar);
    expect(events.map((event) => event.effect ?? event.type)).toEqual(["hit", "staggered"]);
    expect(monster.footing).toBe("reeling");
  });

  test("nothing can be staggered two turns running", () => {
    const { crawl } = strike("#@1#", "vac-husk", weapon("pry-bar"));
    expect(effects(go(crawl, "east"))).toEqual([]);
  });

  test("a burn sets alight for three turns of 1 or 2", () => {
    const { crawl, events } = strike("#@1#", "klaxon-drone", weapon("cutting-torch"));
    const burns = suffering([...events, ...wait(crawl, 6)]);
    expect(burns).toHaveLength(3);
    expect(burns.every((dealt) => dealt === 1 || dealt === 2)).toBe(true);
  });

  test("a shock may stun, which costs the monster its turn", () => {
    const blows = trials(
      400,
      (seed) => strike("#@1#", "vac-husk", weapon("arc-wand"), seed).events,
    );
    const stunning = blows.filter((events) => effects(events).includes("stunned"));
    expect(stunning.length / blows.length).toBeWithin(0.23, 0.37);
    expect(stunning.flatMap((events) => [...ofType(events, "hurt"), ...deeds(events)])).toEqual([]);
  });

  test("a hymn may steady you", () => {
    const healths = trials(
      400,
      (seed) => strike("#@1#", "brood-nest", weapon("tuning-blade"), seed).crawl.player.health,
    );
    expect(new Set(healths)).toEqual(new Set([12, 14]));
    expect(shareOf(healths.map((health) => health === 14))).toBeWithin(0.28, 0.42);
  });
});

describe("armour", () => {
  function take(pieces, damageType, roll, cause = "blast") {
    const turn = { crawl: crawlOf("#.@#", { using: pieces }), events: [] };
    hurtPlayer(turn, cause, damageType, roll);
    return {
      ...turn.events[0],
      wear: pieces.map((_, index) => turn.crawl.gear.stacks[3 + index].item.wear),
      events: turn.events,
    };
  }

  test("takes its guard off a blow of that kind, and wears by 1", () => {
    expect(take([armour("vac-helmet")], "pierce", 2)).toMatchObject({
      guard: 1,
      dealt: 1,
      wear: [1],
    });
    expect(take([armour("vac-helmet")], "cut", 2)).toMatchObject({ guard: 0, dealt: 2, wear: [0] });
  });

  test("adds up, but always lets 1 through, and only what softened the blow wears", () => {
    const pieces = [armour("flak-vest"), armour("vac-helmet")];
    expect(take(pieces, "pierce", 9)).toMatchObject({ dealt: 5, wear: [1, 1] });
    expect(take(pieces, "pierce", 3)).toMatchObject({ dealt: 1, wear: [1, 0] });
    expect(take(pieces, "pierce", 1)).toMatchObject({ dealt: 1, wear: [0, 0] });
  });

  test("guards 1 less below half, and nothing once worn out, and says so", () => {
    const jacket = (wear) => take([armour("flight-jacket", wear)], "cut", 5);
    expect([15, 16, 29, 30].map((wear) => jacket(wear).guard)).toEqual([2, 1, 1, 0]);
    expect(jacket(15).events[1]).toMatchObject({ type: "armourWore", to: "half" });
    expect(jacket(29).events[1]).toMatchObject({ type: "armourWore", to: "nothing" });
  });

  test("softens turns of burning, and wears for each, but does nothing for bleeding", () => {
    expect(take([armour("welding-mask")], "burn", 2, "flames")).toMatchObject({
      dealt: 1,
      wear: [1],
    });
    expect(take([armour("plate-cuirass")], "cut", 2, "bleeding")).toMatchObject({
      dealt: 2,
      wear: [0],
    });
  });

  test("all wears by 1 at a rust-mite's bite, until it is worn out", () => {
    const pieces = [armour("vac-helmet"), armour("deck-shoes"), armour("flight-jacket", 30)];
    const { wear, events } = take(pieces, "pierce", 2, { kind: "rust-mite" });
    expect(wear).toEqual([1, 1, 30]);
    expect(events).toHaveLength(1);
  });

  test.each([
    [0, false],
    [30, true],
  ])("a flight-jacket with wear %i: claws draw blood is %p", (wear, bleeds) => {
    const crawl = crawlOf("#@1#", {
      cast: ["bilge-hound"],
      using: [armour("flight-jacket", wear)],
    });
    expect(effects(wait(crawl, 3)).includes("bleeding")).toBe(bleeds);
  });
});
