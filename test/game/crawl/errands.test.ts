import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { stepsBetween } from "../../../src/core/geometry.ts";
import { destinationsInWreck } from "../../../src/game/crawl/destinations.ts";
import { plant } from "../../../src/game/crawl/planting.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { itsProspect } from "../../../src/game/crawl/prospects.ts";
import { reboard, remainsOf } from "../../../src/game/crawl/remains.ts";
import { stragglers } from "../../../src/game/crawl/survivors.ts";
import { explore } from "../../../src/game/crawl/trips.ts";
import { kindAt, setTile } from "../../../src/world/derelict/deck.ts";
import { ofType } from "../events.ts";
import { crawlOf, fireAt, go, shareOf, trials, wait } from "./fixture.ts";

const CUP = { category: "keepsake", kind: "relic", title: "the Cup", tag: "cup" };
const KEEPSAKE = { type: "keepsake", tag: "cup", item: CUP, isHidden: false };
const QUARRY = { type: "quarry", tag: "gnash", kind: "rust-mite", name: "Gnash" };
const SURVIVOR = { type: "survivor", tag: "ila", name: "Ila", people: "qaari" };

const HALLS = `
  ######################
  #.....#........#.....#
  0@....+........+.....#
  #.....#........#.....#
  ##########$###########
  #........q...........#
  ######################`;

function travel(crawl, trip) {
  const events = [];
  let next = trip.next();
  while (!next.done) {
    const happened = play(crawl, next.value);
    events.push(...happened);
    next = trip.next(happened);
  }
  return { events, reason: next.value.reason };
}

function exploreAll(crawl) {
  for (let trips = 0; trips < 20; trips++) {
    if (travel(crawl, explore(crawl)).reason === "explored") return;
  }
  throw new Error("exploring never ends");
}

function withSurvivor(picture, at, options) {
  const crawl = crawlOf(picture, options);
  const state = { health: 16, bearing: "following", spoke: 0 };
  crawl.survivors.push({ tag: "ila", name: "Ila", people: "qaari", ...at, ...state });
  return crawl;
}

describe("plants", () => {
  test("go deep in, apart, and once only", () => {
    const crawl = crawlOf(HALLS);
    plant(crawl, [KEEPSAKE, QUARRY, SURVIVOR]);
    const back = reboard(remainsOf(crawl), crawl);
    plant(back, [KEEPSAKE, QUARRY, SURVIVOR]);
    const cells = [...back.piles, ...back.monsters, ...back.survivors];
    expect(new Set(cells.map(({ x, y }) => `${x},${y}`)).size).toBe(3);
    expect(cells.map(({ x, y }) => x > 15 && y < 4)).toEqual([true, true, true]);
    expect(back.purposes.map(({ name }) => name)).toEqual(["the Cup", "Gnash", "Ila"]);
    expect(back.monsters[0].health).toBe(crawl.monsters[0].health);
  });

  test("a hidden keepsake lies on a secret room's dais, and exploring fetches it, room or no room", () => {
    const crawl = crawlOf(HALLS);
    plant(crawl, [{ ...KEEPSAKE, isHidden: true }]);
    expect(crawl.piles).toMatchObject([{ x: 9, y: 5 }]);
    crawl.gear.limitGrams = 1;
    exploreAll(crawl);
    expect(crawl.gear.stacks.at(-1).item).toEqual(CUP);
  });

  test("a quarry is hardier, goes by its name, and stays down", () => {
    const crawl = crawlOf("######\n0@...#\n######");
    plant(crawl, [{ ...QUARRY, kind: "dead-cantor" }]);
    const [quarry] = crawl.monsters;
    const { health, attack } = MONSTERS["dead-cantor"];
    expect(quarry.health).toBeGreaterThan(health + 8);
    expect(itsProspect(crawl, quarry).roll.max).toBe(attack.damage.max + 1);
    expect(destinationsInWreck(crawl).map(({ kind }) => kind)).toContain("quarry");
    Object.assign(quarry, { health: 1, bleeding: 1 });
    const events = wait(crawl);
    expect(ofType(events, "did").at(-1)).toMatchObject({
      deed: "dies",
      monster: { name: "Gnash" },
    });
    expect(crawl.fates).toEqual([{ tag: "gnash", fate: "slain" }]);
  });
});

