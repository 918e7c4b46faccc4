import { expect, test } from "bun:test";
import { DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { exactly } from "../../../../src/content/vault/rolls.ts";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { packOf } from "../../../../src/game/vault/vault.ts";
import { ofType } from "../../events.ts";
import { CHAMBERS, cavern, costOf, gallery } from "../creatures/cavern.ts";
import { wait } from "../creatures/scenes.ts";
import { feelings, overSeeds, use } from "./trials.ts";

const SPELLS = packOf(DOWNFALL).spells;

function cast(v, name, way = "east") {
  const { letter, isAimed } = SPELLS.find((spell) => spell.name === name);
  return v.play({ type: "cast", spell: letter, ...(isAimed && { aim: DIRECTIONS[way] }) });
}

const TRIALS = {
  "convert HP to MP"(name) {
    const v = gallery("@.");
    Object.assign(v.hero, { health: 8, magic: 0, conditions: { shielded: 9 } });
    expect(ofType(cast(v, name), "magicChanged")).toMatchObject([{ by: 5 }]);
    cast(v, name);
    expect(v.hero).toMatchObject({ health: 1, magic: 7 });
    expect(feelings(cast(v, name))).toEqual(["tooWeak"]);
    Object.assign(v.hero, { health: 8, magic: 49 });
    cast(v, name);
    expect(feelings(cast(v, name))).toEqual(["brimming"]);
    expect(v.hero).toMatchObject({ health: 7, magic: 50 });
  },
  "magic missile"(name) {
    const proof = { name: "resists", amount: exactly(0), chance: 1, words: ["magic"] };
    const kind = { level: 99, armour: exactly(99), evasion: exactly(99), traits: [proof] };
    overSeeds(8, (seed) => {
      const v = gallery("@.~.M", kind, { seed });
      const [{ damage }] = ofType(cast(v, name), "wounded");
      expect(damage).toBeGreaterThan(1);
      expect([v.it.health, v.hero.magic]).toEqual([40 - damage, 50 - costOf(v, name)]);
    });
  },
  teleport(name) {
    const v = gallery("@*~*.");
    expect(ofType(cast(v, name), "teleported")).toMatchObject([{ to: { x: 5, y: 1 } }]);
  },
  haste(name) {
    const v = gallery("@M");
    cast(v, name);
    expect(ofType(wait(v, 8), "attacked")).toHaveLength(4);
    expect(ofType(wait(v, 40), "conditionEnded")).toMatchObject([{ condition: "hasted" }]);
  },
  heal(name) {
    const v = gallery("@.");
    expect(feelings(cast(v, name))).toEqual(["whole"]);
    expect(v.hero.magic).toBe(50);
    v.hero.health = 10;
    const [{ amount }] = ofType(cast(v, name), "healed");
    expect(v.hero).toMatchObject({ health: 10 + amount, magic: 50 - costOf(v, name) });
  },
  "magic mapping"(name) {
    const v = cavern(CHAMBERS);
    expect(v.floor.chart[1]).toEndWith("??????");
    cast(v, name);
    expect(v.floor.chart[1]).toBe("*....*?*...*");
  },
  protection(name) {
    const v = gallery("@M", { attacks: [exactly(7)] });
    const events = [...cast(v, name), ...wait(v, 2)];
    expect(ofType(events, "absorbed")).not.toEqual([]);
    expect(v.hero.health).toBe(5000);
    expect(ofType(wait(v, 12), "hurt")).not.toEqual([]);
  },
  dig(name) {
    const v = gallery("@*=~*****");
    expect(ofType(cast(v, name), "dug")).toMatchObject([{ isYours: true }]);
    expect(v.floor.rows[1]).toBe("*...~...***");
    for (const way of ["west", "north"]) expect(feelings(cast(v, name, way))).toEqual(["nothing"]);
  },
};

test("every spell of Downfall's has a trial", () => {
  expect(Object.keys(TRIALS)).toEqual(SPELLS.map(({ name }) => name));
});
for (const [name, trial] of Object.entries(TRIALS)) test(name, () => trial(name));

test("a slanting tunnel can be walked", () => {
  const v = cavern(["*****", "*@***", "*****", "*****", "*****"]);
  const aim = { x: 1, y: 1 };
  v.play({ type: "cast", spell: "h", aim });
  v.play({ type: "step", step: aim });
  v.play({ type: "step", step: aim });
  expect(v.hero).toMatchObject({ x: 3, y: 3 });
});

test("a potion of magic shows what it is only if there is room for some", () => {
  const v = gallery("@.");
  expect(feelings(use(v, "potion/clarity"))).toEqual(["nothing"]);
  v.hero.magic = 49;
  const events = use(v, "potion/clarity");
  expect(events.map(({ type }) => type)).toEqual(["used", "magicChanged", "identified"]);
});
