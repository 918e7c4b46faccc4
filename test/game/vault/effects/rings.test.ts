import { expect } from "bun:test";
import { ofType } from "../../events.ts";
import { vault } from "../fixture.ts";
import { feelings, isKnown, overSeeds, roomWith, toughen, trialsOf, use } from "./trials.ts";

function putOn(v, id, fields) {
  v.play({ type: "putOn", letter: v.give(id, fields).letter });
  return v;
}

function wait(v, turns) {
  return overSeeds(turns, () => v.rest()).flat();
}

/** Each ring is also checked for the food that it adds to a turn. */
function costing(food, trial = () => {}) {
  return (id) => {
    const v = putOn(roomWith("@"), id);
    const before = v.hero.food;
    wait(v, 300);
    const cost = (before - v.hero.food) / 300 - 1;
    expect(Math.abs(cost - food)).toBeLessThanOrEqual(Number.isInteger(food) ? 0 : 0.08);
    trial(id);
  };
}

/** What it adds to a blow, which is rolled the same with and without it. */
function added(id, part) {
  const blows = [0, 2].map((plus) => {
    const v = putOn(roomWith("@C"), id, { plus });
    toughen(v.hero).accuracy = 50;
    const [{ blow }] = ofType(v.step("east"), "struck");
    expect(blow[part].terms.map(({ source }) => source)).not.toContain("rings");
    return blow[part].total;
  });
  return blows[1] - blows[0];
}

trialsOf(["ring"], {
  adornment: costing(0),
  "slow digestion": costing(-1 / 2),
  protection: costing(1, (id) => {
    const v = putOn(roomWith("@"), id, { plus: 2 });
    expect([v.view.hero.armour, isKnown(v, id)]).toEqual([6, true]);
  }),
  "add strength": costing(1, (id) => {
    const v = putOn(roomWith("@"), id, { plus: 2 });
    expect([v.view.hero.strength, isKnown(v, id)]).toEqual([18, true]);
  }),
  "sustain strength": costing(1, (id) => {
    const v = putOn(roomWith("@"), id);
    expect(feelings(use(v, "potion/poison"))).toEqual(["queasy"]);
    expect(v.hero.strength).toBe(16);
  }),
  searching: costing(1 / 3, (id) => {
    const v = putOn(roomWith("@.^"), id);
    expect(isKnown(v, id)).toBe(false);
    expect(ofType([...v.step("east"), ...wait(v, 20)], "found")).toHaveLength(1);
    expect(isKnown(v, id)).toBe(true);
  }),
  "see invisible": costing(1 / 5, (id) => {
    expect(putOn(roomWith("@....P"), id).view.creatures).toMatchObject([{ name: "phantom" }]);
  }),
  "aggravate monster": costing(0, (id) => {
    const v = putOn(vault(["----  ---", "|@%|  |C|", "----  ---"]), id);
    expect(v.creature("C").isAwake).toBe(true);
    v.step("east");
    v.play({ type: "descend" });
    v.rest();
    expect([v.view.depth, v.creature("C").isAwake]).toEqual([2, true]);
  }),
  dexterity: costing(1 / 3, (id) => expect(added(id, "aim")).toBe(2)),
  "increase damage": costing(1 / 3, (id) => expect(added(id, "damage")).toBe(2)),
  regeneration: costing(2, (id) => {
    const v = putOn(roomWith("@"), id);
    v.hero.health = 1;
    v.rest(5);
    expect(v.hero.health).toBe(6);
  }),
  teleportation: costing(0, (id) => {
    const v = putOn(roomWith("@"), id);
    expect(ofType(wait(v, 1000), "teleported").length).toBeWithin(10, 31);
    expect(isKnown(v, id)).toBe(true);
  }),
  stealth: costing(1, (id) => {
    const v = vault(["-----", "|@.Z|", "-----"], {
      tweak: (pack) => Object.assign(pack.figures, { wakeChance: 0 }),
    });
    putOn(v, id).pack.figures.wakeChance = 1;
    v.step("east");
    wait(v, 5);
    expect(v.creature("Z").isAwake).toBe(false);
    v.play({ type: "remove", letter: v.carried(id).letter });
    expect(v.creature("Z").isAwake).toBe(true);
  }),
  "maintain armour": costing(1, (id) => {
    const v = putOn(roomWith("@A", { awake: true }), id);
    expect(ofType(wait(v, 20), "rustResisted")).not.toEqual([]);
    expect(v.view.hero.armour).toBe(4);
  }),
});
