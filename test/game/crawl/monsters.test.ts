import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { lampRadius, lookAround, monstersInSight } from "../../../src/game/crawl/vision.ts";
import { ofType } from "../events.ts";
import {
  armour,
  crawlOf,
  deeds,
  effects,
  fireAt,
  go,
  salvage,
  shareOf,
  trials,
  wait,
  weapon,
} from "./fixture.ts";

const facing = (picture, kind, options = {}) => {
  const crawl = crawlOf(picture, { cast: [kind].flat(), ...options });
  return { crawl, monster: crawl.monsters[0] };
};
const SURE = (kind) => ({ using: [weapon(kind, "balanced", "balanced")] });

test("there are at least 14 monsters, no two with the same glyph or the same way of fighting", () => {
  const monsters = Object.values(MONSTERS);
  const ways = monsters.map(({ mind, pace, traits }) => [mind, pace, ...traits].join());
  expect(monsters.length).toBeGreaterThanOrEqual(14);
  expect(new Set(monsters.map((monster) => monster.glyph)).size).toBe(monsters.length);
  expect(new Set(ways).size).toBe(monsters.length);
});

describe("pace", () => {
  test.each([
    ["bilge-hound", 8],
    ["rust-mite", 4],
    ["cargo-loader", 2],
    ["bulkhead-sentry", 0],
  ])("in four turns a %s comes %i cells", (kind, cells) => {
    const { crawl, monster } = facing("#@............1#", kind);
    wait(crawl, 4);
    expect(14 - monster.x).toBe(cells);
  });

  test("a hound is fast on its feet, but strikes once a turn", () => {
    const events = wait(facing("#@.1#", "bilge-hound").crawl);
    const blows = ofType(events, "hurt").filter((hurt) => hurt.cause !== "bleeding");
    expect(blows.length + deeds(events).length).toBe(1);
  });

  test("a crowd spreads out round you", () => {
    const { crawl } = facing("......\n.@.111\n......", "rust-mite");
    wait(crawl, 4);
    expect(crawl.monsters.map((mite) => Math.abs(mite.x - 1) <= 1)).toEqual([true, true, true]);
  });
});

test.each([
  ["bilge-hound", "+", 5],
  ["vac-husk", "+", 2],
  ["vac-husk", "#", 5],
  ["choir-wraith", "#", 2],
])("a %s behind %s ends in column %i", (kind, barrier, column) => {
  const { crawl, monster } = facing(`#@..${barrier}1#`, kind);
  wait(crawl, 5);
  expect(monster.x).toBe(column);
});

test("a sentry fires three rounds, pauses for two turns, and can be outranged", () => {
  const { crawl } = facing("#@...1#", "bulkhead-sentry");
  expect(trials(6, () => ofType(wait(crawl), "shot").length)).toEqual([1, 1, 1, 0, 0, 1]);
  expect(wait(facing("#@........1#", "bulkhead-sentry").crawl, 5)).toEqual([]);
});

test("a welder sprays from three cells, and you burn for two turns", () => {
  const { crawl, monster } = facing("#@....1#", "welder-drone");
  expect(effects(wait(crawl, 3))).toEqual(["alight"]);
  expect(monster.x).toBe(4);
  crawl.monsters = [];
  expect(wait(crawl, 5)).toMatchObject([{ type: "hurt", cause: "flames" }, { type: "flamesOut" }]);
});

describe("a cargo loader", () => {
  const slam = (picture, options) =>
    trials(200, (seed) => {
      const { crawl } = facing(picture, "cargo-loader", { seed, ...options });
      return { events: wait(crawl), crawl };
    });

  test("often knocks you back a cell, unless you wear mag-boots", () => {
    const isMoved = ({ crawl }) => crawl.player.x === 1;
    expect(shareOf(slam("#.@1#").map(isMoved))).toBeWithin(0.38, 0.58);
    expect(slam("#.@1#", { using: [armour("mag-boots")] }).some(isMoved)).toBe(false);
  });

  test("knocks you into a bulkhead, and you lose a turn", () => {
    const reeling = slam("#@1.#").filter(({ events }) => effects(events).includes("staggered"));
    expect(reeling.length).toBeGreaterThan(70);
    for (const { events, crawl } of reeling) {
      expect(events).toContainEqual({ type: "lostTurn" });
      expect(crawl.turn).toBe(2);
    }
  });
});

describe("a spore-bloat", () => {
  test("swells for a turn, which is time to step away", () => {
    const { crawl } = facing("#..@1#", "spore-bloat");
    expect(deeds(wait(crawl))).toEqual(["swells"]);
    expect(ofType(go(crawl, "west"), "exploded")).toHaveLength(1);
    expect(crawl).toMatchObject({ monsters: [], player: { health: 24 } });
  });

  test("bursts on whoever kills it by hand", () => {
    const { crawl } = facing("#@1#", "spore-bloat", SURE("duelling-foil"));
    expect(ofType(go(crawl, "east"), "hurt")[0].cause.kind).toBe("spore-bloat");
  });
});

test("a hull-leech holds you and heals, until it is knocked off", () => {
  const { crawl, monster } = facing("#.@1..#", "hull-leech", SURE("pry-bar"));
  monster.health = 8;
  expect(deeds(wait(crawl, 3))).toContain("latches");
  expect(monster.health).toBeGreaterThan(8);
  expect(go(crawl, "west")).toEqual([{ type: "refused", reason: "held" }]);
  go(crawl, "east", "west");
  expect(crawl.player.x).toBe(1);
});

