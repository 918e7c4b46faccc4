import { expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { areDistinct, shareOf } from "../../tallies.ts";
import { isInRange } from "./range.ts";
import { expectAll, GALAXIES, isWithin } from "./universes.ts";

const LINKS = new Map(
  GALAXIES.map((galaxy) => {
    const links = new Map(galaxy.systems.map((site) => [site, []]));
    for (const [a, b] of endsOf(galaxy)) {
      links.get(a).push(b);
      links.get(b).push(a);
    }
    return [galaxy, links];
  }),
);

function endsOf({ systems, lanes }) {
  return lanes.map(({ from, to }) => [systems[from - 1], systems[to - 1]]);
}

function reach(galaxy, start, mayGo = () => true) {
  const found = new Set([start]);
  for (const site of found) {
    for (const next of LINKS.get(galaxy).get(site)) if (mayGo(site, next)) found.add(next);
  }
  return found;
}

function withinTwoJumps(galaxy, site) {
  const links = LINKS.get(galaxy);
  return links.get(site).flatMap((next) => [next, ...links.get(next)]);
}

test("a galaxy has 80 to 100 systems, numbered from the west, with short unique names", () => {
  expectAll(GALAXIES, ({ systems }) => isWithin(systems.length, 80, 100));
  expectAll(GALAXIES, ({ systems }) => systems.every(({ n }, index) => n === index + 1));
  expectAll(GALAXIES, ({ systems }) => systems.slice(1).every(({ x }, at) => x >= systems[at].x));
  expectAll(GALAXIES, ({ systems }) => areDistinct(systems.map(({ name }) => name)));
  expectAll(GALAXIES, ({ systems }) => systems.every(({ name }) => name.length <= 16));
});

test("systems are far enough apart to label", () => {
  expectAll(GALAXIES, ({ systems }) =>
    systems.every((a) => systems.every((b) => a === b || distanceBetween(a, b) >= 5)),
  );
});

test("lanes join everything, with loops, and never cross", () => {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const cross = (p, q) =>
    side(p[0], p[1], q[0]) * side(p[0], p[1], q[1]) < 0 &&
    side(q[0], q[1], p[0]) * side(q[0], q[1], p[1]) < 0;
  expectAll(GALAXIES, (galaxy) => reach(galaxy, galaxy.systems[0]).size === galaxy.systems.length);
  expectAll(GALAXIES, ({ systems, lanes }) => lanes.length >= systems.length + 10);
  expectAll(GALAXIES, ({ lanes }) => areDistinct(lanes.map(({ from, to }) => from * 1000 + to)));
  expectAll(GALAXIES, (galaxy) =>
    endsOf(galaxy).every((lane, _, all) => !all.some((other) => cross(lane, other))),
  );
});

test("some lane is the only way to at least seven systems", () => {
  expectAll(GALAXIES, (galaxy) =>
    endsOf(galaxy).some(([a, b]) => {
      if (withinTwoJumps(galaxy, a).filter((site) => site === b).length > 1) return false;
      const { size } = reach(galaxy, a, (from, to) => from !== a || to !== b);
      return isWithin(size, 7, galaxy.systems.length - 7);
    }),
  );
});

test("a jump takes a few days, and longer along a longer lane", () => {
  expectAll(GALAXIES, ({ systems, lanes }) =>
    lanes
      .toSorted((a, b) => a.lightYears - b.lightYears)
      .every(
        ({ from, to, lightYears, days }, at, sorted) =>
          lightYears === distanceBetween(systems[from - 1], systems[to - 1]) &&
          isWithin(days, sorted[at - 1]?.days ?? 2, 8),
      ),
  );
});

test("each people holds one connected patch round its one seat", () => {
  expectAll(GALAXIES, (galaxy) =>
    ALL_PEOPLES.every((people) => {
      const held = galaxy.systems.filter((site) => site.people === people);
      const [seat, ...others] = held.filter(({ kind }) => kind === "seat");
      const patch = reach(galaxy, seat, (_, to) => to.people === people);
      const isOnly = seat.n === galaxy.seats[people] && others.length === 0;
      return isOnly && patch.size === held.length && held.length >= 8;
    }),
  );
});

test("all six kinds are there, and system 1 is settled", () => {
  expectAll(GALAXIES, ({ systems }) => new Set(systems.map(({ kind }) => kind)).size === 6);
  expectAll(GALAXIES, ({ systems }) => systems[0].kind === "settled");
});

test("settlers and graveyards keep to the borders", () => {
  expectAll(GALAXIES, ({ systems }) => systems.some(({ settlers }) => settlers));
  expectAll(GALAXIES, (galaxy) =>
    galaxy.systems.every((site) => {
      const foreign = withinTwoJumps(galaxy, site).filter(({ people }) => people !== site.people);
      if (site.kind === "graveyard" && foreign.length === 0) return false;
      return !site.settlers || foreign.some(({ people }) => people === site.settlers);
    }),
  );
});

test("fuel is never more than two jumps away", () => {
  expectAll(GALAXIES, (galaxy) =>
    galaxy.systems.every((site) => withinTwoJumps(galaxy, site).some((near) => near.sellsFuel)),
  );
});

test.each(["10", "37", "88", "147"])("a bare tank crosses galaxy %s, gaps and all", (seed) => {
  const galaxy = galaxyOf(seed);
  expect(galaxy.systems.filter(({ n }) => !isInRange(galaxy, 1, n, 4))).toEqual([]);
});

test("space grows wilder away from the seats", () => {
  const sites = GALAXIES.flatMap(({ systems }) => systems);
  const desolation = (jumps) =>
    shareOf(
      sites.filter(({ remoteness }) => remoteness === jumps),
      ({ kind }) => kind === "desolate",
    );
  expect(desolation(1)).toBeLessThan(0.05);
  expect(desolation(6)).toBeGreaterThan(0.25);
});

test("a galaxy made again is the same", () => {
  expect(galaxyOf("7")).not.toBe(GALAXIES[7]);
  expect(galaxyOf("7")).toEqual(GALAXIES[7]);
});
