import { describe, expect, test } from "bun:test";
import { exactly } from "../../../src/content/vault/rolls.ts";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { swingDoor } from "../../../src/game/vault/doors.ts";
import { addCondition } from "../../../src/game/vault/hero/conditions.ts";
import { packed, unpacked } from "../../../src/game/vault/packing.ts";
import { teleportHero } from "../../../src/game/vault/transport.ts";
import { isInView } from "../../../src/game/vault/view.ts";
import { ofType } from "../events.ts";
import { refusal, vault } from "./fixture.ts";

const { east, west, southEast } = DIRECTIONS;
const things = { "!": "potion/healing" };
const LINES = { rules: { sight: "lines" }, things };
const tunnel = (row) => ["*".repeat(row.length + 2), `*${row}*`, "*".repeat(row.length + 2)];

describe("sight lines", () => {
  test("stop at walls, and at the range", () => {
    const drawing = ["**********", "*@.*.!...*", "*........*", "**********"];
    const { view } = vault(drawing, LINES);
    expect(view.rows[1]).toStartWith("*..*???");
    expect(view.things).toEqual([]);
    const far = vault(tunnel("@..!...!"), { ...LINES, figures: { sightRange: 4 } }).view;
    expect(far.rows[1]).toBe("*.....????");
    expect(far.things).toMatchObject([{ x: 4 }]);
  });

  test("cross lava and water, but are no use to the blind", () => {
    const v = vault(tunnel("@~w.K"), LINES);
    expect(v.view.creatures).toMatchObject([{ name: "kestrel" }]);
    v.act((turn) => addCondition(turn, "blind", 9));
    expect(v.view.creatures).toEqual([]);
  });

  test("are not the rule in a cave of a pack that sees by rooms", () => {
    expect(vault(tunnel("@...")).view.rows[1]).toBe("*..???");
  });
});

describe("a door", () => {
  test("opens to a step, which takes the turn, and then shows what it hid", () => {
    const v = vault(tunnel("@=.!"), LINES);
    expect(v.view.things).toEqual([]);
    expect(v.step("east")).toEqual([{ type: "doorOpened", at: { x: 2, y: 1 }, isYours: true }]);
    expect([v.hero.x, v.state.turn, v.view.rows[1]]).toEqual([1, 1, "*.'..*"]);
    expect(v.view.things).toHaveLength(1);
  });

  test("opens and closes by command", () => {
    const v = vault(tunnel("@=.!"), LINES);
    expect(v.play({ type: "close", aim: east })).toEqual(refusal("noDoor"));
    expect(v.play({ type: "open", aim: west })).toEqual(refusal("noDoor"));
    expect(v.play({ type: "open", aim: east })).toMatchObject([{ type: "doorOpened" }]);
    expect(v.play({ type: "close", aim: east })).toMatchObject([{ type: "doorClosed" }]);
    expect(isInView(v.view, { x: 4, y: 1 })).toBe(false);
  });

  test("won't close on a creature, or open round a corner", () => {
    const v = vault(tunnel("@'K"));
    v.creature("K").x = 2;
    expect(v.play({ type: "close", aim: east })).toEqual(refusal("doorBlocked"));
    const corner = vault(["****", "*@**", "*.=*", "****"]);
    expect(corner.play({ type: "open", aim: southEast })).toEqual(refusal("corner"));
  });

  test("stops a missile", () => {
    const v = vault(tunnel("@.=.K"), LINES);
    const events = v.play({ type: "throw", letter: v.carried("weapon/arrow").letter, aim: east });
    expect(ofType(events, "landed")).toMatchObject([{ at: { x: 2 } }]);
  });
});

describe("lava", () => {
  const options = { ...LINES, figures: { lavaDamage: exactly(5) } };

  test("must be dared, and burns on every move until it kills", () => {
    const v = vault(tunnel("@~~."), options);
    expect(v.step("east")).toEqual(refusal("lava"));
    expect(v.step("east", { dares: true }).slice(1)).toEqual([
      { type: "scorched" },
      { type: "hurt", damage: 5, left: 7 },
    ]);
    expect(ofType(v.step("east"), "hurt")).toMatchObject([{ left: 2 }]);
    expect(v.rest().at(-1)).toEqual({ type: "died", killer: "lava" });
  });

  test("spares one who floats", () => {
    const v = vault(tunnel("@~."), options);
    v.act((turn) => addCondition(turn, "levitating", 9));
    expect(v.step("east")).toMatchObject([{ type: "moved" }]);
  });

  test("burns what falls in it, except a prize", () => {
    const v = vault(tunnel("@.~~"), options);
    const hurl = (kind) => v.play({ type: "throw", letter: v.give(kind).letter, aim: east });
    expect(hurl("weapon/spear").at(-1)).toMatchObject({ type: "burnt" });
    expect(hurl("prize/Amulet of Yendor").at(-1)).toMatchObject({ type: "landed", at: { x: 2 } });
  });

  test("is never where a teleport ends, and neither is water, which stops feet", () => {
    const v = vault(tunnel("@w~~~~."), options);
    expect(v.step("east", { dares: true })).toEqual(refusal("wall"));
    expect(v.act(teleportHero)).toMatchObject([{ to: { x: 7 } }]);
  });
});