describe("a survivor", () => {
  test("is found by exploring, keeps up through doors, and comes out with you", () => {
    const crawl = crawlOf(HALLS);
    plant(crawl, [SURVIVOR]);
    exploreAll(crawl);
    expect(stepsBetween(crawl.survivors[0], crawl.player)).toBe(1);
    Object.assign(crawl.player, { x: 1, y: 2 });
    expect(stragglers(crawl)).toHaveLength(1);
    wait(crawl, 12);
    go(crawl, "west");
    expect(crawl).toMatchObject({ survivors: [], fates: [{ tag: "ila", fate: "rescued" }] });
  });

  test("who is too far off stays behind, and hides again", () => {
    const crawl = withSurvivor(HALLS, { x: 12, y: 2 });
    go(crawl, "west");
    expect(crawl.fates).toEqual([]);
    expect(remainsOf(crawl).survivors).toMatchObject([{ x: 12, bearing: "hiding" }]);
  });

  test("changes places with you", () => {
    const crawl = withSurvivor("#####\n0@..#\n#####", { x: 2, y: 1 });
    go(crawl, "east");
    expect([crawl.player.x, crawl.survivors[0].x]).toEqual([2, 1]);
  });

  test("gets behind you when something comes", () => {
    const room = "#########\n#.......#\n0..@...1#\n#.......#\n#########";
    const crawl = withSurvivor(room, { x: 4, y: 1 }, { cast: ["rust-mite"] });
    wait(crawl, 3);
    expect(crawl.survivors[0]).toMatchObject({ x: 1, bearing: "cowering", health: 16 });
  });

  test("ducks your shots, and can be killed by a monster", () => {
    const crawl = withSurvivor("######\n0@.1.#\n######", { x: 2, y: 1 }, { cast: ["rust-mite"] });
    crawl.monsters[0].health = 500;
    const events = fireAt(crawl, crawl.monsters[0]);
    expect(ofType(events, "hit")).toHaveLength(1);
    events.push(...wait(crawl, 30));
    expect(ofType(events, "survivorSpoke").map(({ prompt }) => prompt)).toContain("failing");
    expect(crawl).toMatchObject({ survivors: [], fates: [{ tag: "ila", fate: "died" }] });
  });
});

describe("a secret door", () => {
  const PASSAGE = "##########\n0@.......#\n#######$##\n#........#\n##########";
  const isFound = (crawl) => kindAt(crawl.wreck.deck, 7, 2) === "door";

  test("is told by a draught, which is somewhere to go", () => {
    const crawl = crawlOf(PASSAGE);
    expect(ofType(go(crawl, "east", "east", "east", "east"), "draughtFelt")).toHaveLength(1);
    expect(destinationsInWreck(crawl).at(-1)).toMatchObject({
      kind: "draught",
      at: { x: 7, y: 1 },
    });
  });

  test.each([
    ["searching near it", 6, { type: "search" }, 0.6],
    ["searching far off", 4, { type: "search" }, 0],
    ["passing it", 6, { type: "step", step: { x: 1, y: 0 } }, 0.15],
  ])("is found by %s as often as it should be", (_, x, command, chance) => {
    const crawl = crawlOf(PASSAGE);
    const found = trials(500, () => {
      setTile(crawl.wreck.deck, 7, 2, "secret-door");
      crawl.player.x = x;
      play(crawl, command);
      return isFound(crawl);
    });
    expect(Math.abs(shareOf(found) - chance)).toBeLessThan(0.06);
  });
});
