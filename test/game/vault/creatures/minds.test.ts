import { describe, expect, test } from "bun:test";
import { DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { exactly } from "../../../../src/content/vault/rolls.ts";
import { VAULT } from "../../../../src/game/vault/vault.ts";
import { ofType } from "../../events.ts";
import { CHAMBERS, cavern, costOf, gallery } from "./cavern.ts";
import { hall, shareOfSeeds, wait } from "./scenes.ts";

const itemuser = (...kit) => ({ mind: "itemuser", kit });
const caster = (magic, ...spells) => ({ mind: "spellcaster", magic: exactly(magic), spells });
const trait = (name) => ({ name, amount: exactly(1), chance: 1, words: [] });
const changes = (events) => ofType(events, "changed").map(({ change }) => change);
const spells = (events) => ofType(events, "creatureCast").map(({ spell }) => spell);
const damages = (events) => ofType(events, "hurt").map(({ damage }) => damage);
const lying = (v) => v.floor.things.map(({ item }) => item.kind).sort();

function slay(v) {
  v.it.health = 1;
  v.play({ type: "cast", spell: "b", aim: { x: 1, y: 0 } });
}

describe("normal", () => {
  test.each([5, 10, 20])("strikes as often as a speed of %d allows", (speed) => {
    const v = gallery("@M", { speed: exactly(speed) });
    expect(ofType(wait(v, 10), "attacked")).toHaveLength(speed);
  });

  test("wakes to a hero in its sight, and not to one behind a door", () => {
    const woken = (row) => ofType(wait(gallery(row, {}, { awake: false }), 25), "woke").length;
    expect([woken("@....M"), woken("@..=.M")]).toEqual([1, 0]);
  });

  test("is slower to notice a stealthy hero", () => {
    const wakes = (seed, isCloaked) => {
      const v = gallery("@....M", {}, { awake: false, seed });
      if (isCloaked) v.give("armour/thief's cloak", { slot: "armour" });
      wait(v, 4);
      return v.it.isAwake;
    };
    const share = (isCloaked) => shareOfSeeds(20, (seed) => wakes(seed, isCloaked));
    expect(share(true)).toBeLessThan(share(false) - 0.25);
  });

  test("goes round lava, and strikes a hero who stands in it", () => {
    const v = cavern(["*******", "*@~~.M*", "*.~~..*", "*.....*", "*******"]);
    for (let turn = 0; turn < 6; turn++) {
      v.rest();
      expect(v.floor.rows[v.it.y][v.it.x]).toBe(".");
    }
    expect(v.it).toMatchObject({ x: 1, y: 2 });
    v.step("east", { dares: true });
    expect(ofType(v.rest(), "attacked")).toHaveLength(1);
  });

  test("is stopped by a door that other minds open", () => {
    const opened = (mind) => ofType(wait(gallery("@.=.M", { mind }), 6), "doorOpened").length;
    expect(["normal", "itemuser", "spellcaster"].map(opened)).toEqual([0, 1, 1]);
  });

  test("breathes over lava where there are no rooms", () => {
    const v = gallery("@.~~M", { traits: [trait("breathes")] });
    expect(ofType(v.rest(), "boltMetHero")).not.toEqual([]);
  });

  test.each([
    [null, "a mummer"],
    ["mummer", "the mummer"],
  ])("where the boss is %p, kills as %s", (boss, killer) => {
    const v = gallery("@M", {}, { tweak: (pack) => Object.assign(pack.branches[0], { boss }) });
    v.hero.health = 1;
    wait(v, 5);
    expect(v.state.ending).toMatchObject({ killer });
  });

  test("if a boss, neither vanishes with what it steals nor changes shape", () => {
    const tweak = (pack) => {
      pack.branches[0].boss = "mummer";
      pack.spells[1].effects[0].name = "polymorph";
    };
    const v = gallery("@M", { traits: [trait("stealsGold")] }, { tweak });
    v.hero.gold = 1;
    const events = [...v.play({ type: "cast", spell: "b", aim: { x: 1, y: 0 } }), ...wait(v, 3)];
    expect(ofType(events, "polymorphed")).toEqual([]);
    expect(v.floor.creatures).toMatchObject([{ carried: [{ kind: "gold/gold", count: 1 }] }]);
  });
});

describe("human", () => {
  const SQUARE = ["*******", "*.....*", "*.@M.M*", "*.....*", "*******"];

  test("is awake before anyone has moved", () => {
    const { floor } = VAULT.begin({ pack: DOWNFALL, seed: 3, name: "" });
    expect(new Set(floor.creatures.map(({ isAwake }) => isAwake))).toEqual(new Set([true]));
  });

  test("strolls about and does no harm", () => {
    const v = cavern(SQUARE, { mind: "human" });
    const spots = new Set();
    for (let turn = 0; turn < 40; turn++) {
      expect(ofType(v.rest(), "attacked")).toEqual([]);
      spots.add(`${v.it.x},${v.it.y}`);
    }
    expect(spots.size).toBeGreaterThan(2);
  });

  test("isn't listened for until it is provoked", () => {
    const v = gallery("@.*.M", { mind: "human" });
    expect(ofType(wait(v, 30), "heard")).toEqual([]);
    v.it.marks.push("provoked");
    expect(ofType(wait(v, 30), "heard")).not.toEqual([]);
  });

  test("fights back when struck, and so does a witness", () => {
    const v = cavern(SQUARE, { mind: "human" });
    const events = [...v.step("east"), ...wait(v, 6)];
    expect(ofType(events, "angered")).toHaveLength(1);
    expect(new Set(ofType(events, "attacked").map(({ who }) => who.id)).size).toBe(2);
  });
});

describe("itemuser", () => {
  test("picks up and uses better gear, leaves worse, and drops all when it dies", () => {
    const things = {
      a: { kind: "weapon/broadsword", plus: 0, damagePlus: 20 },
      b: { kind: "armour/mail shirt", armour: 5 },
      c: "weapon/knife",
    };
    const v = gallery("@...cbaM", itemuser(), { things });
    const events = wait(v, 16);
    expect(ofType(events, "collected")).toHaveLength(2);
    const equipped = ofType(events, "creatureEquipped").map(({ item }) => item.class);
    expect(equipped).toEqual(["weapon", "armour"]);
    expect(v.it.armour).toBe(5);
    expect(damages(events)[0]).toBeGreaterThan(20);
    expect(lying(v)).toEqual(["weapon/knife"]);
    slay(v);
    expect(lying(v)).toEqual(["armour/mail shirt", "weapon/broadsword", "weapon/knife"]);
  });

  test("has its kit on before it is met, and trades up", () => {
    const things = { a: { kind: "armour/brigandine", armour: 9 } };
    const v = gallery("@....=aM", itemuser("armour/padded coat"), { things, awake: false });
    v.rest();
    expect(v.it.armour).toBe(1);
    v.it.isAwake = true;
    wait(v, 4);
    expect(v.it.armour).toBe(9);
  });

  test("is shown with the damage of what it wields", () => {
    const v = gallery("@.M", itemuser("weapon/knife"));
    const shown = () => v.view.creatures[0].facts.attacks;
    expect(shown()).toEqual([exactly(1)]);
    v.rest();
    const { count, sides } = v.pack.items.find(({ name }) => name === "knife").damage;
    expect(shown()).toMatchObject([{ count, sides }]);
  });

  test("drinks only when hurt, which uses up the potion and shows what it was", () => {
    const v = gallery("@M", itemuser("potion/mending", "weapon/knife"));
    expect(ofType(wait(v, 3), "creatureUsed")).toEqual([]);
    v.it.health = 10;
    const events = v.rest();
    expect(events.map(({ type }) => type).slice(1)).toEqual([
      "creatureUsed",
      "changed",
      "identified",
    ]);
    expect(events[1].item.name).not.toContain("mending");
    expect(v.it.health).toBeGreaterThan(10);
    expect(v.it.carried[v.it.wielded].kind).toBe("weapon/knife");
    slay(v);
    expect(lying(v)).toEqual(["weapon/knife"]);
  });

  test("gives nothing away by drinking out of sight", () => {
    const v = gallery("@*M", itemuser("potion/mending"));
    v.it.health = 10;
    expect(ofType(v.rest(), "creatureUsed")).toEqual([]);
    expect(v.it.carried).toEqual([]);
    expect(v.state.knowledge["potion/mending"].isKnown).toBe(false);
  });

  test("reads its way out of a losing fight", () => {
    const v = cavern(CHAMBERS, itemuser("scroll/flight"));
    v.it.health = 5;
    expect(ofType(v.rest(), "creatureUsed")).toMatchObject([{ use: "read" }]);
    expect(v.it.x).toBeGreaterThan(7);
    expect(v.state.knowledge["scroll/flight"].isKnown).toBe(true);
  });

  test("fires its arrows and any that it gets back, but only from a bow", () => {
    const v = gallery("@.~~M", itemuser("projectile/arrow", "weapon/short bow"));
    const { count } = v.it.carried[0];
    const events = wait(v, 60);
    const shots = ofType(events, "shot");
    expect(shots).toHaveLength(count + ofType(events, "collected").length);
    expect(shots[0]).toMatchObject({ isFired: true, path: { length: 4 } });
    expect(v.hero.health).toBeLessThan(5000);
    expect(lying(v)).toContain("projectile/arrow");
    expect(ofType(wait(gallery("@.~~M", itemuser("projectile/arrow")), 9), "shot")).toEqual([]);
  });

  test("reads to better its gear and to call for help, and keeps what it can't use", () => {
    const kit = ["scroll/tempering", "scroll/invitation", "scroll/lore", "armour/padded coat"];
    const v = gallery("@.~~.M", itemuser(...kit));
    const events = wait(v, 12);
    expect(changes(events)).toContain("appeared");
    expect(v.it.armour).toBe(2);
    expect(v.it.carried.map(({ kind }) => kind)).toEqual(kit.slice(2));
  });

  test("works under the rules of rooms and turns too", () => {
    const tweak = (pack) => {
      pack.creatures.find(({ glyph }) => glyph === "H").mind = "itemuser";
    };
    const v = hall("@....aH", { tweak, things: { a: "potion/haste self" } });
    const events = wait(v, 4);
    expect(ofType(events, "creatureUsed")).toMatchObject([{ use: "quaff" }]);
    expect(changes(events)).toEqual(["hasted"]);
  });
});

describe("spellcaster", () => {
  test("casts missiles down a line until its magic is gone", () => {
    const v = gallery("@.~~M", caster(10, "magic missile"));
    const events = wait(v, 20);
    const cost = costOf(v, "magic missile");
    expect(spells(events)).toHaveLength(Math.floor(10 / cost));
    expect(damages(events)).toHaveLength(spells(events).length);
    expect(v.it.magic).toBe(10 % cost);
  });

  test("casts none off a line, through another creature, or once cancelled", () => {
    const kind = caster(10, "magic missile");
    const askew = cavern(["******", "*@~~~*", "*~~~M*", "******"], kind);
    const blocked = gallery("@~M~M", kind);
    blocked.it.marks.push("cancelled");
    for (const v of [askew, blocked]) expect(spells(wait(v, 10))).toEqual([]);
  });

  test("heals when hurt, before anything else", () => {
    const v = gallery("@.~~M", caster(30, "magic missile", "heal"));
    v.it.health = 10;
    expect(spells(v.rest())).toEqual(["heal"]);
    expect(v.it.health).toBeGreaterThan(10);
    expect(v.it.magic).toBe(30 - costOf(v, "heal"));
  });

  test("hastes itself for a while", () => {
    const v = gallery("@M", caster(30, "haste"));
    expect(spells(v.rest())).toEqual(["haste"]);
    v.it.magic = 0;
    expect(ofType(wait(v, 3), "attacked")).toHaveLength(6);
    expect(changes(wait(v, 20))).toEqual(["slowed"]);
    expect(ofType(wait(v, 3), "attacked")).toHaveLength(3);
  });

  test("protects itself for a while, once wounded", () => {
    const v = gallery("@M", caster(30, "protection"));
    expect(spells(wait(v, 2))).toEqual([]);
    v.it.health--;
    expect(changes(v.rest())).toEqual(["shielded"]);
    v.it.magic = 0;
    const missile = v.play({ type: "cast", spell: "b", aim: { x: 1, y: 0 } });
    expect(ofType(missile, "unharmed")).toHaveLength(1);
    expect(changes(wait(v, 12))).toEqual(["unshielded"]);
  });

  test("teleports out of sight when near death", () => {
    const v = cavern(CHAMBERS, caster(30, "teleport"));
    expect(spells(wait(v, 3))).toEqual([]);
    v.it.health = 5;
    expect(spells(wait(v, 3))).toEqual(["teleport"]);
    expect(v.it.x).toBeGreaterThan(7);
  });

  test("digs to a hero it can't walk to, but not through a door", () => {
    const v = gallery("@.***M", caster(30, "dig"));
    const events = wait(v, 7);
    expect(ofType(events, "dug")).toMatchObject([{ isYours: false }]);
    expect(ofType(events, "attacked")).not.toEqual([]);
    expect(ofType(wait(gallery("@.=.M", caster(30, "dig")), 7), "dug")).toEqual([]);
  });

  test("casts a pack's own bolt", () => {
    const tweak = (pack) =>
      Object.assign(pack.spells[1].effects[0], { name: "bolt", words: ["ice"] });
    const v = gallery("@.~~M", caster(3, "magic missile"), { tweak });
    expect(ofType(wait(v, 10), "bolt")).toMatchObject([{ element: "ice", isYours: false }]);
  });

  test("turns health into magic, but keeps half", () => {
    const v = gallery("@.~~M", caster(6, "magic missile", "convert HP to MP"));
    const cast = spells(wait(v, 40));
    expect(cast.lastIndexOf("magic missile")).toBeGreaterThan(cast.indexOf("convert HP to MP"));
    expect(v.it.health).toBeGreaterThan(20);
    expect(v.it.health).toBeLessThanOrEqual(25);
  });
});
