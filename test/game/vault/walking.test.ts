import { describe, expect, test } from "bun:test";
import { addCondition } from "../../../src/game/vault/hero/conditions.ts";
import { teleportHero } from "../../../src/game/vault/transport.ts";
import { isInView } from "../../../src/game/vault/view.ts";
import { ofType } from "../events.ts";
import { refusal, shareOf, vault } from "./fixture.ts";

const TWO_ROOMS = [
  "-------     -----",
  "|....!|   ##+..%|",
  "|...@.+#### |.J.|",
  "|.....|     -----",
  "-------",
];
const HALL = ["-".repeat(14), "|@...........|", "|............|", "-".repeat(14)];
const things = { "!": "potion/healing" };

describe("a step", () => {
  test("goes any of eight ways, and takes a turn", () => {
    const v = vault(TWO_ROOMS);
    const [moved] = v.step("southWest");
    expect(moved).toEqual({ type: "moved", from: { x: 4, y: 2 }, to: { x: 3, y: 3 } });
    expect(v.view.turn).toBe(1);
  });

  test("into a wall, or of no known way, is refused and changes nothing", () => {
    const v = vault(HALL);
    const before = structuredClone(v.state);
    expect(v.step("north")).toEqual(refusal("wall"));
    expect(v.play({ type: "step", step: { x: 2, y: 0 } })).toEqual(refusal("notEightWays"));
    expect(v.state).toEqual(before);
  });

  test("can't cut through a doorway or round a corner, nor can a blow", () => {
    expect(vault(["----", "|@.|", "--+-"]).step("southEast")).toEqual(refusal("corner"));
    expect(vault(["@#", " #"]).step("southEast")).toEqual(refusal("corner"));
    expect(vault(["@#", " J"]).step("southEast")).toEqual(refusal("corner"));
  });

  test("cuts corners in a pack that frees the diagonals", () => {
    const tweak = (pack) => Object.assign(pack.rules, { diagonals: "free" });
    expect(vault(["@#", " #"], { tweak }).step("southEast")[0].type).toBe("moved");
  });

  test("of the confused goes astray four times in five", () => {
    const v = vault(HALL);
    v.hero.conditions.confused = 10_000;
    const goesEast = () => {
      Object.assign(v.hero, { x: 5, y: 1 });
      v.step("east");
      return v.hero.x === 6 && v.hero.y === 1;
    };
    expect(shareOf(600, goesEast)).toBeCloseTo(1 / 5 + 4 / 5 / 8, 1);
  });

  test("of the snared fails, and only steps wear the snare off", () => {
    const v = vault(HALL);
    v.act((turn) => addCondition(turn, "snared", 3));
    v.rest(5);
    const steps = [1, 2, 3, 4].map(() => v.step("east")[0].type);
    expect(steps).toEqual(["struggled", "struggled", "struggled", "moved"]);
  });

  test("of one who is held can only be a blow at the holder, until a teleport", () => {
    const v = vault(["-------", "|.@J..|", "-------"]);
    v.hero.heldBy = v.creature("J").id;
    expect(v.step("west")).toEqual(refusal("held"));
    expect(v.view.hero.isHeld).toBe(true);
    v.act(teleportHero);
    expect(v.hero.heldBy).toBeNull();
  });

  test("on to a trap uncovers it, unless you levitate", () => {
    const drawing = ["-----", "|@^.|", "-----"];
    const [walker, floater] = [vault(drawing), vault(drawing)];
    floater.hero.conditions.levitating = 9;
    expect(walker.view.traps).toEqual([]);
    for (const v of [walker, floater]) v.step("east");
    expect(walker.view.traps).toMatchObject([{ x: 2, y: 1, name: "bear trap", glyph: "^" }]);
    expect(floater.view.traps).toEqual([]);
  });
});

test("a teleport finds floor on a level without rooms", () => {
  expect(vault(["@##."]).act(teleportHero)).toMatchObject([{ to: { x: 3, y: 0 } }]);
});

