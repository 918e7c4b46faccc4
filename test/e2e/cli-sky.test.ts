import { expect, test } from "bun:test";
import { csvParse } from "d3-dsv";
import { isTrue } from "../world/sky/skies.ts";
import { json, orrery } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

test.concurrent.each([
  ["--seed 1312", "--days 40"],
  ["--seed 1312 -n 23", "--day 999000.5 --days 30"],
])("every event of sky %s %s agrees with the positions that system gives", async (which, when) => {
  const { signs, events } = await json(`sky ${which} ${when}`);
  expect(events.length).toBeGreaterThan(5);
  for (const event of events) {
    const offsets = { passage: [-1e-3, 1e-3], perihelion: [-0.1, 0, 0.1] }[event.type] ?? [0];
    const days = offsets.map((offset) => event.day + offset);
    const systems = await Promise.all(days.map((day) => json(`system ${which} --day ${day}`)));
    const pointAt = (id, day) =>
      id === "star"
        ? { x: 0, y: 0 }
        : systems[days.indexOf(day)].places.find((place) => place.id === id);
    const claim = { ...event, isRetrograde: event.retrograde };
    expect([event, isTrue(claim, signs, pointAt)]).toEqual([event, true]);
  }
});

test.concurrent("a later window has the same events and readings", async () => {
  const [all, later] = await Promise.all([
    json("sky --seed 7"),
    json("sky --seed 7 --day 50 --days 70"),
  ]);
  expect(later.events).not.toBeEmpty();
  expect(later.events).toEqual(all.events.filter(({ day }) => day >= 50));
});

test.concurrent("the text names every sign and event, within 80 columns", async () => {
  const call = "sky --seed 1312 -n 1..6 --day 1000000 --days 40";
  const [skies, { out, lines }] = await Promise.all([json(call), orrery(call)]);
  expect(lines.filter((line) => [...line].length > 80)).toEqual([]);
  const prose = out.replace(/\s+/g, " ").toLowerCase();
  for (const { signs, events } of skies) {
    for (const { name } of signs) expect(out).toContain(name);
    for (const { title } of events) expect(prose).toContain(title.toLowerCase());
  }
});

test.concurrent("a row has its event's own day, and a column for each reading", async () => {
  const call = "sky --seed 1312 --days 30";
  const [{ events }, { out }] = await Promise.all([json(call), orrery(`${call} -f csv`)]);
  expect(csvParse(out).map((row) => [Number(row.day), row["readings.drift"]])).toEqual(
    events.map(({ day, readings }) => [day, readings.drift]),
  );
});

test.concurrent.each([
  ["--days 36501", '"36501"; give a number from 0 to 36,500'],
  ["--days -1", '"-1"'],
  ["--days soon", '"soon"'],
  ["--day 1000001", "from 0 to 1,000,000"],
  ["--seed 1312 -n 1..200", "no system 200"],
])("sky %s is refused", async (options, cause) => {
  const { out, err, code } = await orrery(`sky ${options}`);
  expect([out, code]).toEqual(["", 2]);
  expect(err).toContain(cause);
});
