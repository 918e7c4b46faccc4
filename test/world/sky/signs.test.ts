import { expect, test } from "bun:test";
import { FIGURES } from "../../../src/content/sky/figures.ts";
import { shapeOf } from "../../../src/world/sky/figures.ts";
import { figureOf, signAt, signsOf } from "../../../src/world/sky/signs.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { bearing, SYSTEMS } from "./skies.ts";

test("signs go once round the sky, each with a name of its own", () => {
  for (const signs of SYSTEMS.map(signsOf)) {
    expect(signs.length).toBeGreaterThanOrEqual(5);
    const starts = signs.map(({ fromDeg }) => fromDeg);
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    expect(signs.map(({ toDeg }) => toDeg)).toEqual([...starts.slice(1), starts[0]]);
    expect(new Set(signs.map(({ name }) => name)).size).toBe(signs.length);
  }
});

test("a sign is three to six other systems that truly lie in it, and the nearest is in one", () => {
  for (const system of SYSTEMS) {
    const others = galaxyOf(system.seed).systems.filter(({ n }) => n !== system.n);
    for (const sign of signsOf(system)) {
      const sites = others.filter(({ n }) => sign.stars.includes(n));
      expect(sites.length).toBe(sign.stars.length);
      expect(sites.length).toBeWithin(3, 7);
      for (const site of sites) expect(signAt(system, bearing(system, site))).toBe(sign);
    }
    const away = ({ x, y }) => Math.hypot(x - system.x, y - system.y);
    const [nearest] = others.sort((a, b) => away(a) - away(b));
    expect(signsOf(system).flatMap(({ stars }) => stars)).toContain(nearest.n);
  }
});

test("a longitude may be of any turn, and a border belongs to the sign it begins", () => {
  const [system] = SYSTEMS;
  for (const sign of signsOf(system)) {
    for (const offset of [0, 0.01 - 360, 0.01 + 720]) {
      expect(signAt(system, sign.fromDeg + offset)).toBe(sign);
    }
  }
});

test("a name suits its figure's shape, in the holders' idiom", () => {
  for (const system of SYSTEMS) {
    for (const sign of signsOf(system)) {
      const names = FIGURES[system.people][shapeOf(figureOf(system, sign))];
      expect(names.map((name) => `the ${name}`)).toContain(sign.name);
    }
  }
});

test.each([
  ["line", ["1  2  3  4"]],
  ["hook", ["1  2  3", "", "      4"]],
  ["bow", ["  2  3", "", "1      4"]],
  ["zigzag", ["1   3", "", "  2   4"]],
  ["ring", ["2  3", "", "1  4"]],
])("a %s is known by its shape", (shape, rows) => {
  const stars = [..."1234"].map((digit) => {
    const y = rows.findIndex((row) => row.includes(digit));
    return { x: rows[y].indexOf(digit), y };
  });
  expect(shapeOf(stars)).toBe(shape);
});
