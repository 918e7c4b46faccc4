import { expect, test } from "bun:test";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { mineAt, mineIn } from "../../../src/world/mine/sites.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { neighboursOf } from "../../../src/world/space/routes.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";

test("a few systems in a dozen have a mine, on a barren or forge world where no one lives", () => {
  const systems = ["1", "2"].flatMap((seed) =>
    galaxyOf(seed).systems.map(({ n }) => systemOf(seed, n)),
  );
  for (const system of systems) {
    const site = mineIn(system);
    const found = system.places.flatMap((place) => mineAt(system, place) ?? []);
    expect(found).toEqual(site ? [site] : []);
    if (!site) continue;
    const { world, people } = placeIn(system, site.place);
    expect(["barren", "forge"]).toContain(world.terrain);
    expect(people).toBeNull();
    expect(site).toMatchObject(mineOf(site.name));
  }
  const inADozen = (12 * systems.filter(mineIn).length) / systems.length;
  expect(inADozen).toBeWithin(2, 4.5);
});

test("every seat has a mine; or, with no world fit for one, has one a jump away", () => {
  let without = 0;
  for (let number = 1; number <= 25; number++) {
    const galaxy = galaxyOf(String(number));
    const hasMine = (n) => mineIn(systemOf(galaxy.seed, n)) !== undefined;
    for (const seat of Object.values(galaxy.seats).filter((n) => !hasMine(n))) {
      without++;
      expect(neighboursOf(galaxy, seat).some(hasMine)).toBe(true);
    }
  }
  expect(without).toBeWithin(1, 4);
});
