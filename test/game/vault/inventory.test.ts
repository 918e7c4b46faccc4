import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { restack } from "../../../src/game/vault/inventory/carrying.ts";
import { rustArmour } from "../../../src/game/vault/inventory/rust.ts";
import { ofType } from "../events.ts";
import { refusal, vault } from "./fixture.ts";

const ROOM = ["-------", "|@!.%.+", "-------"];
const beside = (thing, options) => vault(ROOM, { things: { "!": thing }, ...options });
const use = (v, type, { letter }, more) => v.play({ type, letter, ...more });

describe("picking up", () => {
  test("comes with a step, under the first free letter", () => {
    const v = beside("potion/healing");
    expect(ofType(v.step("east"), "pickedUp")).toMatchObject([{ letter: "f", count: 1 }]);
    expect(v.view.things).toEqual([]);
  });

  test("can be put off, and takes a turn of its own", () => {
    const v = beside("potion/healing");
    expect(v.play({ type: "pickUp" })).toEqual(refusal("nothingHere"));
    expect(v.step("east", { leaves: true })[1].type).toBe("passedOver");
    expect(v.play({ type: "pickUp" })[0].type).toBe("pickedUp");
    expect(v.view.turn).toBe(2);
  });

  test("is beyond one who levitates", () => {
    const v = beside("potion/healing");
    v.hero.conditions.levitating = 9;
    expect(ofType(v.step("east"), "pickedUp")).toEqual([]);
    expect(v.play({ type: "pickUp" })).toEqual(refusal("levitating"));
  });

  test("stops at 23, counting each potion but each bundle once", () => {
    const v = beside("potion/healing");
    v.give("potion/healing", { count: 18 });
    expect(v.view.slotsUsed).toBe(23);
    expect(ofType(v.step("east"), "passedOver")).toMatchObject([{ isPackFull: true }]);
    expect(v.play({ type: "pickUp" })).toEqual(refusal("packFull"));
  });

  test("always has room for gold, and for arrows that join their bundle", () => {
    const rich = beside({ kind: "gold/gold", count: 37 });
    const archer = beside({ kind: "weapon/arrow", count: 2, isKnown: true });
    const arrows = archer.carried("weapon/arrow").count;
    for (const v of [rich, archer]) {
      v.give("potion/healing", { count: 18 });
      v.step("east");
    }
    expect(rich.view.hero.gold).toBe(37);
    expect(archer.carried("weapon/arrow").count).toBe(arrows + 2);
  });

  test("keeps unlike bundles apart, until they prove alike", () => {
    const v = beside({ kind: "weapon/arrow", count: 2 });
    v.step("east");
    expect(v.view.slotsUsed).toBe(6);
    v.hero.inventory[5].isKnown = true;
    v.act(restack);
    expect(v.view.inventory.map(({ letter }) => letter).join("")).toBe("abcde");
  });

  test("crumbles a scary scroll the second time", () => {
    const v = beside("scroll/scare monster");
    v.step("east");
    use(v, "drop", v.carried("scroll/scare monster"));
    expect(v.play({ type: "pickUp" })[0].type).toBe("crumbled");
    expect([v.floor.things, v.carried("scroll/scare monster")]).toEqual([[], undefined]);
  });
});

describe("dropping", () => {
  test("parts with one of a stack, or a whole bundle", () => {
    const v = vault(ROOM);
    use(v, "drop", v.give("potion/healing", { count: 3 }));
    v.step("east");
    use(v, "drop", v.give("weapon/dart", { count: 9 }));
    expect(v.floor.things.map(({ item }) => item.count)).toEqual([1, 9]);
  });

  test("is refused on a thing, a known trap, stairs or a doorway", () => {
    const v = beside("potion/healing");
    v.floor.traps.push({ x: 3, y: 1, kind: "bear trap", isFound: true });
    for (const x of [2, 3, 4, 6]) {
      v.hero.x = x;
      expect(v.play({ type: "drop", letter: "a" })).toEqual(refusal("noRoom"));
    }
    expect(v.play({ type: "drop", letter: "z" })).toEqual(refusal("noSuchItem"));
  });
});

