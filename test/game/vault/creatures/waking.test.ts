import { describe, expect, test } from "bun:test";
import { ofType } from "../../events.ts";
import { hall, shareOfSeeds, stage, wait } from "./scenes.ts";

const SURE = { wakeChance: 1 };

function outside(glyph, options) {
  const drawing = ["  --------", `@#+.....${glyph}|`, "  |...*..|", "  --------"];
  return stage(drawing, {
    awake: false,
    things: { "*": { kind: "gold/gold", count: 9 } },
    ...options,
  });
}

const enter = (v) => [...v.step("east"), ...v.step("east")];

describe("a mean creature", () => {
  test("wakes two times in three as the hero comes in", () => {
    const woken = shareOfSeeds(200, (seed) => ofType(enter(outside("H", { seed })), "woke").length);
    expect(woken).toBeWithin(0.58, 0.75);
  });

  test("sleeps on while the hero stays inside, and may wake as the hero leaves", () => {
    const v = outside("H", { figures: { wakeChance: 0 } });
    enter(v);
    v.pack.figures.wakeChance = 1;
    wait(v, 10);
    expect(v.creature("H").isAwake).toBe(false);
    v.step("west");
    expect(v.creature("H").isAwake).toBe(true);
  });

  test("wakes beside the hero, who then has the first blow", () => {
    const v = hall("@.H", { awake: false, figures: SURE });
    v.creature("H").isAwake = false;
    expect(v.step("east").map(({ type }) => type)).toEqual(["moved", "woke"]);
    expect(ofType(v.rest(), "attacked")).toHaveLength(1);
  });

  test.each([
    ["stealth", (v) => v.give("ring/stealth", { slot: "left" })],
    ["levitation", (v) => Object.assign(v.hero.conditions, { levitating: 20 })],
    ["being held", (v) => v.creature("H").marks.push("held")],
  ])("stays asleep through %s", (_, arrange) => {
    const v = outside("H", { figures: SURE });
    arrange(v);
    enter(v);
    expect(v.creature("H").isAwake).toBe(false);
  });
});

describe("any other creature", () => {
  test("sleeps until it is struck", () => {
    const v = hall("@Y", { awake: false, figures: SURE });
    v.creature("Y").health = 500;
    expect(ofType(wait(v, 20), "attacked")).toEqual([]);
    expect(ofType(v.step("east"), "attacked")).toHaveLength(2);
  });

  test("is mean if it keeps a treasure room", () => {
    const v = outside("Y", { figures: SURE });
    v.creature("Y").marks.push("mean");
    expect(ofType(enter(v), "woke")).toMatchObject([{ who: { name: "yeti" } }]);
  });
});

describe("a greedy creature", () => {
  test("always wakes, takes its room's gold, and then comes for the hero", () => {
    const v = outside("O", { figures: { wakeChance: 0 } });
    v.give("ring/stealth", { slot: "left" });
    const events = [...enter(v), ...wait(v, 6)];
    expect(ofType(events, "collected")).toMatchObject([
      { who: { name: "orc" }, item: { class: "gold" } },
    ]);
    expect(v.floor.things).toEqual([]);
    expect(v.creature("O").carried).toMatchObject([{ count: 9 }]);
    expect(ofType(events, "attacked").length).toBeGreaterThan(0);
  });

  test("turns on the hero who gets to the gold first", () => {
    const things = { "*": { kind: "gold/gold", count: 9 } };
    const v = hall("@*.....O", { awake: false, things });
    expect(v.creature("O").goal).toEqual({ x: 2, y: 1 });
    v.step("east");
    expect(v.creature("O").goal).toBeNull();
    expect(ofType(wait(v, 6), "attacked").length).toBeGreaterThan(0);
  });
});

describe("a creature that carries things", () => {
  const drawing = ["-----  -------", "|@..|  |..!..|", "|...+##+....N|", "-----  -------"];

  /** It is put in the passage beyond a second door, to walk into the room with the loot. */
  function passingThrough(glyph, thing, seed) {
    const rows = drawing.map((row, y) => (y === 2 ? `${row.slice(0, -2)}.+${glyph}` : row));
    const v = stage(rows, { things: { "!": thing }, seed });
    wait(v, 14);
    return v;
  }

  test("collects loot in another room by its chance of carrying", () => {
    expect(passingThrough("N", "potion/healing").creature("N").carried).toHaveLength(1);
    expect(passingThrough("H", "potion/healing").floor.things).toHaveLength(1);
    const trolls = shareOfSeeds(
      100,
      (seed) => !passingThrough("T", "food/ration", seed).floor.things[0],
    );
    expect(trolls).toBeWithin(0.38, 0.62);
  });

  test.each(["scroll/scare monster", "prize/Amulet of Yendor"])("leaves the %s", (thing) => {
    expect(passingThrough("N", thing).floor.things).toHaveLength(1);
  });

  test("ignores loot in the hero's room", () => {
    const v = hall("@..!...N", { things: { "!": "potion/healing" }, bare: true });
    wait(v, 10);
    expect(v.floor.things).toHaveLength(1);
  });
});

describe("a wanderer", () => {
  const drawing = ["-----  -----", "|@..|  |...|", "|...|  |...|", "-----  -----"];

  function firstWanderer(seed) {
    const v = stage(drawing, { wanderers: true, seed, depth: 10 });
    while (v.floor.creatures.length === 0) v.rest();
    return { turn: v.state.turn, wait: v.state.wandererIn, ...v.floor.creatures[0] };
  }

  test("comes awake and empty-handed to another room, some 90 turns after the last", () => {
    const wanderers = Array.from({ length: 60 }, (_, seed) => firstWanderer(seed));
    for (const { turn, wait, isAwake, carried, x, kind } of wanderers) {
      expect({ isAwake, carried }).toEqual({ isAwake: true, carried: [] });
      expect(x).toBeGreaterThan(7);
      expect(turn).toBeGreaterThan(67);
      expect(wait).toBeWithin(67, 74);
      expect(["ice monster", "leprechaun", "nymph"]).not.toContain(kind);
    }
    expect(wanderers.reduce((sum, { turn }) => sum + turn, 0) / 60).toBeWithin(84, 102);
  });

  test("never comes to a branch that asks for no creatures", () => {
    const none = { count: 0, sides: 0, plus: 0 };
    const tweak = ({ branches }) => Object.assign(branches[0], { creatureCount: none });
    const v = stage(drawing, { wanderers: true, tweak });
    v.rest(255);
    expect([v.state.turn, v.floor.creatures]).toEqual([255, []]);
  });
});