describe("sounds", () => {
  const rules = { sight: "lines", hearing: "sounds" };
  const options = { rules, figures: { noiseChance: 1, hearingRange: 6 }, awake: true };

  test("mark the edge of sight, and are told once while they last", () => {
    const v = vault(tunnel("@.*.K"), options);
    expect(ofType(v.rest(5), "heard")).toEqual([
      { type: "heard", noise: "steps", direction: "east" },
    ]);
    expect(v.state.turn).toBe(5);
    expect(v.view.sounds).toEqual([{ x: 4, y: 1, direction: "east", noise: "steps" }]);
    v.creature("K").isAwake = false;
    v.rest(3);
    expect(v.view.sounds).toEqual([]);
  });

  test.each([
    ["asleep", "@.*.K", { awake: false }],
    ["too far off", "@......*K", {}],
    ["in sight", "@.w.K", {}],
    ["in a pack without hearing", "@.*.K", { rules: {} }],
  ])("don't come from one that is %s", (_, row, more) => {
    expect(vault(tunnel(row), { ...options, ...more }).rest()).toEqual([{ type: "rested" }]);
  });

  test("from two sides are both marked, and told as one", () => {
    const v = vault(tunnel("K*.@.*K"), options);
    expect(ofType(v.rest(5), "heard")).toHaveLength(1);
    expect(v.view.sounds.map(({ direction }) => direction).sort()).toEqual(["east", "west"]);
  });

  test("come from a door that opens out of sight", () => {
    const v = vault(tunnel("=.*@"), options);
    expect(v.act((turn) => swingDoor(turn, "open", { x: 1, y: 1 }, false))).toEqual([
      { type: "heard", noise: "door", direction: "west" },
    ]);
  });
});

describe("levels", () => {
  const there = (levels) => {
    const v = vault(tunnel("<@!>.=K"), { things, rules: { levels, climbing: "free" } });
    v.step("east");
    v.step("east");
    v.creature("K").health = 1;
    const before = structuredClone(v.floor);
    v.play({ type: "descend" });
    expect(v.hero.x).toBe(1);
    v.play({ type: "ascend" });
    expect(v.hero.x).toBe(4);
    return { v, before };
  };

  test("that are kept are as they were left", () => {
    const { v, before } = there("kept");
    expect(v.floor).toEqual(before);
    expect(v.state.kept).toMatchObject([{ place: { depth: 2 } }]);
  });

  test("that are fresh are made anew", () => {
    const { v } = there("fresh");
    expect([v.floor.things.length, v.state.kept]).toEqual([1, []]);
  });

  test("make way for one who comes back to an occupied stair", () => {
    const { v } = there("kept");
    v.play({ type: "descend" });
    v.state.kept[0].creatures[0].x = 4;
    v.play({ type: "ascend" });
    expect([v.hero.x, Math.abs(v.creature("K").x - 4)]).toEqual([4, 1]);
  });

  test("are packed in runs, and a damaged one can't swell", () => {
    const { floor } = vault(tunnel(`@${".".repeat(20)}`));
    const kept = packed(floor);
    expect([kept.packedRows, unpacked(kept)]).toEqual(["24*21.24*", floor]);
    expect(unpacked({ ...kept, packedRows: "999999.".repeat(999) }).rows).toHaveLength(4);
  });

  test("that don't map out are forgotten behind you", () => {
    const tweak = (pack) => Object.assign(pack.branches[0], { isMapped: false });
    const v = vault(tunnel("<@......."), { tweak, figures: { memoryRange: 2 } });
    expect(v.view.stairs).toHaveLength(1);
    v.step("east", { times: 5 });
    expect(v.view).toMatchObject({ isMapped: false, stairs: [] });
    expect(v.view.rows[1]).toBe("?????....??");
  });
});
