import { describe, expect, test } from "bun:test";
import { gainXp } from "../../../../src/game/vault/hero/experience.ts";
import { ofType, typesOf } from "../../events.ts";
import { duel, FAILING, HARDY, hall, SAVING, shareOfSeeds, slay, stage, wait } from "./scenes.ts";

/** The events of the first turn that has one of a type. */
function until(v, type) {
  for (let turn = 0; turn < 200; turn++) {
    const events = v.rest();
    if (ofType(events, type).length > 0) return events;
  }
  throw new Error(`no ${type}`);
}

describe("an aquator", () => {
  test("rusts armour once a round, though it hits twice, and does no harm", () => {
    const v = duel("A");
    expect(typesOf(v.rest())).toEqual(["rested", "attacked", "attacked", "rusted"]);
    expect(v.view.hero).toMatchObject({ armour: 3, health: HARDY });
  });

  test.each([
    ["leather", (v) => v.give("armour/leather armour", { slot: "armour" })],
    ["protected armour", (v) => v.give("armour/ring mail", { slot: "armour", isProtected: true })],
    ["maintained armour", (v) => v.give("ring/maintain armour", { slot: "left" })],
    ["anything that it misses", (v) => Object.assign(v.creature("A"), { accuracy: -100 })],
  ])("doesn't rust %s", (_, arrange) => {
    const v = duel("A");
    arrange(v);
    expect(ofType(wait(v, 5), "rusted")).toEqual([]);
  });
});

describe("an ice monster", () => {
  test("costs the hero two or three turns with a hit", () => {
    const lost = Array.from({ length: 20 }, (_, seed) => {
      const v = duel("I", { seed });
      const monster = v.creature("I");
      Object.defineProperty(monster, "accuracy", { get: () => (v.state.turn === 1 ? 100 : -100) });
      expect(ofType(v.rest(), "afflicted")).toMatchObject([{ by: "freezes" }]);
      return v.state.turn - 1;
    });
    expect(new Set(lost)).toEqual(new Set([2, 3]));
  });

  test("kills once more than 50 are owed", () => {
    const v = duel("I");
    expect(v.rest().at(-1)).toEqual({ type: "died", killer: "hypothermia" });
    // The turn of the last hit is counted off what is owed.
    expect(v.hero.conditions.frozen + 1).toBeWithin(51, 54);
  });
});

describe("a rattlesnake", () => {
  test("saps a point of strength, unless the hero saves", () => {
    expect(ofType(duel("R", { figures: FAILING }).rest(), "strengthChanged")).toMatchObject([
      { by: -1, to: 15 },
    ]);
    expect(typesOf(duel("R", { figures: SAVING }).rest())).toEqual(["rested", "attacked", "hurt"]);
  });

  test("is resisted by sustained strength", () => {
    const v = duel("R", { figures: FAILING });
    v.give("ring/sustain strength", { slot: "left" });
    expect(ofType(v.rest(), "afflicted")).toMatchObject([{ by: "sapsStrength", isResisted: true }]);
    expect(v.hero.strength).toBe(16);
  });
});

describe("a wraith", () => {
  test("takes a level and 1d10 hit points for good, and the next kill doesn't restore them", () => {
    const v = duel("W");
    v.act((turn) => gainXp(turn, 700));
    const events = until(v, "afflicted");
    expect(ofType(events, "levelChanged")).toMatchObject([{ by: -1, to: 7 }]);
    expect(ofType(events, "fullHealthChanged")[0].by).toBeWithin(-10, 0);
    slay(v, "W");
    expect(v.hero.level).toBe(7);
  });

  test("drains on 15% of hits", () => {
    const v = duel("W");
    const drains = shareOfSeeds(1000, () => {
      v.hero.xp = 5;
      return ofType(v.rest(), "afflicted").length > 0;
    });
    expect(drains).toBeWithin(0.12, 0.18);
  });

  test("kills a hero with no experience", () => {
    expect(until(duel("W"), "afflicted").at(-1)).toEqual({ type: "died", killer: "a wraith" });
  });
});

test("a vampire takes 1d3 hit points for good on 30% of hits", () => {
  const v = duel("V");
  const losses = ofType(wait(v, 1000), "fullHealthChanged").map(({ by }) => -by);
  expect(losses.length).toBeWithin(260, 340);
  expect(new Set(losses)).toEqual(new Set([1, 2, 3]));
  expect(v.hero.fullHealth).toBe(losses.reduce((left, loss) => left - loss, HARDY));
});

