import { expect, test } from "bun:test";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { ofType } from "../../events.ts";
import { vault } from "../fixture.ts";
import {
  expectUnnoticed,
  feelings,
  isKnown,
  overSeeds,
  roomWith,
  spanOf,
  toughen,
  trialsOf,
  use,
} from "./trials.ts";

const noSaves = (pack) => Object.assign(pack.figures, { magicSave: 99 });
const allSave = (pack) => Object.assign(pack.figures, { magicSave: 0 });

function boltOf(element, onDragon) {
  return (id) => {
    const damage = overSeeds(30, (seed) => {
      const v = roomWith("@.....Z", { seed, tweak: seed === 0 ? noSaves : undefined });
      toughen(v.creature("Z"));
      const told = use(v, id);
      expect(ofType(told, "bolt")).toMatchObject([{ element, bounces: 0, isYours: true }]);
      return ofType(told, "wounded")[0]?.damage ?? [];
    }).flat();
    expect(damage.length).toBeWithin(15, 30);
    expect(spanOf(damage).map((amount) => amount >= 6 && amount <= 36)).toEqual([true, true]);

    const lair = roomWith("@.D", { tweak: noSaves });
    toughen(lair.hero);
    expect(ofType(use(lair, id), "boltMet")).toMatchObject([{ result: onDragon }]);
    expect(ofType(use(roomWith("@......Z"), id), "boltMet")).toEqual([]);
  };
}

/** With nothing in the way, or with its target unseen, it doesn't give itself away. */
function expectNeedsWitness(id) {
  const empty = roomWith("@");
  expectUnnoticed(empty, id, use(empty, id));
  const blind = roomWith("@....C");
  blind.hero.conditions.blind = 99;
  expectUnnoticed(blind, id, use(blind, id));
}

function paceOf(mark, opposite, cellsInTwoTurns) {
  return (id) => {
    const v = roomWith("@........C");
    expect(ofType(use(v, id), "changed")).toMatchObject([{ change: mark }]);
    const from = v.creature("C").x;
    v.rest(2);
    expect(from - v.creature("C").x).toBe(cellsInTwoTurns);
    const undone = roomWith("@........C");
    undone.creature("C").marks.push(opposite);
    use(undone, id);
    expect(undone.creature("C").marks).toEqual([]);
    expectNeedsWitness(id);
  };
}

