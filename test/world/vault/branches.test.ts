import { describe, expect, test } from "bun:test";
import { MINDS } from "../../../src/content/vault/rules.ts";
import { TERRAIN } from "../../../src/content/vault/terrain.ts";
import { Dice } from "../../../src/core/dice.ts";
import { pointOf, stepsBetween } from "../../../src/core/geometry.ts";
import { codeAt } from "../../../src/game/vault/ground.ts";
import { creatureKind, dangerOf, isBoss, itemKind } from "../../../src/world/pack/kinds.ts";
import { makeCreature, pickCreature } from "../../../src/world/vault/creatures.ts";
import { plainItem, randomItem } from "../../../src/world/vault/items.ts";
import { arrivalAt } from "../../../src/world/vault/ways.ts";
import { distinct } from "../../tallies.ts";
import { downfall, dungeonWith, flawsIn, levelIn } from "./branches.ts";
import { doom, times } from "./levels.ts";

const places = downfall.branches.flatMap(({ id, levels }) =>
  times(levels, (above) => ({ branch: id, depth: above + 1 })),
);
const game = places.map(({ branch, depth }) => levelIn(branch, depth));
const dice = Dice.at("1", "branches");

const levelOf = (place) => game.find((level) => Bun.deepEquals(level.place, place));
const drawn = (pack, place) =>
  distinct(times(300, () => pickCreature(pack, place, dice, false).name));
const waysOf = ({ rows, stairs }) =>
  stairs.map((stair) => {
    const { branch, depth } = stair.up ?? stair.down;
    return `${codeAt(rows, stair)} ${branch} ${depth}`;
  });

describe("stairs", () => {
  test("stand for each of a branch's levels and each conn, and lead no further", () => {
    expect(waysOf(levelIn("town", 1))).toEqual(["> d 1"]);
    expect(waysOf(levelIn("d", 1))).toEqual(["> d 2", "< town 1"]);
    expect(waysOf(levelIn("d", 3))).toEqual(["< d 2", "> d 4", "> warrens 1"]);
    expect(waysOf(levelIn("warrens", 3))).toEqual(["< warrens 2"]);
    expect(waysOf(levelIn("d", 16))).toEqual(["< d 15"]);
  });

  test("put you on the ones that lead back", () => {
    for (const { place, stairs } of game.filter((level) => level.place.branch !== "labyrinth")) {
      for (const to of stairs.map(({ up, down }) => up ?? down)) {
        if (to.branch === "labyrinth") continue;
        const spot = arrivalAt(levelOf(to), place);
        const back = levelOf(to).stairs.find((stair) => stepsBetween(stair, spot) === 0);
        expect(back.up ?? back.down).toEqual(place);
      }
    }
  });

  test("are portals both ways for is_portal, and you don't arrive on the way out", () => {
    const [outside, inside] = [levelIn("d", 6), levelIn("labyrinth", 1)];
    expect(waysOf(outside)).toContain(`${TERRAIN.portal} labyrinth 1`);
    expect(waysOf(inside)).toEqual([`${TERRAIN.portal} d 6`]);
    expect(arrivalAt(inside, outside.place)).toEqual(inside.start);
    expect(arrivalAt(outside, inside.place)).toEqual(pointOf(outside.stairs[2]));
  });

  test("lead out of the first branch alone, and only with a prize to carry out", () => {
    const pack = dungeonWith({}, { victory: "prize" });
    expect(waysOf(levelIn("town", 1, 1, { pack }))).toEqual(["< town 0", "> d 1"]);
    expect(waysOf(levelIn("d", 1, 1, { pack }))).toEqual(["> d 2", "< town 1"]);
  });

  test("may be single, beside those for a conn", () => {
    const level = levelIn("d", 3, 1, { pack: dungeonWith({}, { stairs: "single" }) });
    expect(waysOf(level)).toEqual(["% d 2", "> warrens 1"]);
    expect(arrivalAt(level, { branch: "d", depth: 2 })).toEqual(level.start);
  });

  test("all find room, however many meet on a small level", () => {
    const conn = { from: { branch: "d", depth: 2 }, to: { branch: "crypt", depth: 1 } };
    const small = dungeonWith({ layout: "rooms", width: 40, height: 20 });
    const pack = { ...small, connections: times(20, () => conn) };
    for (const level of times(30, (seed) => levelIn("d", 2, seed, { pack }))) {
      expect([level.stairs.length, flawsIn(level)]).toEqual([22, []]);
    }
  });
});

