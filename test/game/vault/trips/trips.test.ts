import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { explore, hasWallsToTry } from "../../../../src/game/vault/trips/explore.ts";
import { fight } from "../../../../src/game/vault/trips/fighting.ts";
import { Notes } from "../../../../src/game/vault/trips/notes.ts";
import { run, runToInterest } from "../../../../src/game/vault/trips/running.ts";
import { goTo, goToStairs } from "../../../../src/game/vault/trips/travel.ts";
import { ofType } from "../../events.ts";
import { toughen, use } from "../effects/trials.ts";
import { vault } from "../fixture.ts";
import { take } from "./taking.ts";

const { east } = DIRECTIONS;
const sharpEyes = (pack) => Object.assign(pack.figures, { findDoor: 1, findPassage: 1 });

function withTrapsFound(v) {
  for (const trap of v.floor.traps) trap.isFound = true;
  return v;
}

describe("exploring", () => {
  test("charts the level and gathers what lies about, without searching", () => {
    const drawing = ["-----    -----", "|@.!+##  |.%*|", "----- ###+...|", "         -----"];
    const v = vault(drawing, { dark: true, things: { "!": "potion/poison", "*": "gold/gold" } });
    const { reason, events } = take(v, explore, new Notes());
    expect([reason, v.floor.things, v.view.stairs.length]).toEqual(["explored", [], 1]);
    expect([...ofType(events, "searched"), ...ofType(events, "refused")]).toEqual([]);
  });

  test("searches at a dead end, and goes on through what it finds", () => {
    const v = vault(["----      ---", "|@%+##&###$.|", "----      ---"], { tweak: sharpEyes });
    const { events } = take(v, explore, new Notes());
    expect(ofType(events, "found").map(({ what }) => what)).toEqual(["passage", "doorway"]);
    expect(v.view.rows[1]).toEndWith("+.|");
  });

  test("gives a true dead end ten searches, ten more if asked again, and then no more", () => {
    const [v, notes] = [vault(["----   ", "|@%+## ", "----   "]), new Notes()];
    expect(ofType(take(v, explore, notes).events, "searched")).toHaveLength(10);
    expect(ofType(take(v, explore, notes).events, "searched")).toHaveLength(10);
    expect(take(v, explore, notes)).toMatchObject({ reason: "explored", events: [] });
  });

  test("promises walls to try only while asking again would search", () => {
    const [v, notes] = [vault(["----   ", "|@%+## ", "----   "]), new Notes()];
    take(v, explore, notes);
    expect(hasWallsToTry(v.view, notes)).toBe(true);
    take(v, explore, notes);
    expect(hasWallsToTry(v.view, notes)).toBe(false);
  });

  const walledIn = (cell) => [
    "------",
    "|@...|                     -----",
    `|.${cell}..$#####################+..%|`,
    "------                     -----",
  ];

  test("tries first the wall with room behind it, when no stair is known", () => {
    const v = vault(walledIn("."), { tweak: sharpEyes });
    expect(ofType(take(v, explore, new Notes()).events, "searched")).toHaveLength(1);
    expect(v.view.stairs).toHaveLength(1);
  });

  test("with a stair known, tries the walls only when asked again", () => {
    const [v, notes] = [vault(walledIn("%"), { tweak: sharpEyes }), new Notes()];
    expect(take(v, explore, notes)).toMatchObject({ reason: "explored", events: [] });
    expect(ofType(take(v, explore, notes).events, "found")).toHaveLength(1);
  });

  test("tries the walls when it is shut off from the stair that it knows", () => {
    const v = vault(walledIn("."), { tweak: sharpEyes });
    v.floor.chart[2] = `${v.floor.chart[2].slice(0, 30)}%?`;
    expect(v.view.stairs).toHaveLength(1);
    expect(ofType(take(v, explore, new Notes()).events, "found")).toHaveLength(1);
  });

  test("doesn't go back and forth between two sleepers", () => {
    const [v, notes] = [vault(["#C###@###Y#"]), new Notes()];
    const halts = [1, 2, 3, 4].map(() => take(v, explore, notes));
    expect(halts.map(({ x }) => x)).toEqual([8, 2, 2, 2]);
    expect(halts[3]).toMatchObject({ reason: "threat", name: "centaur" });
  });

  test("leaves what the player has dropped", () => {
    const [v, notes] = [vault(["------", "|@..%|", "------"]), new Notes()];
    v.play({ type: "drop", letter: v.give("scroll/scare monster").letter });
    notes.see(v.view);
    v.step("east");
    expect(take(v, explore, notes)).toMatchObject({ reason: "explored", events: [] });
  });

  test("stops when a creature appears, and won't set off with one awake in sight", () => {
    const v = vault(["@#######C"]);
    expect(take(v, explore, new Notes())).toMatchObject({ reason: "interrupted", x: 7 });
    v.creature("C").isAwake = true;
    expect(take(v, explore, new Notes())).toMatchObject({
      reason: "threat",
      name: "centaur",
      events: [],
    });
  });

  test("stops on growing hungry", () => {
    const v = vault(["@##########"]);
    v.hero.food = 302;
    expect(take(v, explore, new Notes())).toMatchObject({ reason: "interrupted", x: 3 });
  });

  test("knows nothing of a hidden trap, stops when it hurts, and won't cross a known one", () => {
    const drawing = ["------   ", "|@.^.+###", "------   "];
    expect(take(vault(drawing), explore, new Notes())).toMatchObject({
      reason: "interrupted",
      x: 3,
    });
    expect(take(withTrapsFound(vault(drawing)), explore, new Notes())).toMatchObject({
      reason: "hazard",
      x: 1,
    });
  });
});

