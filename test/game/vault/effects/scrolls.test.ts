import { expect } from "bun:test";
import { stepsBetween } from "../../../../src/core/geometry.ts";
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

const UNKNOWN = [
  "potion/poison",
  "scroll/sleep",
  "weapon/spear",
  "armour/plate mail",
  "ring/dexterity",
  "stick/fire",
];

/** With one unknown thing of each class carried, it offers just these, and names the one chosen. */
function identifies(kinds, name) {
  return (id) => {
    const v = roomWith("@");
    const letters = Object.fromEntries(
      UNKNOWN.map((kind) => [kind, v.give(kind, { plus: 2 }).letter]),
    );
    v.give(id);
    use(v, id);
    expect(isKnown(v, id)).toBe(true);
    expect(v.view.question.letters).toEqual(kinds.map((kind) => letters[kind]));
    const told = v.play({ type: "choose", letter: letters[kinds[0]] });
    expect(told).toMatchObject([{ type: "identified", item: { name } }]);
    expect(v.view.question).toBeNull();

    const idle = roomWith("@");
    expect(feelings(use(idle, id))).toEqual(["nothingToIdentify"]);
    expect(idle.view.question).toBeNull();
  };
}

function expectNeedsGear(id) {
  const v = roomWith("@", { bare: true });
  expectUnnoticed(v, id, use(v, id));
}

trialsOf(["scroll"], {
  "identify potion": identifies(["potion/poison"], "a potion of poison"),
  "identify scroll": identifies(["scroll/sleep"], "a scroll of sleep"),
  "identify weapon": identifies(["weapon/spear"], "a +2,+0 spear"),
  "identify armour": identifies(["armour/plate mail"], "+2 plate mail"),
  "identify ring or stick": identifies(["ring/dexterity", "stick/fire"], "a +2 ring of dexterity"),
  "monster confusion"(id) {
    const v = roomWith("@Z");
    toughen(v.hero).accuracy = 99;
    toughen(v.creature("Z"));
    use(v, id);
    expect(ofType(v.step("east"), "dazed")).toHaveLength(1);
    expect(ofType(v.step("east"), "dazed")).toEqual([]);
  },
  "magic mapping"(id) {
    const v = vault(["----    -----", "|@.$#&##+.^%|", "----    -----"]);
    expect(feelings(use(v, id))).toEqual(["mapped"]);
    expect(v.view.rows).toEqual(["----    -----", "|..+####+?.%|", "----    -----"]);
    expect(v.view.traps).toMatchObject([{ x: 10, y: 1 }]);
    expect(v.view.stairs).toHaveLength(1);
  },
  "hold monster"(id) {
    const v = roomWith("@.ZE", { awake: true });
    expect(ofType(use(v, id), "changed")).toMatchObject([
      { change: "held", who: { name: "zombie" } },
    ]);
    v.rest(5);
    expect(v.creature("Z")).toMatchObject({ x: 3, marks: ["held"] });
    expect(v.creature("E").marks).toEqual([]);
    const sleeping = roomWith("@.C");
    expectUnnoticed(sleeping, id, use(sleeping, id));
  },
  sleep(id) {
    const lost = overSeeds(30, (seed) => {
      const v = roomWith("@", { seed });
      use(v, id);
      return v.state.turn - 1;
    });
    expect(spanOf(lost)).toEqual([4, 8]);
  },
  "enchant armour"(id) {
    const v = roomWith("@");
    const armour = Object.assign(v.carried("armour/ring mail"), { isCursed: true });
    expect(ofType(use(v, id), "enchanted")).toMatchObject([{ item: { name: "+2 ring mail" } }]);
    expect([v.view.hero.armour, armour.isCursed]).toEqual([5, false]);
    expectNeedsGear(id);
  },
  "enchant weapon"(id) {
    const made = overSeeds(12, (seed) => {
      const v = roomWith("@", { seed });
      v.carried("weapon/mace").isCursed = true;
      return ofType(use(v, id), "enchanted")[0].item.name;
    });
    expect(new Set(made)).toEqual(new Set(["a +2,+1 mace", "a +1,+2 mace"]));
    expectNeedsGear(id);
  },
  "protect armour"(id) {
    const v = roomWith("@A", { awake: true });
    const told = [...use(v, id), ...overSeeds(20, () => v.rest()).flat()];
    expect(ofType(told, "rustResisted")).not.toEqual([]);
    expect(v.view.hero.armour).toBe(4);
    expectNeedsGear(id);
  },
  "remove curse"(id) {
    const v = roomWith("@");
    const packed = v.give("weapon/spear", { isCursed: true });
    expectUnnoticed(v, id, use(v, id));
    const { letter } = v.give("ring/stealth", { isCursed: true, slot: "left" });
    expect(feelings(use(v, id))).toEqual(["uncursed"]);
    expect(v.play({ type: "remove", letter })[0].type).toBe("removed");
    expect(packed.isCursed).toBe(true);
  },
  "scare monster"(id) {
    expect(feelings(use(roomWith("@"), id))).toEqual(["laughter"]);
    const v = roomWith("@..Z", { awake: true });
    v.play({ type: "drop", letter: v.give(id).letter });
    expect(ofType(overSeeds(12, () => v.rest()).flat(), "attacked")).toEqual([]);
    expect(v.play({ type: "pickUp" })[0].type).toBe("crumbled");
  },
  "food detection"(id) {
    const v = vault(["---  ----", "|@|  |:!|", "---  ----"], {
      things: { ":": "food/fruit", "!": "potion/poison" },
    });
    use(v, id);
    expect(v.view.things).toMatchObject([{ x: 6, y: 1, class: "food" }]);
    expect(isKnown(v, id)).toBe(true);
    const empty = roomWith("@");
    expectUnnoticed(empty, id, use(empty, id));
  },
  teleportation(id) {
    const v = vault(["---  ---", "|@|  |.|", "---  ---"]);
    expect(ofType(use(v, id), "teleported")).toHaveLength(1);
    expect(v.view.hero).toMatchObject({ x: 6, y: 1 });
  },
  "create monster"(id) {
    const v = roomWith("@");
    const [{ who, change }] = ofType(use(v, id), "changed");
    expect([change, stepsBetween(who, v.hero)]).toEqual(["appeared", 1]);
    const cell = vault(["---", "|@|", "---"]);
    expectUnnoticed(cell, id, use(cell, id));
  },
  "aggravate monsters"(id) {
    const v = vault(["---  ----", "|@|  |CY|", "---  ----"]);
    v.creature("Y").marks.push("held");
    expect(feelings(use(v, id))).toEqual(["hum"]);
    expect(v.floor.creatures).toMatchObject(Array(2).fill({ isAwake: true, marks: [] }));
  },
});
