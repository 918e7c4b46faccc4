import { expect, test } from "bun:test";
import { ofType } from "../events.ts";
import { atDepth, Dig, holding, VETERAN } from "./fixture.ts";

const meals = (events) => ofType(events, "demonAte").map(({ meal }) => meal);

test("a demon sleeps unseen, and comes the round after it is seen", () => {
  const dig = new Dig("#\n#@+..1#");
  expect([dig.press("...").length, dig.view.demons]).toEqual([3, []]);
  expect(ofType(dig.press("l"), "woke")).toHaveLength(1);
  expect([dig.row(1), dig.view.demons[0].alertness]).toEqual(["#@'..1#", "waking"]);
  dig.press(".");
  expect(dig.row(1)).toBe("#@'.1.#");
});

test("only from level 6 do they strike across a corner", () => {
  const firstDeed = (level) => new Dig(`#\n#@.#\n#.${level}#`, VETERAN).press(".")[1].type;
  expect([5, 6].map(firstDeed)).toEqual(["demonMoved", "wounded"]);
});

test("they go round each other to reach you", () => {
  const dig = new Dig("#\n#@11#\n#...#", VETERAN);
  dig.press("...");
  expect(ofType(dig.press("."), "wounded")).toHaveLength(2);
});

test("a kill drops a mushroom more than its level, on bare floor or into your hand", () => {
  const strong = { ...VETERAN, ...holding("sword", 5) };
  const open = new Dig("#\n#...#\n#@2.#\n#...#", strong);
  expect(ofType(open.press("l"), "dropped")[0].cells).toHaveLength(3);
  const cramped = new Dig("#\n##!##\n#@5>#\n##.##", strong);
  cramped.press("l");
  expect([cramped.row(1), cramped.row(2), cramped.row(3)].join("")).toMatch(/!.*@\.>.*\*/);
  expect(cramped.hero.mushrooms).toBe(1);
});

test("a demon makes for the nearer of you and a mushroom, and the mushroom in a tie", () => {
  const after = (row) => {
    const dig = new Dig(`#\n${row}`);
    dig.press(".");
    return dig.row(1);
  };
  expect(after("#@.1.*#")).toBe("#@..1*#");
  expect(after("#@.1..*#")).toBe("#@1...*#");
});

test("a mushroom heals the hurt", () => {
  const dig = new Dig("#\n#@3*#");
  expect(meals(dig.press("l"))).toEqual(["healed"]);
  expect(dig.view.demons).toMatchObject([{ level: 3, health: 13 }]);
});

test("it grows the whole, as far as the depth allows", () => {
  const dig = atDepth(2, "#\n#@...1***#");
  expect(meals(dig.press("..."))).toEqual(["grew", "grew", "nothing"]);
  expect(dig.view.demons).toMatchObject([{ level: 3, health: 13 }]);
});

test("from level 4 it calls another, and the boss a ring of them", () => {
  const called = (code) => {
    const events = new Dig(`#\n#......#\n#@..${code}*.#\n#......#`).press(".");
    return ofType(events, "summoned").length;
  };
  expect(["3", "4", "E"].map(called)).toEqual([0, 1, 8]);
});

test("a floor's answers to those calls run out", () => {
  const dig = new Dig("#\n#@..4*.#");
  dig.state.visits[""].summoned = 20;
  expect(meals(dig.press("."))).toEqual(["nothing"]);
});

test("the boss is awake unseen, opens no door, and allows no rest", () => {
  const dig = new Dig("#\n#@+..E#", { health: 5, mushrooms: 5 });
  expect(dig.press("...r").slice(3)).toEqual([{ type: "refused", reason: "demonAwake" }]);
  expect(dig.view.demons).toEqual([]);
});

test("one that has no way to you goes back to sleep once you are out of sight", () => {
  const dig = new Dig("#\n#@>1#\n#.###\n#.###", { health: 5, mushrooms: 5 });
  expect(dig.press(".r").at(-1).reason).toBe("demonAwake");
  expect(ofType(dig.press("jjr"), "rested")).toHaveLength(1);
});
