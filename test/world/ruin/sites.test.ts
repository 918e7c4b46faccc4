import { expect, test } from "bun:test";
import { ALL_ENVIRONMENTS } from "../../../src/content/dungeons.ts";
import { ENVIRONMENTS_UNDER } from "../../../src/content/ruins.ts";
import { GROUNDS } from "../../../src/content/terrains.ts";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { ruinAt } from "../../../src/world/ruin/sites.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";

test("every empty world with ground, and nowhere else, holds one of the universe's dungeons", () => {
  let count = 0;
  for (let n = 1; n <= 10; n++) {
    const system = systemOf("1312", n);
    for (const place of system.places) {
      const site = ruinAt(system, place);
      expect(site !== undefined).toBe(place.world?.terrain in GROUNDS && place.population === 0);
      if (!site) continue;
      count++;
      expect(dungeonOf("1312", site.dungeon)).toMatchObject({
        name: site.name,
        environment: site.environment,
      });
      expect(ENVIRONMENTS_UNDER[place.world.terrain]).toHaveProperty(site.environment);
    }
  }
  expect(count).toBeGreaterThan(30);
});

test.each(["2", "1312"])("galaxy %s has ruins of all six environments", (seed) => {
  const missing = new Set(ALL_ENVIRONMENTS);
  const mayAdd = ({ world }) =>
    Object.keys(ENVIRONMENTS_UNDER[world?.terrain] ?? {}).some((each) => missing.has(each));
  for (const { n } of galaxyOf(seed).systems) {
    const system = systemOf(seed, n);
    for (const place of system.places.filter(mayAdd))
      missing.delete(ruinAt(system, place)?.environment);
  }
  expect([...missing]).toEqual([]);
});