trialsOf(["stick"], {
  lightning: boltOf("lightning", "hit"),
  fire: boltOf("fire", "resisted"),
  cold: boltOf("ice", "hit"),
  "haste monster": paceOf("hasted", "slowed", 4),
  "slow monster": paceOf("slowed", "hasted", 1),
  light(id) {
    const v = roomWith("@......C", { dark: true });
    expect(feelings(use(v, id))).toEqual(["roomLit"]);
    expect(v.view.creatures).toHaveLength(1);
    expect(feelings(use(vault(["@##"]), id))).toEqual(["glow"]);
  },
  invisibility(id) {
    const v = roomWith("@....C");
    expect(ofType(use(v, id), "changed")).toMatchObject([{ change: "vanished" }]);
    expect(v.view.creatures).toEqual([]);
    expectNeedsWitness(id);
  },
  polymorph(id) {
    const kinds = overSeeds(150, (seed) => {
      const v = roomWith("@........C", { seed });
      toughen(v.hero);
      v.creature("C").carried.push(v.give("weapon/spear"));
      expect(ofType(use(v, id), "polymorphed")).toMatchObject([{ who: { name: "centaur" } }]);
      expect(v.floor.creatures).toMatchObject([{ carried: [{ kind: "weapon/spear" }] }]);
      return v.floor.creatures[0].kind;
    });
    expect(new Set(kinds).size).toBeGreaterThanOrEqual(25);
    expectNeedsWitness(id);
  },
  "magic missile"(id) {
    const damage = overSeeds(40, (seed) => {
      const v = roomWith("@........Z", { seed });
      toughen(v.creature("Z"));
      return ofType(use(v, id), "wounded")[0]?.damage ?? [];
    }).flat();
    expect(damage.length).toBeWithin(22, 40);
    expect(spanOf(damage)).toEqual([3, 6]);
  },
  "drain life"(id) {
    const v = vault(["-------  ---", "|@..CY|  |C|", "-------  ---"]);
    toughen(v.hero, 41);
    for (const creature of v.floor.creatures) toughen(creature, 100);
    expect(use(v, id)).toContainEqual({ type: "hurt", damage: 21, left: 20 });
    expect(v.floor.creatures.map(({ health }) => health)).toEqual([90, 90, 100]);

    const weak = roomWith("@");
    weak.hero.health = 1;
    expect(feelings(use(weak, id, { charges: 3 }))).toEqual(["tooWeak"]);
    expect([weak.hero.health, weak.carried(id).charges]).toEqual([1, 3]);
  },
  nothing(id) {
    const v = roomWith("@....C");
    expectUnnoticed(v, id, use(v, id, { charges: 3 }));
    expect([v.creature("C").isAwake, v.carried(id).charges]).toEqual([false, 2]);
  },
  "teleport away"(id) {
    const v = vault(["----  ---", "|@F|  |.|", "----  ---"]);
    v.hero.heldBy = v.creature("F").id;
    use(v, id);
    expect([v.creature("F").x, v.hero.heldBy, isKnown(v, id)]).toEqual([7, null, true]);
    expectNeedsWitness(id);
  },
  "teleport to"(id) {
    const v = roomWith("@......C", { dark: true });
    toughen(v.hero);
    expect(ofType(use(v, id), "changed")).toMatchObject([
      { change: "fetched", who: { x: 2, y: 2 } },
    ]);
    expectNeedsWitness(id);
  },
  cancellation(id) {
    for (const [glyph, name] of [
      ["P", "phantom"],
      ["X", "xeroc"],
    ]) {
      const v = roomWith(`@......${glyph}`);
      expect(v.view.creatures).toEqual([]);
      use(v, id);
      expect(v.view.creatures).toMatchObject([{ name }]);
    }
    const v = roomWith("@A");
    use(v, id);
    for (let turn = 0; turn < 20; turn++) v.rest();
    expect(v.view.hero.armour).toBe(4);
    expectNeedsWitness(id);
  },
});

test("a bolt turns back at a wall or a doorway, and can kill whoever fired it", () => {
  for (const end of "|+") {
    const v = vault(["-----", `|@..${end}#`, "-----"], { tweak: noSaves });
    v.hero.health = 1;
    const [{ path, bounces }] = ofType(use(v, "stick/fire"), "bolt");
    expect([path.map(({ x }) => x), bounces]).toEqual([[2, 3, 3, 2, 1], 1]);
    expect(v.result.killer).toBe("a bolt of fire");
  }
});

test("a bolt that is dodged flies on, and ends even in a cell with no way out", () => {
  const v = vault(["---", "|@|", "---"], { tweak: allSave });
  expect(ofType(use(v, "stick/cold"), "boltMetHero")).toHaveLength(6);
  expect(v.hero.health).toBe(12);
});

test("a doorway doesn't shelter a creature that stands in it", () => {
  const v = vault(["-----", "|@..C#", "-----"], { tweak: noSaves });
  expect(ofType(use(v, "stick/cold"), "boltMet")).toMatchObject([{ result: "hit" }]);
});

test("an empty stick tells nothing of itself", () => {
  const v = roomWith("@");
  const { letter } = v.give("stick/fire", { charges: 0 });
  expect(ofType(v.play({ type: "zap", letter, aim: DIRECTIONS.east }), "fizzled")).toHaveLength(1);
  expect(isKnown(v, "stick/fire")).toBe(false);
});
