import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { inheritanceFrom } from "../../../src/game/mines/heirs.ts";
import { explore, goTo, run } from "../../../src/game/mines/trips.ts";
import { ofType } from "../events.ts";
import { Dig } from "./fixture.ts";

const FORK = { "": "#\n#>.<.>#", 0: "#\n#<.+.!#", 1: "#\n#<*+..2#" };

test.each([
  ["k", {}, "wall"],
  ["d", {}, "unhurt"],
  ["d", { health: 1, potions: 0 }, "noPotion"],
  ["r", { mushrooms: 1 }, "unhurt"],
  ["e", { health: 1 }, "noMushroom"],
  ["r", { health: 1, mushrooms: 1 }, "demonAwake"],
  ["1", {}, "alreadyWielded"],
  ["2", {}, "noSuchWeapon"],
])("%s with %j is refused (%s), and changes nothing", (key, hero, reason) => {
  const dig = new Dig("#\n#@1#", hero);
  const before = structuredClone(dig.state);
  expect(dig.press(key)).toEqual([{ type: "refused", reason }]);
  expect(dig.state).toEqual(before);
});

test("you move only four ways", () => {
  const { game, state } = new Dig("#\n#@.#\n#..#");
  expect(game.play(state, { type: "step", step: DIRECTIONS.southEast })[0].type).toBe("refused");
});

test("you pick up what you tread on, but only a better weapon; wielding takes a round", () => {
  const dig = new Dig("#\n#@!*P//#");
  expect(ofType(dig.press("lllll2"), "passedOver")).toHaveLength(1);
  expect(dig.hero).toMatchObject({ potions: 2, mushrooms: 1, wielded: "axe" });
  expect(dig.hero.weapons).toEqual({ sword: 1, axe: 0 });
  expect([dig.view.round, dig.view.weapons.length]).toEqual([6, 1]);
});

test("a potion heals all; a mushroom heals 1 for a round, and the command takes another", () => {
  const after = (key, mushrooms) => {
    const dig = new Dig("#\n#@#", { health: 4, mushrooms });
    dig.press(key);
    return [dig.hero.health, dig.hero.mushrooms, dig.view.round];
  };
  expect(after("d", 9)).toEqual([10, 9, 1]);
  expect(after("e", 9)).toEqual([5, 8, 2]);
  expect(after("r", 9)).toEqual([10, 3, 7]);
  expect(after("r", 2)).toEqual([6, 0, 3]);
});

describe("stairs", () => {
  test("work on entry, each to its own floor, and the first floor has no exit", () => {
    const dig = new Dig(FORK);
    const paths = ofType(dig.press("hhlh" + "llll" + "lh"), "tookStairs").map(({ path }) => path);
    expect(paths).toEqual(["0", "", "1", ""]);
    expect(dig.row(1)).toBe("#>.<.@#");
    expect(ofType(dig.press("hh"), "noExit")).toHaveLength(1);
  });

  test("leave a floor as it was", () => {
    const dig = new Dig(FORK);
    dig.press("ll" + "llh");
    expect(dig.view.path).toBe("");
    dig.press(".....hl");
    expect(dig.row(1)).toBe("#@.'.2.#");
  });
});

describe("heirs", () => {
  const ancestor = new Dig(FORK);
  ancestor.press("hhll");
  const maps = inheritanceFrom(ancestor.state);

  test("know the floors, but not what is on them", () => {
    const heir = new Dig(FORK, {}, { maps, attempt: 2 });
    expect(heir.view.stairs.map(({ trodden }) => trodden)).toEqual(["ancestor", "nobody"]);
    heir.press("hh");
    expect(heir.row(1)).toBe("#@.+,,#");
    expect(heir.travel(explore)).toEqual({ reason: "explored" });
    expect(heir.hero.potions).toBe(2);
  });

  test("pass on all that the line has seen", () => {
    const cousin = new Dig(FORK);
    cousin.press("hhlh" + "llll");
    const merged = inheritanceFrom(cousin.state, maps);
    expect([Object.keys(merged).sort(), merged[0]]).toEqual([["", "0", "1"], maps[0]]);
    expect(inheritanceFrom(new Dig(FORK, {}, { maps: merged }).state)).toEqual(merged);
  });
});

describe("trips", () => {
  test("exploring gathers things and goes round stairs", () => {
    const dig = new Dig("#\n#@>*+!#\n#...###");
    expect(dig.travel(explore)).toEqual({ reason: "explored" });
    expect(dig.view).toMatchObject({ path: "", hero: { potions: 2, mushrooms: 1 } });
  });

  test("they stop when something wakes, and then go a step at most", () => {
    const dig = new Dig("#\n#@.+....2#");
    expect(dig.travel(explore)).toEqual({ reason: "interrupted" });
    expect(dig.travel(explore)).toEqual({ reason: "threat", name: "imp" });
    expect(dig.travel((look) => goTo(look, { x: 6, y: 1 }))).toEqual({
      reason: "wary",
      name: "imp",
    });
    expect(dig.hero.x).toBe(3);
  });

  test("going to a stair takes it, even from on top of it", () => {
    const dig = new Dig(FORK);
    dig.travel((look) => goTo(look, { x: 1, y: 1 }));
    expect(dig.view.path).toBe("0");
    dig.travel((look) => goTo(look, dig.hero));
    expect(dig.view.path).toBe("");
    expect(dig.travel((look) => goTo(look, { x: 5, y: 1 }))).toEqual({ reason: "noWay" });
  });

  test("a run stops short of a stair", () => {
    const dig = new Dig("#\n#@....>#");
    dig.travel((look) => run(look, DIRECTIONS.east));
    expect(dig.travel((look) => run(look, DIRECTIONS.east))).toEqual({ reason: "besideExit" });
    expect(dig.row(1)).toBe("#....@>#");
  });
});

test("a mushroom eaten out of sight is still on your chart when you come back", () => {
  const dig = new Dig({ "": "#\n#@.>#", 0: "#\n#<...#\n####.#\n####.#\n####*#" });
  dig.press("lllllhh");
  dig.state.visits[0].mushrooms = [];
  dig.press("hhl");
  expect([dig.view.path, dig.row(4).trim()]).toEqual(["0", "#*#"]);
  dig.press("lll");
  expect(dig.row(4).trim()).toBe("#.#");
});
