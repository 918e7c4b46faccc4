import { expect, test } from "bun:test";
import * as v from "valibot";
import { SCHEMAS } from "../../src/records/schemas.ts";
import { json, orrery } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

const isWalkable = ({ rows, legend }, { x, y }) => legend[rows[y][x]].walkable;

function expectLegendToExplain({ width, height, rows, legend }) {
  expect(rows.map((row) => row.length)).toEqual(Array(height).fill(width));
  expect(Object.keys(legend).sort()).toEqual([...new Set(rows.join(""))].sort());
}

test.concurrent("a range gives each capital in it, true to the schema and to its own map", async () => {
  const towns = await json("town --seed 1312 -n 1..12 --inside");
  const settled = (await json("system --seed 1312 -n 1..12")).filter(({ capital }) => capital);
  expect(settled.length).toBeLessThan(12);
  expect(towns).toHaveLength(settled.length);
  for (const [at, town] of towns.entries()) {
    expect(v.parse(SCHEMAS.town, town)).toEqual(town);
    const { n, places, capital } = settled[at];
    const { id, city, people, population, terrain } = places.find((place) => place.id === capital);
    expect(town).toMatchObject({ n, place: id, name: city, people, population, terrain });

    const { map, landing, gates, buildings, interiors } = town;
    expectLegendToExplain(map);
    expect([landing, ...gates].filter((cell) => !isWalkable(map, cell))).toEqual([]);
    expect(buildings.filter(({ door, barred }) => isWalkable(map, door) === barred)).toEqual([]);

    const kinds = (list) => list.map(({ kind }) => kind).sort();
    expect(kinds(interiors)).toEqual([...new Set(kinds(buildings))]);
    for (const interior of interiors) {
      expectLegendToExplain(interior.map);
      expect(buildings[interior.building - 1].kind).toBe(interior.kind);
      expect(isWalkable(interior.map, interior.entrance)).toBe(true);
    }
  }
});

test.concurrent("a day changes the weather and nothing else", async () => {
  const { day: _day, weather, ...lasting } = await json("town --seed 1312 --place P4A");
  const later = await json("town --seed 1312 --place p4a --day 30.5");
  expect(lasting).not.toHaveProperty("interiors");
  expect(later).toMatchObject({ ...lasting, place: "p4a", day: 30.5 });
  expect(later.weather.temperatureC).not.toBe(weather.temperatureC);
});

test.concurrent("the text names the quarters, the shops and each building that it shows inside", async () => {
  const call = "town --seed 1312 --place p4a --inside";
  const { name, quarters, buildings, interiors } = await json(call);
  const { out, lines } = await orrery(call);
  expect(lines[0]).toBe(`${name}  p4a in system 1 of seed 1312, on day 0`);
  const taverns = buildings.filter(({ kind }) => kind === "tavern");
  for (const named of [...quarters, ...taverns]) expect(out).toContain(`  ${named.name}  `);
  for (const { building } of interiors)
    expect(out).toContain(`\n${buildings[building - 1].name}  `);
  expect(out).toMatch(/^Legend\n[\s\S]* open door/m);
  expect(out).not.toContain("\x1b");
});

test.concurrent("several seeds leave out those with no such city", async () => {
  const { lines, err, code } = await orrery("town --seeds 1..8 -n 5");
  const systems = await json("system --seeds 1..8 -n 5");
  const seeds = systems.filter(({ capital }) => capital).map(({ seed }) => seed);
  expect(seeds.length).toBeWithin(1, 8);
  expect(lines.map((line) => JSON.parse(line).seed)).toEqual(seeds);
  expect({ err, code }).toEqual({ err: "", code: 0 });
});

test.concurrent("a system with no city names three nearby that have one", async () => {
  const systems = await json("system --seed 1312 -n 1..84");
  const { n } = systems.find(({ capital }) => !capital);
  for (const indices of [n, `${n}..${n}`]) {
    const { out, err, code } = await orrery(`town --seed 1312 -n ${indices} --json`);
    expect({ out, code }).toEqual({ out: "", code: 2 });
    expect(err).toContain(`system ${n} of seed 1312 has no city`);
    const suggested = err.match(/\d+(?= \()/g).map((number) => systems[number - 1].capital);
    expect(suggested).toEqual(Array(3).fill(expect.any(String)));
  }
});

test.concurrent.each([
  ["--seed 1312 --place belt", "has no city\nFor a city, give --place p4 (Qal Reshiiq) or p4a ("],
  ["--seed 1312 --place p4aa", 'no place "p4aa"; did you mean p4a? Its places are p1, '],
  ["--seed 1312 --place Yeqashi", "did you mean p4?"],
  ["--seed 1312 --place=", 'no place "". Its places are'],
  ["--seeds 1..3 --place nowhere", 'system 1 of seed 1 has no place "nowhere"'],
  ["--seed 1312 -n 200", "no system 200"],
  ["--day -1", "give a number from 0 to 1,000,000"],
])("town %s is refused", async (call, message) => {
  const { out, err, code } = await orrery(`town ${call}`);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toContain(message);
});