describe("a branch", () => {
  test("has as many creatures as num_monsters says", () => {
    const counts = times(30, (seed) => levelIn("town", 1, seed).creatures.length);
    expect(distinct(counts)).toEqual([4, 5, 6]);
  });

  test("has those of its list that suit the depth, or else the nearest", () => {
    const pack = dungeonWith({ creatures: ["rat", "ogre", "ghoul"] });
    const at = (depth) => drawn(pack, { branch: "d", depth });
    expect([at(1), at(6), at(9), at(16)]).toEqual([
      ["rat"],
      ["ogre"],
      ["ghoul", "ogre"],
      ["ghoul"],
    ]);
  });

  test("may mix creatures that give depths with those that go by rank", () => {
    const pack = { ...doom, creatures: [...doom.creatures, creatureKind(downfall, "rat")] };
    expect(drawn(pack, { branch: "d", depth: 1 })).toContainValues(["rat", "kestrel"]);
    expect(drawn(pack, { branch: "d", depth: 30 })).not.toContain("rat");
  });

  test("has its boss once, on its last level, and far from the way in", () => {
    const found = game.flatMap(({ place, start, creatures }) =>
      creatures
        .filter(({ kind }) => isBoss(downfall, kind))
        .map(
          (boss) =>
            `${boss.kind} ${place.depth} ${place.branch === "d" ? stepsBetween(boss, start) > 30 : place.branch}`,
        ),
    );
    expect(found).toEqual([
      "Hollow King 16 true",
      "Goblin Queen 3 warrens",
      "Minotaur 1 labyrinth",
      "Last Abbot 2 crypt",
      "Forgemaster 3 forge",
    ]);
  });

  test("that is made anew has its foe again, but no other boss", () => {
    const hasBoss = (branch, depth) =>
      levelIn(branch, depth, 1, { visit: 1 }).creatures.some(({ kind }) => isBoss(downfall, kind));
    expect([hasBoss("d", 16), hasBoss("warrens", 3)]).toEqual([true, false]);
  });

  test("has as many items as num_items says, and its rewards once, beside its boss", () => {
    const itemsOf = ({ things }) => things.filter(({ item }) => item.kind !== "gold/gold");
    expect(distinct(times(10, (seed) => itemsOf(levelIn("town", 1, seed)).length))).toEqual([2]);
    const isBow = ({ item }) => item.kind === "weapon/heartwood bow";
    expect(game.flatMap(({ things }) => things).filter(isBow)).toHaveLength(1);
    const { things, creatures } = levelIn("warrens", 3);
    expect(stepsBetween(things.find(isBow), creatures[0])).toBeLessThan(3);
    expect(levelIn("warrens", 3, 1, { visit: 1 }).things.some(isBow)).toBe(false);
  });

  test("may have another layout at its bottom", () => {
    expect(levelIn("d", 15).rooms).not.toEqual([]);
    expect(levelIn("d", 16).rows).toEqual(
      levelIn("d", 16, 1, { pack: dungeonWith({ layout: "lair", lastLayout: null }) }).rows,
    );
    expect(levelIn("d", 16).rooms).toEqual([]);
  });

  test("has a native only if it lists it", () => {
    expect(drawn(downfall, { branch: "warrens", depth: 2 })).toContain("tunnel boar");
    expect(drawn(downfall, { branch: "d", depth: 5 })).not.toContain("tunnel boar");
  });

  test("moves on through the ranks by ranks_per_depth", () => {
    const pack = { ...doom, figures: { ...doom.figures, ranksPerDepth: 2 } };
    expect(drawn(pack, { branch: "d", depth: 5 })).toEqual(drawn(doom, { branch: "d", depth: 10 }));
  });

  test("holds the prize if it is the longest", () => {
    const prize = doom.items.find((kind) => kind.class === "prize");
    const pack = { ...downfall, items: [...downfall.items, prize] };
    const holds = (branch, depth) =>
      levelIn(branch, depth, 1, { pack }).things.some(({ item }) => item.kind === prize.id);
    expect([holds("town", 1), holds("d", 15), holds("d", 16)]).toEqual([false, false, true]);
  });
});

describe("what is made", () => {
  test("suits the danger of its level, on levels that are whole", () => {
    for (const level of game) {
      const danger = dangerOf(downfall, level.place);
      const kinds = [
        ...level.things.map(({ item }) => itemKind(downfall, item.kind)),
        ...level.creatures.map(({ kind }) => creatureKind(downfall, kind)),
      ];
      const strays = kinds.filter(({ depths }) => depths?.from > danger || depths?.to < danger);
      expect([strays, flawsIn(level)]).toEqual([[], []]);
    }
  });

  test("has its stats rolled from its dice", () => {
    const made = (id) => times(100, () => plainItem(itemKind(downfall, id), dice));
    const swords = made("weapon/short sword");
    expect(distinct(swords.map(({ plus }) => plus))).toEqual([0, 1, 2]);
    expect(distinct(swords.map(({ damagePlus }) => damagePlus))).toEqual([0, 1]);
    expect(distinct(made("armour/mail shirt").map(({ armour }) => armour))).toEqual([4, 5, 6]);
  });

  test("starts with its own kit, in whole bundles", () => {
    const kind = creatureKind(downfall, "bone archer");
    const { carried } = makeCreature(downfall, kind, 9, { x: 1, y: 1 }, dice);
    expect(carried.map((item) => item.kind)).toEqual(["weapon/short bow", "projectile/arrow"]);
    expect(carried[1].count).toBeGreaterThan(1);
  });
});

describe("downfall", () => {
  test("has somewhere for every creature and every item to be found", () => {
    const met = places.flatMap((place) => drawn(downfall, place));
    const unmet = downfall.creatures.filter(({ name }) => !met.includes(name));
    expect(unmet.filter(({ name }) => !isBoss(downfall, name))).toEqual([]);
    const found = new Set([
      ...times(8000, (index) => randomItem(downfall, dice, 1 + (index % 16)).kind),
      ...downfall.creatures.flatMap(({ kit }) => kit),
      ...downfall.branches.flatMap(({ rewards }) => rewards),
    ]);
    expect(downfall.items.filter(({ id }) => !found.has(id))).toMatchObject([{ class: "gold" }]);
  });

  test("uses all four minds, describes everything, and has the rat as it was first printed", () => {
    const { creatures, items, spells } = downfall;
    expect(distinct(creatures.map(({ mind }) => mind))).toEqual(Object.keys(MINDS).sort());
    expect([...creatures, ...items, ...spells].filter((each) => !each.description)).toEqual([]);
    expect(spells.map(({ letter }) => letter).join("")).toBe("abcdefgh");
    expect(creatureKind(downfall, "rat")).toMatchObject({
      glyph: "r",
      health: { count: 2, sides: 2 },
      speed: { plus: 9 },
    });
  });
});
