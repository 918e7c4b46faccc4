import { expect } from "bun:test";
import { rollText } from "../../../../src/content/vault/rolls.ts";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { ofType } from "../../events.ts";
import { roomWith, toughen, trialsOf } from "./trials.ts";

function weapon(wielded, thrown, launcher) {
  return (id) => {
    const v = roomWith("@C", { bare: true });
    toughen(v.hero).accuracy = 50;
    toughen(v.creature("C"));
    const { letter } = v.give(id);
    const diceIn = (told) => rollText(ofType(told, "struck")[0].blow.damage.dice);
    v.play({ type: "wield", letter });
    expect(diceIn(v.step("east"))).toBe(wielded);
    if (launcher) v.give(launcher, { slot: "weapon" });
    expect(diceIn(v.play({ type: "throw", letter, aim: DIRECTIONS.east }))).toBe(thrown);
  };
}

function armour(shown) {
  return (id) => {
    const v = roomWith("@", { bare: true });
    v.play({ type: "wear", letter: v.give(id, { plus: -1 }).letter });
    expect(v.view.hero.armour).toBe(shown - 1);
    expect(v.view.inventory[0].name).toBe(`-1 ${id.split("/")[1]}`);
  };
}

trialsOf(["weapon", "projectile"], {
  mace: weapon("2d4", "1d3"),
  "long sword": weapon("3d4", "1d2"),
  "short bow": weapon("1d1", "1d1"),
  arrow: weapon("1d1", "2d3", "weapon/short bow"),
  dagger: weapon("1d6", "1d4"),
  "two-handed sword": weapon("4d4", "1d2"),
  dart: weapon("1d1", "1d3"),
  shuriken: weapon("1d2", "2d4"),
  spear: weapon("2d3", "1d6"),
});

trialsOf(["armour"], {
  "leather armour": armour(2),
  "ring mail": armour(3),
  "studded leather armour": armour(3),
  "scale mail": armour(4),
  "chain mail": armour(5),
  "splint mail": armour(6),
  "banded mail": armour(6),
  "plate mail": armour(7),
});

trialsOf(["gold", "prize"], {
  gold(kind) {
    const v = roomWith("@*", { things: { "*": { kind, count: 37 } } });
    expect(ofType(v.step("east"), "pickedUp")).toMatchObject([
      { item: { name: "37 gold pieces" } },
    ]);
    expect(v.hero.gold).toBe(37);
  },
  "Amulet of Yendor"(kind) {
    const v = roomWith("@,%", { things: { ",": kind } });
    expect(ofType(v.step("east"), "pickedUp")).toMatchObject([
      { item: { name: "the Amulet of Yendor" } },
    ]);
    v.step("east");
    expect(v.play({ type: "ascend" })).toContainEqual({ type: "won" });
  },
});
