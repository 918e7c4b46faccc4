import { describe, expect, test } from "bun:test";
import { LAYOUTS } from "../../../src/content/vault/rules.ts";
import { stepsBetween } from "../../../src/core/geometry.ts";
import { codeAt } from "../../../src/game/vault/ground.ts";
import { areasOf } from "../../../src/world/vault/stock/spots.ts";
import { countOf, dungeonWith, flawsIn, levelIn, stepsFrom } from "./branches.ts";
import { doom, times } from "./levels.ts";

/** `LEVEL_SEEDS=50 bun test layouts --timeout 600000` tries fifty times as many. */
const THOROUGHNESS = Number(process.env.LEVEL_SEEDS ?? 1);
const SIZES = [
  { width: 40, height: 20, seeds: 16 },
  { width: 41, height: 21, seeds: 8 },
  { width: 80, height: 22, seeds: 6 },
  { width: 40, height: 100, seeds: 2 },
  { width: 200, height: 20, seeds: 2 },
  { width: 200, height: 100, seeds: 1 },
];

function levelsOf(fields, count, depth = 2, rules = {}) {
  const pack = dungeonWith(fields, rules);
  return times(count, (seed) => levelIn("d", depth, seed, { pack }));
}

test.each(Object.keys(LAYOUTS))("%s is whole at any size, with lava and traps", (layout) => {
  for (const { width, height, seeds } of SIZES) {
    const pack = { ...dungeonWith({ layout, width, height, lava: 0.7 }), traps: doom.traps };
    for (let seed = 0; seed < seeds * THOROUGHNESS; seed++) {
      const flaws = flawsIn(levelIn("d", 11, seed, { pack }));
      expect({ width, height, seed, flaws }).toEqual({ width, height, seed, flaws: [] });
    }
  }
});

describe("a layout", () => {
  test.each(["rooms", "halls", "caves", "town", "lair"])("%s has lava only if asked", (layout) => {
    const hasLava = (lava) => levelsOf({ layout, lava }, 5).some((level) => countOf(level, "lava"));
    expect([hasLava(0), hasLava(1)]).toEqual([false, true]);
  });

  test.each(["rooms", "halls", "town"])("%s has doors or bare doorways, by the rule", (layout) => {
    const [hinged] = levelsOf({ layout }, 1, 2, { doors: "hinged" });
    const [bare] = levelsOf({ layout }, 1, 2, { doors: "none" });
    const doors = (level) => countOf(level, "closedDoor") + countOf(level, "openDoor");
    expect(doors(hinged)).toBeGreaterThan(3);
    expect([countOf(hinged, "doorway"), doors(bare)]).toEqual([0, 0]);
    expect(countOf(bare, "doorway")).toBe(doors(hinged));
  });

  test("of halls has loops and pillars, and few rooms or many", () => {
    const levels = levelsOf({ layout: "halls" }, 20);
    const counts = levels.map(({ rooms }) => rooms.length);
    const hasLoop = ({ rooms }) => rooms.flatMap(({ exits }) => exits).length >= 2 * rooms.length;
    expect(levels.filter(hasLoop).length).toBeGreaterThan(15);
    expect(levels.filter((level) => countOf(level, "pillar")).length).toBeGreaterThan(10);
    expect(Math.max(...counts)).toBeGreaterThan(1.5 * Math.min(...counts));
  });

  test("of halls offers no cell twice, though its rooms share walls", () => {
    for (const level of levelsOf({ layout: "halls" }, 20)) {
      const cells = areasOf(level, level).flatMap(({ free }) =>
        free.map(({ x, y }) => `${x},${y}`),
      );
      expect(new Set(cells).size).toBe(cells.length);
    }
  });

  test("of caves has room to fight in, and nothing built", () => {
    for (const level of levelsOf({ layout: "caves", lava: 0 }, 5)) {
      expect(countOf(level, "floor")).toBeGreaterThan(0.3 * level.width * level.height);
      expect(level.rows.join("")).toMatch(/^[ .*<>]+$/);
    }
  });

  test("of a town leads from the gate straight to the way down, in its square", () => {
    const level = levelIn("town", 1);
    expect(level.start).toEqual({ x: 1, y: 14 });
    expect(level.stairs).toMatchObject([{ x: 30, y: 14 }]);
    expect(stepsFrom(level, level.start).at(level.stairs[0])).toBe(29);
  });

  test("of a labyrinth has its way out a long walk from where you arrive", () => {
    for (const level of times(10, (seed) => levelIn("labyrinth", 1, seed))) {
      expect(level.stairs).toHaveLength(1);
      expect(stepsFrom(level, level.start).at(level.stairs[0])).toBeGreaterThan(level.width);
    }
  });

  test("keeps creatures and the way on well away from the way in", () => {
    for (const level of levelsOf({}, 10)) {
      const [up, down] = level.stairs;
      expect([codeAt(level.rows, up), codeAt(level.rows, down)]).toEqual(["<", ">"]);
      expect(stepsFrom(level, up).at(down)).toBeGreaterThan(25);
      expect(level.creatures.filter((each) => stepsBetween(each, up) <= 3)).toEqual([]);
    }
  });
});