describe("sight", () => {
  test("takes in all of a lit room, and nothing beyond", () => {
    const { view } = vault(TWO_ROOMS, { things });
    expect(view.rows[2]).toBe("|.....+??????????");
    expect(view.things).toMatchObject([{ x: 5, y: 1, glyph: "!" }]);
    expect([view.creatures, view.stairs]).toEqual([[], []]);
  });

  test("reaches one cell in the dark", () => {
    const { view } = vault(HALL, { dark: true });
    expect(view.rows.map((row) => row.slice(0, 4))).toEqual(["---?", "|..?", "|..?", "????"]);
  });

  test("opens on a room from its doorway, and what is left behind is remembered", () => {
    const v = vault(TWO_ROOMS, { things });
    v.step("east", { times: 6 });
    v.step("north");
    v.step("east", { times: 2 });
    expect(v.view.creatures).toMatchObject([{ name: "jabberwock", glyph: "J" }]);
    expect(v.view.stairs).toMatchObject([{ x: 15, y: 1, glyph: "%" }]);
    v.floor.things = [];
    v.rest();
    expect(v.view.things).toHaveLength(1);
    expect(isInView(v.view, v.view.things[0])).toBe(false);
  });

  test("of the blind shows no creature, and names none", () => {
    const v = vault(["-----", "|@I.|", "-----"]);
    v.hero.conditions.blind = 9;
    expect(v.view.creatures).toEqual([]);
    expect(ofType(v.step("east"), "struck")[0].who).toBeNull();
  });

  test("misses the invisible, without a ring or a potion, though magic senses them", () => {
    const drawing = ["------", "|@..P|", "------"];
    const [ringed, keen, sensing] = [vault(drawing), vault(drawing), vault(drawing)];
    expect(ringed.view.creatures).toEqual([]);
    ringed.give("ring/see invisible", { slot: "left" });
    keen.hero.conditions.seeingInvisible = 9;
    sensing.hero.conditions.sensingCreatures = 9;
    const sensed = [ringed, keen, sensing].map((v) => v.view.creatures[0].isSensed);
    expect(sensed).toEqual([false, false, true]);
  });

  test("of one who hallucinates changes by the turn, and gives no facts", () => {
    const v = vault(["-------", "|@.!.J|", "-------"], { things });
    v.hero.conditions.hallucinating = 99;
    const views = Array.from({ length: 12 }, () => v.rest() && v.view);
    expect(new Set(views.map((view) => view.creatures[0].name)).size).toBeGreaterThan(4);
    expect(new Set(views.map((view) => view.things[0].glyph)).size).toBeGreaterThan(2);
    expect(v.view.creatures[0].facts).toBeNull();
    expect(v.view).toEqual(v.view);
  });
});

describe("searching", () => {
  const SECRETS = ["-----", "|^.@$##", "-----"];

  test("turns a wall that was secret into a door", () => {
    const v = vault(SECRETS);
    expect(v.step("east")).toEqual(refusal("wall"));
    expect(v.view.rows[1]).toBe("|...|??");
    expect(v.play({ type: "search", times: 99 }).at(-1)).toMatchObject({ what: "doorway" });
    expect(v.view.rows[1]).toBe("|...+??");
    expect(v.floor.traps[0].isFound).toBe(false);
  });

  test.each([
    ["a door", SECRETS, {}, 5],
    ["a passage", ["@&#"], {}, 3],
    ["a trap", ["----", "|@^|", "----"], {}, 2],
    ["a trap, blind,", ["----", "|@^|", "----"], { blind: 9 }, 4],
    ["a passage, hallucinating,", ["@&#"], { hallucinating: 9 }, 6],
  ])("finds %s at its own rate", (_, drawing, conditions, oneIn) => {
    const v = vault(drawing);
    const hidden = structuredClone(v.floor);
    const finds = () => {
      v.state.floor = structuredClone(hidden);
      v.hero.conditions = { ...conditions };
      return ofType(v.play({ type: "search" }), "found").length > 0;
    };
    expect(shareOf(600, finds)).toBeCloseTo(1 / oneIn, 1);
  });
});

describe("a repeat", () => {
  test("runs to its count, and never past 255", () => {
    const v = vault(HALL);
    expect(v.rest(7)).toHaveLength(7);
    expect(v.rest(1000)).toHaveLength(255);
  });

  test("stops quietly at a wall", () => {
    expect(vault(HALL).step("east", { times: 50 })).toHaveLength(11);
  });

  test("stops at any news, or when a creature comes in sight", () => {
    const hungry = vault(HALL);
    hungry.hero.food = 304;
    hungry.rest(50);
    expect(hungry.view.turn).toBe(5);
    const v = vault(["@####J"]);
    v.step("east", { times: 50 });
    expect([v.hero.x, v.view.turn]).toEqual([4, 4]);
  });
});
