import { describe, expect, test } from "bun:test";
import { ofType } from "../../events.ts";
import { duel, hall, shareOfSeeds, slay, stage, wait } from "./scenes.ts";

const positionOf = ({ x, y }) => [x, y];

/** How far a creature gets down a long hall in four turns. */
function paceOf(glyph, ...marks) {
  const v = hall(`@${".".repeat(20)}${glyph}`);
  const creature = v.creature(glyph);
  creature.marks.push(...marks);
  wait(v, 4);
  return 22 - creature.x;
}

/** The share of turns on which a creature beside the hero attacks, if it is always put back there. */
function attackRate(glyph, mark) {
  const v = stage(["------", "|....|", `|@${glyph}..|`, "|....|", "------"]);
  const creature = v.creature(glyph);
  return shareOfSeeds(600, () => {
    Object.assign(creature, { x: 2, y: 2, marks: mark ? [mark] : [] });
    return ofType(v.rest(), "attacked").length > 0;
  });
}

describe("a chaser", () => {
  test("takes the step that ends nearest, and tells nothing of it", () => {
    const v = stage(["-------", "|@....|", "|.....|", "|....H|", "-------"]);
    expect(v.rest()).toEqual([{ type: "rested" }]);
    expect(positionOf(v.creature("H"))).toEqual([4, 2]);
  });

  test("goes round another on either side, by chance", () => {
    const north = shareOfSeeds(60, (seed) => {
      const v = stage(["------", "|....|", "|@.FH|", "|....|", "------"], { seed });
      v.rest();
      expect(v.creature("H").x).toBe(3);
      return v.creature("H").y === 1;
    });
    expect(north).toBeWithin(0.3, 0.7);
  });

  test("leaves by the exit that leads to the hero, however roundabout", () => {
    const v = stage([
      "-----    -----  ",
      "|@..|  ##+.H.+##",
      "--+--    ----- #",
      "  ##############",
    ]);
    expect(ofType(wait(v, 22), "attacked").length).toBeGreaterThan(0);
  });

  test("is stopped by a secret door, and waits as near as it can get", () => {
    const v = stage(["-----  -----", "|@..+##$..H|", "-----  -----"]);
    wait(v, 10);
    expect(positionOf(v.creature("H"))).toEqual([8, 1]);
  });

  test("can't strike round a doorway's corner", () => {
    const v = stage(["-----", "|.H.|", "|...@", "-----"]);
    Object.assign(v.creature("H"), { x: 3, y: 1 });
    expect(ofType(v.rest(), "attacked")).toEqual([]);
    expect(ofType(v.rest(), "attacked")).toHaveLength(1);
  });

  test("waits its turn in a passage", () => {
    const v = stage(["@HZ##"]);
    expect(
      ofType(wait(v, 5), "attacked")
        .map(({ who }) => who.glyph)
        .join(""),
    ).toBe("HHHHH");
    expect(v.creature("Z").x).toBe(2);
  });

  test("neither enters nor strikes a cell with a scroll of scare monster", () => {
    const v = hall("@?..H", { things: { "?": "scroll/scare monster" } });
    wait(v, 5);
    expect(v.creature("H").x).toBe(3);
    expect(ofType([...v.step("east", { leaves: true }), ...wait(v, 5)], "attacked")).toEqual([]);
  });
});

describe("pace", () => {
  test.each([
    [4, "H", []],
    [8, "H", ["hasted"]],
    [2, "H", ["slowed"]],
    [0, "H", ["held"]],
    [8, "K", []],
    [16, "K", ["hasted"]],
    [8, "K", ["cancelled"]],
    [0, "F", []],
    [0, "F", ["confused", "cancelled"]],
  ])("is %i cells in four turns for %s %j", (cells, glyph, marks) => {
    expect(paceOf(glyph, ...marks)).toBe(cells);
  });

  test("gives a flier no second blow, and none on arriving", () => {
    const v = hall("@..K");
    expect(ofType(v.rest(), "attacked")).toEqual([]);
    expect(ofType(v.rest(), "attacked")).toHaveLength(1);
  });

  test("gives the hasted two rounds", () => {
    const v = duel("H");
    v.creature("H").marks.push("hasted");
    expect(ofType(v.rest(), "attacked")).toHaveLength(2);
  });

  test("comes back to a held creature that is struck", () => {
    const v = duel("H");
    Object.assign(v.creature("H"), { health: 500, marks: ["held"] });
    expect(ofType(wait(v, 5), "attacked")).toEqual([]);
    expect(ofType(v.step("east"), "attacked")).toHaveLength(1);
  });
});

describe("random moves, of which one in eight finds the hero,", () => {
  test("are one in five of a phantom's", () => expect(attackRate("P")).toBeWithin(0.78, 0.87));
  test("are half of a bat's", () => expect(attackRate("B")).toBeWithin(0.5, 0.62));
  test("are four in five of the confused", () => {
    expect(attackRate("H", "confused")).toBeWithin(0.25, 0.35);
  });

  test("end as confusion wears off, on one in twenty", () => {
    const v = hall("@.F");
    const recoveries = shareOfSeeds(2000, () => {
      v.creature("F").marks = ["confused"];
      return ofType(v.rest(), "recovered").length > 0 && v.creature("F").marks.length === 0;
    });
    expect(recoveries).toBeWithin(0.028, 0.052);
  });
});

test.each([
  ["A", 2],
  ["B", 1],
  ["C", 3],
  ["D", 3],
  ["E", 1],
  ["F", 1],
  ["G", 2],
  ["H", 1],
  ["I", 1],
  ["J", 2],
  ["K", 1],
  ["L", 1],
  ["M", 3],
  ["N", 1],
  ["O", 1],
  ["P", 1],
  ["Q", 2],
  ["R", 1],
  ["S", 1],
  ["T", 3],
  ["U", 3],
  ["V", 1],
  ["W", 1],
  ["X", 1],
  ["Y", 2],
  ["Z", 1],
])("%s comes to blows, %i to a round, and can be killed", (glyph, attacks) => {
  const v = hall(`@${glyph}`, { bare: true });
  Object.assign(v.creature(glyph), { accuracy: -100, marks: ["spent"] });
  const rounds = Array.from({ length: 12 }, () => ofType(v.rest(), "attacked").length);
  expect(Math.max(...rounds)).toBe(attacks);
  expect(ofType(slay(v, glyph), "killed")).toMatchObject([{ who: { glyph } }]);
});
