import { describe, expect, test } from "bun:test";
import { Grid } from "../../../../src/art/exports/svg/grid.ts";
import { boxOf } from "../../../../src/art/exports/svg/lettering.ts";
import { escaped } from "../../../../src/art/exports/svg/markup.ts";
import { svgOf } from "../../../../src/art/exports/svg/svg.ts";
import { MONSTERS } from "../../../../src/content/monsters.ts";
import { ROOMS } from "../../../../src/content/rooms.ts";
import { LANDMARKS } from "../../../../src/content/town/buildings.ts";
import { overlap } from "../../../../src/core/geometry.ts";
import { stackName } from "../../../../src/world/gear/describe.ts";
import { OPTIONS, SUBJECTS } from "../subjects.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

/** The names lettered on a map, and the room that each takes. */
function namesIn(svg) {
  const layer = svg.match(/<g id="names">(.*?)<g id="(?:loot|scale)"/s)[1];
  return [...layer.matchAll(/<text ([^>]*)>([^<]*)</g)].map(([, attributes, words]) => {
    const figure = (name) => Number(` ${attributes}`.match(` ${name}="([^"]*)"`)?.[1] ?? 0);
    const style = { size: figure("font-size"), spacing: figure("letter-spacing"), isBold: true };
    const middle = { x: figure("x"), y: figure("y") - style.size * 0.35 };
    return { words, box: boxOf(words.replace(/&\w+;/g, "&"), middle, style) };
  });
}

function collisions(names) {
  return names.flatMap((name, index) =>
    names
      .slice(index + 1)
      .filter((other) => overlap(name.box, other.box))
      .map((other) => [name.words, other.words]),
  );
}

test("cells merge into few boxes, each cell twice as tall as wide", () => {
  const rows = ["###.", "###.", ".#.#"];
  const grid = new Grid({ width: 4, height: 3 }, 10);
  expect(grid.blocks((x, y) => rows[y][x] === "#")).toEqual([
    { x: 0, y: 0, width: 30, height: 40 },
    { x: 10, y: 40, width: 10, height: 20 },
    { x: 30, y: 40, width: 10, height: 20 },
  ]);
});

describe("a ship's map", () => {
  test("names every room and the airlock, clear of each other, in a small file", () => {
    for (const seed of seeds(30)) {
      const subject = SUBJECTS.ship(seed);
      const svg = svgOf(subject, OPTIONS);
      const named = subject.derelict.rooms.filter(({ kind }) => ROOMS[kind].label !== "");
      expect(namesIn(svg)).toHaveLength(named.length + 1);
      expect(collisions(namesIn(svg))).toEqual([]);
      expect(svg.length).toBeLessThan(200_000);
    }
  });

  test("keys every monster and item", () => {
    const subject = SUBJECTS.ship("7");
    const legend = svgOf(subject, OPTIONS).split('id="legend"')[1];
    const { monsters, items } = subject.derelict;
    expect(Math.min(monsters.length, items.length)).toBeGreaterThan(5);
    for (const { kind } of monsters) expect(legend).toContain(`>${MONSTERS[kind].glyph}<`);
    for (const stack of items) expect(legend).toContain(`>${escaped(stackName(stack))}<`);
  });

  test("for players is the same whatever is aboard", () => {
    const subject = SUBJECTS.ship("7");
    const emptied = { ...subject.derelict, monsters: [], items: [], danger: 1 };
    const options = { ...OPTIONS, isForPlayers: true };
    expect(svgOf(subject, options)).toBe(svgOf({ ...subject, derelict: emptied }, options));
  });
});

test.each(seeds(6))("the town of seed %s has its quarters lettered and landmarks keyed", (seed) => {
  const subject = SUBJECTS.town(seed);
  const svg = svgOf(subject, OPTIONS);
  const names = namesIn(svg);
  const lettered = names.map(({ words }) => words).join(" ");
  for (const { name } of subject.town.quarters) {
    expect(lettered).toContain(escaped(name.toUpperCase()));
  }
  for (const { name } of subject.town.buildings.filter(({ kind }) => kind in LANDMARKS)) {
    expect(svg).toContain(`>${escaped(name)} · `);
  }
  expect(collisions(names)).toEqual([]);
  expect(svg.length).toBeLessThan(400_000);
});
