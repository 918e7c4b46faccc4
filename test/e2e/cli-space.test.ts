import { expect, test } from "bun:test";
import * as v from "valibot";
import { SCHEMAS } from "../../src/records/schemas.ts";
import { json, orrery } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

/** Parsing drops unknown fields, so this also shows that the schema leaves nothing out. */
const expectToFit = (schema, record) => expect(v.parse(schema, record)).toEqual(record);

test.concurrent("the galaxy and every one of its systems fit their schemas, and agree", async () => {
  const galaxy = await json("galaxy --seed 1312");
  expectToFit(SCHEMAS.galaxy, galaxy);
  const systems = await json(`system --seed 1312 -n 1..${galaxy.systems.length} --day 12.5`);
  expect(systems).toHaveLength(galaxy.systems.length);
  for (const [at, { x: _x, y: _y, ...site }] of galaxy.systems.entries()) {
    expectToFit(SCHEMAS.system, systems[at]);
    expect(systems[at]).toMatchObject({ ...site, day: 12.5 });
  }
});

test.concurrent("a day moves the places and nothing else about them", async () => {
  const first = await json("system --seed 1312");
  const last = await json("system --seed 1312 --day 1e6");
  for (const [at, { x, y, ...lasting }] of first.places.entries()) {
    expect(last.places[at]).toMatchObject(lasting);
    expect([last.places[at].x, last.places[at].y]).not.toEqual([x, y]);
  }
});

test.concurrent("a wreck that a system lists can be asked for by its id", async () => {
  const [{ id, name, people, hull, danger }] = (await json("system --seed 1312 -n 7")).wrecks;
  const ship = await json(`ship --seed 1312 --wreck ${id}`);
  expectToFit(SCHEMAS.ship, ship);
  expect(ship).toMatchObject({ n: 7, wreck: id, name, people, hull, danger });
  const { lines } = await orrery(`ship --seed 1312 --wreck ${id.toUpperCase()}`);
  expect(lines[0]).toBe(`${name}  wreck ${id} of seed 1312`);
});

test.concurrent("the text names everything in the record, and a system's fits 80 columns", async () => {
  const map = (await orrery("galaxy --seed 1312")).out;
  for (const { name } of (await json("galaxy --seed 1312")).systems) expect(map).toContain(name);

  const call = "system --seed 1312 -n 1..40 --day 1000000";
  const { out, lines } = await orrery(call);
  for (const { places, wrecks } of await json(call)) {
    for (const { id, name } of [...places, ...wrecks])
      expect(out).toMatch(RegExp(`${id} +${name}`));
  }
  expect(lines.filter((line) => Bun.stringWidth(line) > 80)).toEqual([]);
});

test.concurrent("a system out of range names the range, before anything is printed", async () => {
  const { length } = (await json("galaxy --seed 1312")).systems;
  for (const n of [length + 1, `2..${length + 1}`]) {
    const { out, err, code } = await orrery(`system --seed 1312 -n ${n} --json`);
    expect({ out, code }).toEqual({ out: "", code: 2 });
    expect(err).toContain(`no system ${length + 1}; its systems run from 1 to ${length}`);
  }
});

test.concurrent.each([
  ["system -n 0", "from 1 to"],
  ["system --day -1", '"-1"; give a number from 0 to 1,000,000'],
  ["system --day 1000000.5", '"1000000.5"'],
  ["system --day 0x10", '"0x10"'],
  ["system --day NaN", '"NaN"'],
  ["system --day=", '""'],
  ["ship --wreck 3", "`orrery system` lists the wrecks"],
  ["ship --seed 1312 --wreck w7-12z", "see orrery system --seed 1312 -n 7 --day 80"],
  ["ship --seed 1312 --wreck w200-1a", "systems run from 1 to"],
  ["ship --wreck w1-4a -n 1", "give -n or --wreck, not both"],
])("%s is refused", async (call, message) => {
  const { out, err, code } = await orrery(call);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toContain(message);
});
