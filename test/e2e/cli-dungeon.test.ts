import { expect, test } from "bun:test";
import * as v from "valibot";
import { dungeonRecord } from "../../src/records/schemas/dungeon.ts";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";
import { testWith } from "./tools.ts";

allowForBusyMachines();

const GRID = ["XXXXX", "X i X", "XXDXX", "X ~  ", "XXXXX"];
const COUNTED = {
  width: 5,
  size: 25,
  layout: GRID.join(""),
  numDoors: 1,
  numPoints: 1,
  numFloors: 8,
};

const from = (input, options = "-f jsonl") => orrery(`dungeon --from - ${options}`, { input });

test.concurrent("a record has every getter, and fits its schema", async () => {
  const records = JSON.parse((await orrery("dungeon --seed 1312 -n 1..200 --json")).out);
  for (const [at, record] of records.entries()) {
    const countOf = (tiles) => record.layout.match(tiles)?.length ?? 0;
    expect(v.parse(dungeonRecord, record)).toEqual(record);
    expect(record).toMatchObject({
      id: at + 1,
      size: record.layout.length,
      width: Math.sqrt(record.layout.length),
      numDoors: countOf(/D/g),
      numPoints: countOf(/i/g),
      numFloors: countOf(/[^X]/g),
    });
  }
  const numbering = new Set(records.map((each) => `${each.environment} ${each.environmentName}`));
  expect([...numbering].sort()).toEqual([
    "0 Desert Plateau",
    "1 Forest Ruins",
    "2 Underwater Keep",
    "3 Stone Temple",
    "4 Mountain Deep",
    "5 Ember's Glow",
  ]);
});

test.concurrent.each(["layout", "json", "jsonl"])("our own %s reads back", async (format) => {
  const { out } = await orrery(`dungeon --seed 7 -n 1..300 -f ${format}`);
  const layouts = await orrery("dungeon --seed 7 -n 1..300 -f layout");
  expect(layouts.lines).toHaveLength(300);
  expect(await from(out, "-f layout")).toEqual(layouts);
});

test.concurrent("a grid is counted, however it was saved", async () => {
  const windows = `\ufeff\r\n${GRID.join("\r\n")}\r\n\r\n`;
  for (const input of [GRID.join("\n"), windows, Buffer.from(windows, "utf16le")]) {
    expect(JSON.parse((await from(input)).out)).toEqual(COUNTED);
  }
});

test.concurrent("text gives each cell two characters", async () => {
  expect((await from(GRID.join("\n"), "-f text")).lines).toEqual([
    "Dungeon  line 1 of stdin",
    "5 by 5 · 8 open tiles",
    "",
    "██████████",
    "██. <>. ██",
    "████[]████",
    "██. ~ . .",
    "██████████",
    "",
    "[] 1 door   <> 1 point of interest",
    "",
  ]);
});

test.concurrent("--player leaves the points out of a record", async () => {
  const { out } = await orrery("dungeon --seed 7 -n 1..20 --player --json");
  expect(JSON.parse(out).map(({ numPoints }) => numPoints)).toEqual(Array(20).fill(0));
});

test.concurrent("control codes are kept in JSON, and come out raw in no format", async () => {
  const layout = "\x1b\x9b\n\u202e\x7f\0\ud800\tX";
  const input = JSON.stringify({ layout });
  expect(JSON.parse((await from(input)).out)).toMatchObject({ layout, numFloors: 8 });
  expect((await from(input, "-f layout")).out).toBe("␛?␊??␀?␉X\n");
  for (const format of ["text", "json", "csv", "svg", "tmx", "uvtt"]) {
    const { out, code } = await from(input, `-f ${format}`);
    expect(code).toBe(0);
    expect(out.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test.concurrent("JSON escapes only what it must", async () => {
  expect((await from("é🚀\u2028\x85\n")).out).toContain('"é🚀\\u2028\\u0085"');
});

test.concurrent("a table of layouts has only the columns that they carry", async () => {
  expect((await from("XXXXiDXXX\n", "-f csv --ascii")).lines).toEqual([
    "width,size,layout,numDoors,numPoints,numFloors",
    "3,9,XXXXiDXXX,1,1,2",
  ]);
});

test.concurrent("a bad line is named, after the maps before it", async () => {
  const { lines, err, code } = await from(`${COUNTED.layout}\n\nXXXXX XXXX\n`, "-f layout");
  expect({ lines, code }).toEqual({ lines: [COUNTED.layout], code: 2 });
  expect(err).toStartWith("orrery: line 3 of stdin isn't square");
});

test.concurrent.each([
  ["--from - -n 2", 2, "give -n or --from, not both"],
  ["--from - --seed 2", 2, "give --from or --seed, not both"],
  ["--from - --seeds 1..2", 2, "give --from or --seeds, not both"],
  ["--from no-such-maps.txt", 1, "can't read no-such-maps.txt: there is no such file"],
  ["--from .", 1, "it is a folder"],
])("%s is refused", async (options, code, cause) => {
  const result = await orrery(`dungeon ${options}`);
  expect(result).toMatchObject({ out: "", code });
  expect(result.err).toContain(cause);
});

test.concurrent("empty input is an empty list, and says so", async () => {
  const err = "orrery: stdin holds no layouts\n";
  expect(await from("\n", "--json")).toMatchObject({ out: "[]\n", err, code: 0 });
});

test.concurrent("endless input streams", async () => {
  const { lines, err } = await shell(
    `yes '${COUNTED.layout}' | orrery dungeon --from - -f layout | head -1`,
  );
  expect({ lines, err }).toEqual({ lines: [COUNTED.layout], err: "" });
});

testWith("rsvg-convert")("a picture of awkward tiles opens", async () => {
  const line = `printf '<&\\n"\\033\\n' | orrery dungeon --from - -f svg | rsvg-convert | wc -c`;
  const { out, err, code } = await shell(line);
  expect({ err, code }).toEqual({ err: "", code: 0 });
  expect(Number(out)).toBeGreaterThan(1000);
});