describe("a venus flytrap", () => {
  test("holds the hero, and squeezes harder with each hit, even when it misses", () => {
    const v = duel("F");
    const events = wait(v, 3);
    expect(ofType(events, "gripped")).toHaveLength(1);
    expect(ofType(events, "hurt").map(({ damage }) => damage)).toEqual([1, 2, 3]);
    expect(v.step("west")).toEqual([{ type: "refused", reason: "held" }]);
    v.creature("F").accuracy = -100;
    expect(v.rest().slice(-2)).toMatchObject([{ type: "squeezed" }, { type: "hurt", damage: 3 }]);
  });

  test("does nothing by a miss before its first hit", () => {
    const v = duel("F");
    v.creature("F").accuracy = -100;
    expect(typesOf(v.rest())).toEqual(["rested", "attacked"]);
    expect(typesOf(v.step("west"))).toEqual(["moved"]);
  });

  test("lets go when it dies", () => {
    const v = duel("F");
    v.rest();
    slay(v, "F");
    expect(typesOf(v.step("west"))).toEqual(["moved"]);
  });
});

describe("a leprechaun", () => {
  const overSeeds = (make) => Array.from({ length: 40 }, (_, seed) => make(seed));

  function robbed(seed, figures, gold = 1000) {
    const v = duel("L", { seed, figures });
    v.hero.gold = gold;
    const events = v.rest();
    expect(typesOf(events).at(-1)).toBe("vanished");
    expect(ofType(events, "stole")).toHaveLength(gold > 0 ? 1 : 0);
    expect([v.floor.creatures, v.floor.things, v.state.kills]).toEqual([[], [], 0]);
    return gold - v.hero.gold;
  }

  function dropped(seed, figures, arrange) {
    const v = duel("L", { seed, figures });
    arrange?.(v);
    slay(v, "L");
    return v.floor.things[0]?.item.count ?? 0;
  }

  test("takes a heap of gold and vanishes, or five if the hero fails to save", () => {
    for (const taken of overSeeds((seed) => robbed(seed, SAVING))) expect(taken).toBeWithin(2, 62);
    const hauls = overSeeds((seed) => robbed(seed, FAILING));
    expect(hauls.reduce((sum, haul) => sum + haul) / hauls.length / 5).toBeWithin(28, 35);
  });

  test("takes no more than there is", () => {
    expect([robbed(1, FAILING, 7), robbed(1, FAILING, 0)]).toEqual([7, 0]);
  });

  test("drops a heap when slain, or five if the hero saves, but only at the deepest depth", () => {
    for (const gold of overSeeds((seed) => dropped(seed, FAILING))) expect(gold).toBeWithin(2, 62);
    expect(dropped(1, SAVING)).toBeWithin(62, 306);
    expect(dropped(1, SAVING, (v) => v.state.trail.push({ ...v.floor.place, depth: 5 }))).toBe(0);
  });
});

describe("a nymph", () => {
  test("takes one magic item that isn't in use, and vanishes", () => {
    const v = duel("N", { bare: true });
    v.give("potion/healing", { count: 3 });
    const events = v.rest();
    expect(typesOf(events).slice(-2)).toEqual(["stole", "vanished"]);
    expect(ofType(events, "stole")[0].item.name).toMatch(/^an? .*potion$/);
    expect([v.carried("potion/healing").count, v.floor.creatures]).toEqual([2, []]);
  });

  test("stays if there is only what is plain, equipped or the Amulet", () => {
    const v = duel("N", { bare: true });
    for (const kind of ["food/ration", "weapon/mace", "prize/Amulet of Yendor"]) v.give(kind);
    v.give("ring/stealth", { slot: "left" });
    expect(ofType(wait(v, 5), "attacked")).toHaveLength(5);
    expect(v.hero.inventory).toHaveLength(4);
  });
});