test("a brood-nest hatches mites, up to six", () => {
  const { crawl } = facing("#######\n#@#...#\n###.1.#\n###...#\n#######", "brood-nest");
  expect(deeds(wait(crawl, 5))).toEqual(["hatches", "hatches"]);
  wait(crawl, 60);
  expect(crawl.monsters).toHaveLength(7);
});

describe("a ram-beetle", () => {
  const LANE = "########\n#......#\n#.@...1#\n########";

  test("gives warning, then charges for double", () => {
    const { crawl, monster } = facing(LANE, "ram-beetle");
    expect(deeds(wait(crawl))).toEqual(["lowersHorn"]);
    expect(ofType(wait(crawl), "hurt")[0].roll).toBeOneOf([4, 6, 8, 10]);
    expect(monster.x).toBe(3);
  });

  test("sidestepped, staggers itself on the bulkhead", () => {
    const { crawl, monster } = facing(LANE, "ram-beetle");
    wait(crawl);
    expect(effects(go(crawl, "north"))).toEqual(["staggered"]);
    expect([monster.x, crawl.player.health]).toEqual([1, 24]);
  });
});

test("an arc-eel shocks a blow but not a shot", () => {
  expect(
    ofType(go(facing("#@1#", "arc-eel", SURE("cleaver")).crawl, "east"), "zapped"),
  ).toHaveLength(1);
  const { crawl, monster } = facing("#@1#", "arc-eel");
  expect(ofType(fireAt(crawl, monster), "zapped")).toEqual([]);
});

test("a crate-crab passes for salvage, through any noise, until you reach for it", () => {
  const { crawl } = facing("#.@1#", "crate-crab", { asleep: true });
  fireAt(crawl, { x: 0, y: 0 });
  expect(monstersInSight(crawl, lookAround(crawl))).toEqual([]);
  const events = go(crawl, "east");
  expect(deeds(events)[0]).toBe("unmasks");
  expect(ofType(events, "hit")).toEqual([]);
});

test("a claim-jumper fires twice, then backs off to reload", () => {
  const { crawl, monster } = facing("#@.1...#", "claim-jumper");
  expect(ofType(wait(crawl, 4), "shot")).toHaveLength(2);
  expect(monster.x).toBe(4);
});

test("a klaxon winds up, then wakes monsters far out of sight", () => {
  const { crawl } = facing(`#@....1.+${".".repeat(25)}2#`, ["klaxon-drone", "rust-mite"], {
    asleep: true,
  });
  expect(deeds(wait(crawl, 3))).toEqual(["wakes", "windsUp", "howls", "wakes"]);
});

test("a patch-spider mends other machines, and fights when there are none", () => {
  const { crawl, monster } = facing("#@...........1.2#", ["bulkhead-sentry", "patch-spider"]);
  monster.health = 1;
  wait(crawl, 2);
  expect(monster.health).toBe(9);
  expect(ofType(wait(facing("#@..1#", "patch-spider").crawl, 6), "hurt")).not.toEqual([]);
});

test("a magpie drone runs off with your dearest thing, and drops it when killed", () => {
  const { crawl, monster } = facing(
    "#@23.1...#",
    ["magpie-drone", salvage("star-gyro"), salvage("copper-wire")],
    { using: [weapon("coil-rifle")] },
  );
  const [theft] = ofType([...go(crawl, "east", "east"), ...wait(crawl, 2)], "stole");
  expect(theft.stack.item.kind).toBe("star-gyro");
  expect(monster.x).toBeGreaterThan(5);
  fireAt(crawl, monster);
  expect(crawl.piles).toMatchObject([{ x: monster.x, stacks: [{ item: { kind: "star-gyro" } }] }]);
});

test("a riot warden turns shots aside, except while it reels", () => {
  const { crawl, monster } = facing("#@1#", "riot-warden", SURE("pry-bar"));
  expect(deeds(fireAt(crawl, monster))[0]).toBe("deflects");
  go(crawl, "east");
  expect(ofType(fireAt(crawl, monster), "hit")).toHaveLength(1);
});

test.each([
  ["duelling-foil", ["falls", "rises"], 0],
  ["cutting-torch", ["dies"], 1],
  ["tuning-blade", ["dies"], 1],
])("a vac-husk finished with a %s: %p", (kind, expected, kills) => {
  const { crawl, monster } = facing("#@1#", "vac-husk", SURE(kind));
  monster.health = 1;
  expect(deeds([...go(crawl, "east"), ...wait(crawl, 5)])).toEqual(expected);
  expect(crawl.kills).toBe(kills);
});

test("a gloam dims your lamp as it nears", () => {
  const { crawl } = facing("#@........1#", "gloam");
  expect(trials(3, () => wait(crawl) && lampRadius(crawl))).toEqual([15, 4, 4]);
});

test("a dead cantor sings from twelve cells, then must draw breath", () => {
  const { crawl } = facing("#@...........1#", "dead-cantor");
  expect(trials(4, () => ofType(wait(crawl), "hurt").length)).toEqual([1, 0, 0, 1]);
});

test("a stun costs a slow monster a turn, even when it was resting", () => {
  const { crawl, monster } = facing("#@.....1#", "cargo-loader");
  wait(crawl);
  monster.footing = "stunned";
  wait(crawl, 2);
  expect(monster.x).toBe(6);
  wait(crawl);
  expect(monster.x).toBe(5);
});