describe("equipment", () => {
  test("one weapon is swapped for another in a turn", () => {
    const v = vault(ROOM);
    use(v, "wield", v.give("weapon/long sword"));
    expect(v.view).toMatchObject({ turn: 1, hero: { damage: { count: 3, sides: 4, plus: 1 } } });
    expect(v.carried("weapon/mace").slot).toBeNull();
    expect(use(v, "wield", v.carried("food/ration"))).toEqual(refusal("wrongClass"));
    expect(use(v, "wield", v.carried("weapon/long sword"))).toEqual(refusal("equipped"));
  });

  test("armour takes two turns off and two on, and then shows its worth", () => {
    const v = vault(ROOM);
    const plate = v.give("armour/plate mail", { plus: 2 });
    expect(v.view.inventory.at(-1).armour).toBe(7);
    expect(use(v, "wear", plate)).toEqual(refusal("armourOn"));
    expect(use(v, "remove", plate)).toEqual(refusal("notEquipped"));
    use(v, "remove", v.carried("armour/ring mail"));
    expect(v.view).toMatchObject({ turn: 2, hero: { armour: 0 } });
    use(v, "wear", plate);
    expect(v.view).toMatchObject({ turn: 4, hero: { armour: 9 } });
    expect(v.view.inventory.at(-1)).toMatchObject({ armour: 9, isKnown: true });
  });

  test("there are two hands for rings, and those that change a figure are known at once", () => {
    const v = vault(ROOM);
    use(v, "putOn", v.give("ring/protection", { plus: 2 }), { hand: "right" });
    expect(use(v, "putOn", v.give("ring/add strength", { plus: 1 }))[0].slot).toBe("left");
    expect(use(v, "putOn", v.give("ring/stealth"))).toEqual(refusal("handsFull"));
    expect(v.view.hero).toMatchObject({ armour: 6, strength: 17 });
    const kinds = v.view.inventory.slice(5).map(({ kind }) => kind);
    expect(kinds).toEqual(["ring/protection", "ring/add strength", null]);
  });

  test.each([
    ["weapon/spear", "wield"],
    ["armour/plate mail", "wear"],
    ["ring/adornment", "putOn"],
  ])("a cursed %s is felt only when it is too late", (kind, verb) => {
    const v = vault(ROOM, { bare: true });
    const item = v.give(kind, { isCursed: true });
    expect(v.view.inventory[0].isCursed).toBe(false);
    expect(ofType(use(v, verb, item), "curseFelt")).toHaveLength(1);
    expect(v.view.inventory[0].isCursed).toBe(true);
    for (const type of ["remove", "drop"]) expect(use(v, type, item)).toEqual(refusal("cursed"));
  });

  test("a cursed weapon can't be swapped", () => {
    const v = vault(ROOM);
    v.carried("weapon/mace").isCursed = true;
    expect(use(v, "wield", v.carried("weapon/short bow"))).toEqual(refusal("cursed"));
  });

  test("rust eats metal down to 1, but not leather or what is protected", () => {
    const armourAfter = (prepare) => {
      const v = vault(ROOM);
      prepare(v);
      for (let time = 0; time < 9; time++) v.act(rustArmour);
      return v.view.hero.armour;
    };
    expect(armourAfter(() => {})).toBe(1);
    expect(armourAfter((v) => v.give("armour/leather armour", { slot: "armour" }))).toBe(2);
    expect(armourAfter((v) => v.give("ring/maintain armour", { slot: "left" }))).toBe(4);
    const isProtected = true;
    expect(armourAfter((v) => v.give("armour/plate mail", { slot: "armour", isProtected }))).toBe(
      7,
    );
  });
});

describe("using", () => {
  test("takes one of the stack, and only of the right class", () => {
    const v = vault(ROOM);
    const potions = v.give("potion/restore strength", { count: 2 });
    expect(use(v, "read", potions)).toEqual(refusal("wrongClass"));
    expect(use(v, "quaff", potions)[0]).toMatchObject({ type: "used", use: "quaff" });
    expect([potions.count, v.view.turn]).toEqual([1, 1]);
  });

  test("a stick spends a charge a zap, and then fizzles", () => {
    const v = vault(ROOM);
    const stick = v.give("stick/nothing", { charges: 1 });
    const fizzles = () => ofType(use(v, "zap", stick, { aim: DIRECTIONS.east }), "fizzled").length;
    expect([fizzles(), fizzles(), stick.charges]).toEqual([0, 1, 0]);
  });

  test("a question must be answered first, and at no cost", () => {
    const v = vault(ROOM);
    expect(v.play({ type: "choose", letter: "a" })).toEqual(refusal("noQuestion"));
    const sword = v.give("weapon/long sword");
    use(v, "read", v.give("scroll/identify weapon"));
    expect(v.rest()).toEqual(refusal("unanswered"));
    expect(v.play({ type: "choose", letter: "a" })).toEqual(refusal("wrongClass"));
    use(v, "choose", sword);
    expect([sword.isKnown, v.view.question, v.view.turn]).toEqual([true, null, 1]);
  });

  test("a label is free, short and printable, and only for a kind that isn't known", () => {
    const v = vault(ROOM);
    use(v, "call", v.give("potion/poison"), { label: ` \u001b${"x".repeat(99)}` });
    expect([v.state.knowledge["potion/poison"].label, v.view.turn]).toEqual(["x".repeat(30), 0]);
    expect(v.play({ type: "call", letter: "a", label: "x" })).toEqual(refusal("alreadyKnown"));
  });
});
