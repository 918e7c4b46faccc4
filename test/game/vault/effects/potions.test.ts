import { expect } from "bun:test";
import { ofType } from "../../events.ts";
import { vault } from "../fixture.ts";
import {
  expectUnnoticed,
  feelings,
  isKnown,
  overSeeds,
  roomWith,
  spanOf,
  trialsOf,
  use,
} from "./trials.ts";

const TWO_ROOMS = ["----  ------", "|@.|  |!*O)|", "----  ------"];

/** The turns that a condition lasts, counting the one in which it was drunk. */
function lasting(id, condition, seeds = 20) {
  return spanOf(
    overSeeds(seeds, (seed) => {
      const v = roomWith("@", { seed });
      expect(use(v, id)).toContainEqual({ type: "conditionBegan", condition });
      expect(isKnown(v, id)).toBe(true);
      return v.hero.conditions[condition] + v.state.turn;
    }),
  );
}

function expectLongLasting(id, condition) {
  const [least, most] = lasting(id, condition);
  expect(least).toBeGreaterThanOrEqual(808);
  expect(most).toBeLessThanOrEqual(892);
}

function expectCures(id, conditions) {
  const v = roomWith("@");
  v.hero.conditions = { blind: 99, hallucinating: 99 };
  expect(ofType(use(v, id), "conditionEnded").map(({ condition }) => condition)).toEqual(
    conditions,
  );
}

function healed(id, seed) {
  const v = roomWith("@", { seed });
  Object.assign(v.hero, { level: 2, health: 1, fullHealth: 50 });
  return ofType(use(v, id), "healed")[0].amount;
}

function growth(id, seed) {
  const v = roomWith("@", { seed });
  use(v, id);
  expect(v.hero.health).toBe(v.hero.fullHealth);
  return v.hero.fullHealth - 12;
}

function meal(id, seed) {
  const v = roomWith("@", { seed, bare: true });
  v.hero.food = 100;
  expect(feelings(use(v, id))).toEqual(["fed"]);
  expect(v.hero.food - 99).toBeWithin(1100, 1500);
  return v.hero.xp;
}

trialsOf(["food"], {
  ration: (id) =>
    expect(overSeeds(100, (seed) => meal(id, seed)).filter(Boolean).length).toBeWithin(18, 41),
  fruit: (id) => expect(spanOf(overSeeds(20, (seed) => meal(id, seed)))).toEqual([0, 0]),
});

trialsOf(["potion"], {
  confusion: (id) => expect(lasting(id, "confused")).toEqual([19, 20]),
  hallucination: (id) => expectLongLasting(id, "hallucinating"),
  blindness(id) {
    expectLongLasting(id, "blind");
    const v = roomWith("@.Z");
    use(v, id);
    expect(v.view.creatures).toEqual([]);
  },
  levitation(id) {
    expect(lasting(id, "levitating")).toEqual([29, 31]);
    const v = roomWith("@^");
    use(v, id);
    expect(v.step("east").map(({ type }) => type)).toEqual(["moved"]);
  },
  "see invisible"(id) {
    expectLongLasting(id, "seeingInvisible");
    expectCures(id, ["blind"]);
    const v = roomWith("@....P");
    expect(v.view.creatures).toEqual([]);
    use(v, id);
    expect(v.view.creatures).toMatchObject([{ name: "phantom" }]);
  },
  "monster detection"(id) {
    expect(lasting(id, "sensingCreatures", 2)).toEqual([20, 20]);
    const v = vault(TWO_ROOMS);
    use(v, id);
    expect(v.view.creatures).toMatchObject([{ name: "orc", isSensed: true }]);
    v.rest(20);
    expect(v.view.creatures).toEqual([]);
  },
  poison(id) {
    const lost = overSeeds(20, (seed) => {
      const v = roomWith("@", { seed });
      expect(feelings(use(v, id))).toEqual(["sick"]);
      return 16 - v.hero.strength;
    });
    expect(spanOf(lost)).toEqual([1, 3]);
    expectCures(id, ["hallucinating"]);
  },
  "gain strength"(id) {
    const v = roomWith("@");
    expect(use(v, id)).toContainEqual({ type: "strengthChanged", by: 1, to: 17 });
    expect(v.hero.fullStrength).toBe(17);
  },
  "restore strength"(id) {
    const v = roomWith("@");
    expectUnnoticed(v, id, use(v, id));
    v.hero.strength = 9;
    use(v, id);
    expect(v.hero.strength).toBe(16);
    expect(isKnown(v, id)).toBe(true);
  },
  healing(id) {
    expect(spanOf(overSeeds(80, (seed) => healed(id, seed)))).toEqual([2, 8]);
    expect(spanOf(overSeeds(20, (seed) => growth(id, seed)))).toEqual([1, 1]);
    expectCures(id, ["blind"]);
  },
  "extra healing"(id) {
    const [least, most] = spanOf(overSeeds(40, (seed) => healed(id, seed)));
    expect(least).toBeGreaterThanOrEqual(2);
    expect(most).toBeWithin(12, 17);
    expect(spanOf(overSeeds(20, (seed) => growth(id, seed)))).toEqual([1, 2]);
    expectCures(id, ["blind", "hallucinating"]);
  },
  "magic detection"(id) {
    const v = vault(TWO_ROOMS, {
      things: { "!": "potion/poison", "*": "gold/gold", ")": "weapon/mace" },
    });
    v.creature("O").carried.push({ ...v.floor.things[2].item, plus: 1 });
    const cells = [7, 9].map((x) => ({ x, y: 1 }));
    expect(use(v, id)).toContainEqual({ type: "detected", classes: [], cells });
    expect(v.view.things.map(({ name }) => name)).toEqual(["a potion", "a weapon"]);
    const empty = roomWith("@");
    expectUnnoticed(empty, id, use(empty, id));
  },
  "raise level"(id) {
    const v = roomWith("@");
    use(v, id);
    expect(v.hero).toMatchObject({ level: 2, xp: 11 });
    use(v, id);
    expect(v.hero).toMatchObject({ level: 3, xp: 21 });
  },
  "haste self"(id) {
    expect(lasting(id, "hasted", 30)).toEqual([4, 7]);
    const lost = overSeeds(40, (seed) => {
      const v = roomWith("@", { seed });
      use(v, id);
      expect(feelings(use(v, id))).toEqual(["exhausted"]);
      expect(v.hero.conditions).toEqual({});
      return v.state.turn - 1;
    });
    expect(spanOf(lost)).toEqual([0, 7]);
  },
});
