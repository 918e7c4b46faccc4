import { describe, expect, test } from "bun:test";
import { Dice } from "../../../src/core/dice.ts";
import { creatureKind } from "../../../src/world/pack/kinds.ts";
import { makeCreature, pickCreature } from "../../../src/world/vault/creatures.ts";
import { shareOf } from "../../tallies.ts";
import { doom, times, tweaked } from "./levels.ts";

const placeAt = (depth) => ({ branch: doom.branches[0].id, depth });

function picks(depth, isWanderer = false) {
  const dice = Dice.at("1", "picks");
  return times(3000, () => pickCreature(doom, placeAt(depth), dice, isWanderer).glyph);
}

function made(name, depth) {
  const dice = Dice.at("1", "made");
  return times(200, () =>
    makeCreature(doom, creatureKind(doom, name), depth, { x: 1, y: 1 }, dice),
  );
}

const lettersOf = (glyphs) => [...new Set(glyphs)].sort().join("");

describe("the choice of a creature", () => {
  test.each([
    [1, "BEHKS"],
    [10, "ACHILNOQRZ"],
    [26, "DGJMUV"],
    [60, "DGJMV"],
  ])("at depth %i is among %s", (depth, letters) => {
    expect(lettersOf(picks(depth))).toBe(letters);
  });

  test("is even over ten ranks", () => {
    const glyphs = picks(10);
    for (const letter of "ACHILNOQRZ") {
      expect(shareOf(glyphs, (glyph) => glyph === letter)).toBeCloseTo(0.1, 1);
    }
  });

  test("leaves out those that don't wander, and gives up if none does", () => {
    expect(lettersOf(picks(10, true))).toBe("ACHOQRZ");
    const pack = tweaked(({ branches }) => Object.assign(branches[0], { creatures: ["dragon"] }));
    expect(pickCreature(pack, placeAt(3), Dice.at("1", "none"), true)).toBeUndefined();
  });
});

describe("a new creature", () => {
  test.each([
    ["hobgoblin", 3, 8, 1],
    ["troll", 120, 6, 1],
    ["phantom", 120, 6, 4],
    ["dragon", 5000, 6, 20],
  ])("%s is worth %i, and for each %i hit points %i more", (name, base, per, more) => {
    for (const { xp, health } of made(name, 5))
      expect(xp).toBe(base + Math.floor(health / per) * more);
  });

  test("gains a level, a die, armour and worth for each depth past 26", () => {
    expect(made("emu", 26)[0]).toMatchObject({ level: 1, armour: 3 });
    const emus = made("emu", 29);
    for (const emu of emus) {
      expect(emu).toMatchObject({
        level: 4,
        armour: 6,
        marks: [],
        xp: 32 + Math.floor(emu.health / 6),
      });
    }
    expect(Math.max(...emus.map(({ health }) => health))).toBeGreaterThan(24);
  });

  test("is hasted from depth 30, and invisible or disguised by its traits", () => {
    expect(made("emu", 30)[0]).toMatchObject({ marks: ["hasted"], disguise: null });
    expect(made("phantom", 1)[0].marks).toEqual(["invisible"]);
    expect(new Set(made("xeroc", 1).map(({ disguise }) => disguise.kind)).size).toBeGreaterThan(20);
  });
});
