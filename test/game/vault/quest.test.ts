import { describe, expect, test } from "bun:test";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { Dice } from "../../../src/core/dice.ts";
import { EIGHT_WAYS } from "../../../src/core/geometry.ts";
import { killHero } from "../../../src/game/vault/hero/health.ts";
import { packOf, VAULT } from "../../../src/game/vault/vault.ts";
import { refusal, vault } from "./fixture.ts";

const ROOM = ["----", "|@%|", "----"];
const AMULET = "prize/Amulet of Yendor";

function take(v, type) {
  v.step("east");
  return v.play({ type });
}

describe("stairs", () => {
  test("lead down at no cost, to a level that isn't yet known", () => {
    const v = vault(ROOM);
    expect(v.play({ type: "descend" })).toEqual(refusal("noStairs"));
    expect(take(v, "descend")).toEqual([{ type: "arrived", how: "down", depth: 2, isNew: true }]);
    expect(v.view).toMatchObject({ depth: 2, deepest: 2, turn: 1, hero: { x: 1 } });
  });

  test("are out of reach of one who levitates", () => {
    const v = vault(ROOM);
    v.hero.conditions.levitating = 9;
    expect(take(v, "descend")).toEqual(refusal("levitating"));
  });

  test("lead up only with the prize, and from the first level to victory", () => {
    const v = vault(ROOM, { depth: 2 });
    expect(take(v, "ascend")).toEqual(refusal("noPrize"));
    v.give(AMULET);
    expect(v.play({ type: "ascend" })).toMatchObject([{ how: "up", depth: 1, isNew: false }]);
    expect(take(v, "ascend")).toEqual([{ type: "won" }]);
    expect(v.result).toMatchObject({ ending: "won", depth: 2 });
  });

  test("lead up freely in a pack that says so, but not out", () => {
    const tweak = (pack) => Object.assign(pack.rules, { climbing: "free" });
    const v = vault(ROOM, { depth: 2, tweak });
    expect(take(v, "ascend")).toMatchObject([{ depth: 1 }]);
    expect(take(v, "ascend")).toEqual(refusal("noPrize"));
  });
});

describe("the score", () => {
  test("is all the gold of one who gives up, and nine tenths for the dead", () => {
    const [quitter, dead] = [vault(ROOM), vault(ROOM)];
    for (const v of [quitter, dead]) v.hero.gold = 205;
    quitter.play({ type: "giveUp" });
    dead.act((turn) => killHero(turn, "a bat"));
    expect([quitter.result.score, dead.result.score]).toEqual([205, 185]);
    expect(dead.view.ending.reckoning.map(({ worth }) => worth)).toEqual([205, -20]);
  });

  test.each([
    ["food/ration", { count: 3 }, 6],
    ["weapon/mace", { plus: 1, damagePlus: 1 }, 8 * 7],
    ["weapon/arrow", { count: 30 }, 30],
    ["weapon/spear", { plus: -3 }, 0],
    ["armour/ring mail", { plus: 1 }, 25 + 300 + 10],
    ["potion/healing", { count: 2 }, 130],
    ["stick/light", { charges: 10, isKnown: true }, 450],
    ["stick/light", { charges: 10 }, 225],
    ["ring/protection", { plus: 2, isKnown: true }, 600],
    ["ring/protection", { plus: -1, isKnown: true }, 10],
    ["ring/stealth", {}, 235],
  ])("of a winner counts %s %j as %i", (kind, fields, worth) => {
    const v = vault(ROOM, { bare: true });
    v.hero.gold = 50;
    v.give(AMULET);
    v.give(kind, fields);
    take(v, "ascend");
    expect(v.result.score).toBe(50 + 1000 + worth);
    expect(v.view.inventory[1]).toMatchObject({ kind, isKnown: true });
  });
});

describe("a whole game", () => {
  const copyOf = (data) => JSON.parse(JSON.stringify(data));
  const TYPES = [
    ...["rest", "search", "descend", "pickUp", "choose", "quaff", "read", "eat", "drop"],
    ...["wield", "wear", "putOn", "remove", "throw", "zap", ...Array(12).fill("step")],
  ];

  test("reads its pack once, however often the text is copied", () => {
    expect(packOf(copyOf(DOOM))).toBe(packOf(DOOM));
  });

  test.each(["1", "2", "3"])("of seed %s goes the same way if it is saved as it goes", (seed) => {
    const dice = Dice.at(seed, "commands");
    const straight = VAULT.begin({ pack: DOOM, seed, name: "Rodney" });
    let saved = copyOf(straight);
    for (let count = 0; count < 200; count++) {
      const [step, letter] = [dice.pick(EIGHT_WAYS), dice.pick([..."abcdefg"])];
      const command = { type: dice.pick(TYPES), step, aim: step, letter };
      const view = VAULT.viewOf(straight);
      const kept = JSON.stringify(view);
      expect(VAULT.play(saved, command)).toEqual(VAULT.play(straight, command));
      expect(JSON.stringify(view)).toBe(kept);
      if (count % 10 === 0) saved = copyOf(saved);
    }
    expect(saved).toEqual(straight);
    expect(straight.turn).toBeGreaterThan(10);
  });
});