describe("going somewhere", () => {
  const HALL = ["--------", "|@.^.C%|", "|......|", "--------"];

  test("walks round known traps and sleepers", () => {
    const { reason, x, events } = take(withTrapsFound(vault(HALL)), goToStairs);
    expect([reason, x, events.map(({ type }) => type)]).toEqual([
      "arrived",
      6,
      Array(5).fill("moved"),
    ]);
  });

  test("takes one step with a threat in sight, and none while confused beside a trap", () => {
    expect(take(vault(HALL, { awake: true }), goToStairs)).toMatchObject({ reason: "wary", x: 2 });
    const v = withTrapsFound(vault(HALL));
    v.step("east");
    v.hero.conditions.confused = 9;
    expect(take(v, goToStairs)).toMatchObject({ reason: "hazard", events: [] });
  });

  test("has no way to what isn't charted, but crosses the floors that a map leaves out", () => {
    const v = vault(["----  -------", "|@.+##+....%|", "----  -------"]);
    expect(take(v, goToStairs).reason).toBe("noWay");
    expect(take(v, goTo, { x: 9, y: 1 }).reason).toBe("noWay");
    use(v, "scroll/magic mapping");
    expect(take(v, goToStairs)).toMatchObject({ reason: "arrived", x: 11 });
  });
});

describe("running", () => {
  test("goes to the wall, or with ctrl to the first thing of interest", () => {
    for (const [wall, x] of [
      ["----+----", 4],
      ["---------", 7],
    ]) {
      const drawing = [wall, "|@......|", "|.......|", "---------"];
      expect(take(vault(drawing), run, east).x).toBe(7);
      expect(take(vault(drawing), runToInterest, east).x).toBe(x);
    }
  });

  test("follows a passage's bends to a doorway, and with ctrl stops at a fork", () => {
    const drawing = ["@##  #  ---", "  ######+.|", "        ---"];
    expect(take(vault(drawing), run, east)).toMatchObject({ x: 8, y: 1 });
    expect(take(vault(drawing), runToInterest, east)).toMatchObject({ x: 5, y: 1 });
  });

  test("goes round a ring once, and stops short of a known trap", () => {
    expect(take(vault(["@##", "# #", "###"]), run, east).events).toHaveLength(8);
    expect(take(withTrapsFound(vault(["@##^#"])), run, east)).toMatchObject({
      reason: "hazard",
      x: 2,
    });
  });
});

describe("fighting on", () => {
  test("lasts until the foe is dead, and needs one", () => {
    const v = vault(["@Z#"], { awake: true });
    toughen(v.hero);
    toughen(v.creature("Z"), 40);
    expect(take(v, fight, east)).toMatchObject({ reason: "arrived", x: 0 });
    expect(v.floor.creatures).toEqual([]);
    expect(take(v, fight, east)).toMatchObject({ reason: "noWay", events: [] });
  });

  test("stops when health runs low, unless it is to the death", () => {
    const v = vault(["@Z#"], { awake: true });
    toughen(v.hero, 40);
    toughen(v.creature("Z"), 9000);
    expect(take(v, fight, east).reason).toBe("interrupted");
    expect(v.hero.health).toBeWithin(1, 17);
    take(v, fight, east, true);
    expect(v.result.killer).toBe("a zombie");
  });
});