describe("a medusa's gaze", () => {
  test("confuses from across a lit room, unless the hero saves, and only once", () => {
    const v = hall("@......M", { figures: FAILING });
    expect(typesOf(v.rest())).toEqual(["rested", "gazed", "conditionBegan"]);
    expect(v.hero.conditions.confused).toBeWithin(18, 21);
    expect(ofType(wait(v, 30), "gazed")).toEqual([]);
    expect(typesOf(hall("@......M", { figures: SAVING }).rest())).toEqual(["rested", "gazed"]);
  });

  test("waits in the dark until it is beside the hero", () => {
    const v = hall("@...M", { dark: true });
    expect([1, 2, 3].map(() => ofType(v.rest(), "gazed").length)).toEqual([0, 0, 1]);
  });

  test.each(["blind", "hallucinating"])("is lost on the %s", (condition) => {
    const v = duel("M");
    v.hero.conditions[condition] = 50;
    expect(ofType(wait(v, 5), "gazed")).toEqual([]);
  });

  test("needs it awake", () => {
    const v = hall("@......M");
    v.creature("M").isAwake = false;
    expect(ofType(wait(v, 5), "gazed")).toEqual([]);
  });
});

describe("a dragon", () => {
  const room = [
    "----------",
    "|@.......|",
    ...Array(5).fill("|........|"),
    "|.......D|",
    "----------",
  ];

  /** The share of turns on which it burns the hero from a cell. */
  function breathRate(drawing, x, y) {
    const v = stage(drawing, { figures: FAILING });
    return shareOfSeeds(300, () => {
      Object.assign(v.creature("D"), { x, y });
      return ofType(v.rest(), "hurt").length > 0;
    });
  }

  test("breathes one turn in five along a line of up to six cells", () => {
    expect(breathRate(room, 7, 1)).toBeWithin(0.14, 0.26);
    expect(breathRate(room, 5, 5)).toBeWithin(0.14, 0.26);
  });

  test("doesn't from further off, off the line, or outside the room", () => {
    expect([breathRate(room, 8, 1), breathRate(room, 6, 6), breathRate(room, 4, 2)]).toEqual([
      0, 0, 0,
    ]);
    expect(breathRate(["-----", "|@..+D", "-----"], 5, 1)).toBe(0);
  });

  test("is unhurt by its own fire as it rebounds", () => {
    const v = hall("@D", { figures: SAVING });
    const { health } = v.creature("D");
    const events = wait(v, 60);
    expect(ofType(events, "attacked").length).toBeLessThan(180);
    expect(v.creature("D").health).toBe(health);
  });
});

describe("a xeroc", () => {
  test("passes for an item until a blow, which only unmasks it", () => {
    const v = hall("@X", { awake: false });
    expect(v.view).toMatchObject({ creatures: [], things: [{ x: 2, y: 1 }] });
    const events = v.step("east");
    expect(typesOf(events).slice(0, 2)).toEqual(["unmasked", "attacked"]);
    expect(v.view).toMatchObject({ creatures: [{ name: "xeroc" }], things: [] });
    expect(ofType(v.step("east"), "struck")).toHaveLength(1);
  });

  test("doesn't fool the blind", () => {
    const v = hall("@X", { awake: false });
    v.hero.conditions.blind = 50;
    expect(ofType(v.step("east"), "struck")).toHaveLength(1);
  });

  test("shows itself if something else wakes it", () => {
    expect(typesOf(hall("@...X").rest())).toEqual(["rested", "unmasked"]);
  });
});

test("a phantom attacks unseen, until the hero sees the invisible", () => {
  const v = hall("@P");
  expect(ofType(until(v, "attacked"), "attacked")[0].who).toBeNull();
  expect(v.view.creatures).toEqual([]);
  v.give("ring/see invisible", { slot: "left" });
  expect(ofType(until(v, "attacked"), "attacked")[0].who.name).toBe("phantom");
});

describe("regeneration", () => {
  function healthAfter(glyph, turns, marks = []) {
    const v = hall(`@${glyph}`);
    const creature = Object.assign(v.creature(glyph), { health: 1, fullHealth: 60, marks });
    wait(v, turns);
    return creature.health;
  }

  test.each(["T", "V", "G"])("heals %s a point in three turns, up to its full health", (glyph) => {
    expect(healthAfter(glyph, 90)).toBeWithin(20, 43);
    expect(healthAfter(glyph, 300)).toBe(60);
  });

  test("is not for others, or the cancelled", () => {
    expect([healthAfter("Y", 30), healthAfter("T", 30, ["cancelled"])]).toEqual([1, 1]);
  });
});

test.each([..."AIRWVFLNMD"])("a cancelled %s only strikes", (glyph) => {
  const v = duel(glyph, { figures: FAILING });
  v.give("potion/healing");
  v.hero.gold = 100;
  v.creature(glyph).marks.push("cancelled");
  const types = new Set(typesOf(wait(v, 60)));
  types.delete("hurt");
  expect(types).toEqual(new Set(["rested", "attacked"]));
});
