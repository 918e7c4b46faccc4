/** Trips under the rules that the doom pack doesn't pick. */
import { describe, expect, test } from "bun:test";
import { DIRECTIONS, pointOf } from "../../../../src/core/geometry.ts";
import { explore } from "../../../../src/game/vault/trips/explore.ts";
import { fight } from "../../../../src/game/vault/trips/fighting.ts";
import { Notes } from "../../../../src/game/vault/trips/notes.ts";
import { run, runToInterest } from "../../../../src/game/vault/trips/running.ts";
import { goTo, goToStairs, stairsFor } from "../../../../src/game/vault/trips/travel.ts";
import { ofType } from "../../events.ts";
import { vault } from "../fixture.ts";
import { take } from "./taking.ts";

const { east } = DIRECTIONS;
const RULES = {
  sight: "lines",
  doors: "hinged",
  diagonals: "free",
  pickup: "explicit",
  levels: "kept",
  climbing: "free",
};
const THINGS = { "!": "potion/poison", g: "gold/gold" };
const cave = (drawing, options) => vault(drawing, { rules: RULES, things: THINGS, ...options });
const corridor = (row, options) =>
  cave(["*".repeat(row.length), row, "*".repeat(row.length)], options);

describe("doors", () => {
  test("exploring opens them, and searches no cave wall", () => {
    const v = corridor("*@.=..=..>.*");
    const { reason, events } = take(v, explore, new Notes());
    expect([reason, ofType(events, "doorOpened").length, ofType(events, "searched")]).toEqual([
      "explored",
      2,
      [],
    ]);
    expect(v.view.stairs).toHaveLength(1);
  });

  test("going to one opens it and steps in; a run stops short of it, and then in it", () => {
    expect(take(corridor("*@.=..*"), goTo, { x: 3, y: 1 })).toMatchObject({
      reason: "arrived",
      x: 3,
    });
    const v = corridor("*@.=..*");
    expect(take(v, run, east).x).toBe(2);
    v.step("east");
    expect(take(v, run, east).x).toBe(3);
  });

  test("what is behind one stops the trip before the step through", () => {
    expect(take(corridor("*@.=..Z*"), explore, new Notes())).toMatchObject({
      reason: "interrupted",
      x: 2,
    });
  });
});

describe("lava and water", () => {
  test.each(["~", "w"])("trips go round %s, and never in", (pool) => {
    const v = cave(["*******", `*@.${pool}..*`, `*..${pool}..*`, "*.....*", "*******"]);
    expect(take(v, run, east).x).toBe(2);
    expect(take(v, goTo, { x: 3, y: 1 }).reason).toBe("noWay");
    const { reason, events } = take(v, goTo, { x: 5, y: 1 });
    expect([reason, ofType(events, "moved").some(({ to }) => to.y === 3)]).toEqual([
      "arrived",
      true,
    ]);
    const cutOff = corridor(`*@.${pool}!>*`);
    expect(take(cutOff, explore, new Notes()).reason).toBe("explored");
    expect(take(cutOff, goToStairs).reason).toBe("noWay");
  });
});

describe("explicit picking up", () => {
  test("exploring takes gold, and stops once on each other thing", () => {
    const [v, notes] = [corridor("*@g.!.!>*"), new Notes()];
    expect(take(v, explore, notes)).toMatchObject({ reason: "interrupted", x: 4 });
    expect(take(v, explore, notes)).toMatchObject({ reason: "interrupted", x: 6 });
    expect(take(v, explore, notes).reason).toBe("explored");
    expect(v.floor.things).toHaveLength(2);
  });

  test("what was left on a kept level stays left on coming back", () => {
    const [v, notes] = [corridor("*<@.!.>*"), new Notes()];
    take(v, explore, notes);
    take(v, goToStairs, notes, "descend");
    for (const type of ["descend", "ascend"]) {
      expect(ofType(v.play({ type }), "arrived")).toHaveLength(1);
      notes.see(v.view);
    }
    expect(take(v, explore, notes)).toMatchObject({ reason: "explored", events: [] });
  });
});

describe("several stairs", () => {
  test("each climb goes to the nearest that leads its way", () => {
    const v = corridor("*<@..>.>*");
    expect(take(v, goToStairs, undefined, "descend").x).toBe(5);
    expect(take(v, goToStairs, undefined, "ascend").x).toBe(1);
    expect(take(v, run, east).x).toBe(5);
  });

  test("a portal serves only when no stair does", () => {
    const portal = { isPortal: true, leadsDown: true, leadsUp: false };
    const down = { ...portal, isPortal: false };
    expect(stairsFor({ stairs: [portal, down] }, "descend")).toEqual([down]);
    expect(stairsFor({ stairs: [portal, down] }, "ascend")).toEqual([portal]);
  });
});

describe("a labyrinth", () => {
  const drawing = ["*********", "*@..*...*", "***.*.***", "***.....*", "*********"];

  test("a run follows its bends, and a careful one stops at a fork", () => {
    expect(take(cave(drawing), run, east)).toMatchObject({ x: 7, y: 3 });
    expect(take(cave(drawing), runToInterest, east)).toMatchObject({ x: 5, y: 3 });
  });

  test("if it can't be mapped, exploring goes only to what is in sight", () => {
    const tweak = (pack) => Object.assign(pack.branches[0], { isMapped: false });
    const [v, notes] = [corridor("*@.!....................>*", { tweak }), new Notes()];
    expect(take(v, explore, notes)).toMatchObject({ reason: "interrupted", x: 3 });
    expect(take(v, explore, notes)).toMatchObject({ reason: "noWay", events: [] });
  });
});

test("sounds stop neither a walk nor a fight", () => {
  const heard = { type: "heard", noise: "steps", direction: "north" };
  const noisy = (v) =>
    Object.create(v, { play: { value: (command) => [...v.play(command), heard] } });
  expect(take(noisy(corridor("*@....*")), run, east).x).toBe(5);
  const v = corridor("*@Z*", { awake: true });
  Object.assign(v.hero, { health: 900, fullHealth: 900 });
  Object.assign(v.creature("Z"), { health: 40, fullHealth: 40 });
  expect(ofType(take(noisy(v), fight, east).events, "killed")).toHaveLength(1);
});

test("one who keeps the peace is walked round, until provoked", () => {
  const tweak = (pack) =>
    Object.assign(
      pack.creatures.find(({ glyph }) => glyph === "Z"),
      { mind: "human", traits: [] },
    );
  const v = cave(["********", "*......*", "*@.Z...*", "*......*", "********"], { tweak });
  Object.assign(v.creature("Z"), { isAwake: true, speed: 1 });
  const { reason, events } = take(v, goTo, { x: 6, y: 2 });
  expect([reason, pointOf(v.hero), ofType(events, "struck")]).toEqual([
    "arrived",
    { x: 6, y: 2 },
    [],
  ]);
  v.creature("Z").marks.push("provoked");
  expect(take(v, explore, new Notes()).reason).toBe("threat");
});
