import { expect, test } from "bun:test";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { LayoutFinder } from "../../../src/world/dungeon/reading/layouts.ts";

const layoutOf = (width, id = 1) => dungeonOf("1", id, { width }).layout;
const rowsOf = (layout) => layout.match(new RegExp(`.{${Math.sqrt(layout.length)}}`, "g"));
const times = (count, line) => Array(count).fill(line);
const SMALL = layoutOf(6);

function found(lines) {
  const finder = new LayoutFinder();
  return [...lines.flatMap((line) => [...finder.take(line)]), ...finder.end()];
}

const layoutsIn = (lines) => found(lines).map(({ layout }) => layout);
const widthsIn = (lines) => found(lines).map(({ width }) => width);

function faultIn(lines) {
  try {
    return found(lines);
  } catch (error) {
    return `${error.line} ${error.message}`;
  }
}

test("maps of every width come back from every form", () => {
  const layouts = Array.from({ length: 40 }, (_, n) => layoutOf(6 + (n >> 1), n + 1));
  const records = layouts.map((layout) => ({ name: 'a "}" b', more: { layout: "no" }, layout }));
  const forms = [
    layouts,
    layouts.flatMap((layout) => ["", layout, "\t", " ", "   "]),
    layouts.flatMap(rowsOf),
    layouts.flatMap((layout) => [...rowsOf(layout), ""]),
    layouts.flatMap(rowsOf).flatMap((row) => [row, ""]),
    records.flatMap((record) => [JSON.stringify(record), "    "]),
    records.flatMap((record) => JSON.stringify(record, null, 2).split("\n")),
    JSON.stringify(records, null, 2).split("\n"),
    [JSON.stringify(records)],
    layouts.flatMap((layout, n) => [[layout], rowsOf(layout), [JSON.stringify({ layout })]][n % 3]),
  ];
  for (const lines of forms) expect(layoutsIn(lines)).toEqual(layouts);
});

test("spaces are floor, even a whole line of them", () => {
  expect(layoutsIn(["   ", " i ", "   "])).toEqual(["    i    "]);
  expect(layoutsIn(["X X", "   ", "X X", "   "])).toEqual(["X X   X X"]);
  expect(layoutsIn(["    ", "    ", " D  ", "    "])).toEqual(["         D      "]);
  expect(layoutsIn(["  X ", "", " ".repeat(9)])).toEqual(["  X ", " ".repeat(9)]);
});

test("other characters are tiles, one to a code point", () => {
  expect(found(["🐉~", "é\x1b"])).toEqual([{ line: 1, width: 2, layout: "🐉~é\x1b" }]);
  expect(layoutsIn(["XXX", '{"X', "[ ]"])).toEqual(['XXX{"X[ ]']);
});

test("n lines of n are one map, though each is square; more or fewer are a map each", () => {
  expect(widthsIn(times(36, SMALL))).toEqual([36]);
  expect(found(times(36, SMALL))[0].doubt).toContain("put a blank line");
  for (const count of [35, 37, 72]) expect(widthsIn(times(count, SMALL))).toEqual(times(count, 6));
  expect(widthsIn([SMALL, "", ...times(35, SMALL)])).toEqual(times(36, 6));
  expect(widthsIn(["XXXXXXXXX", "XXXX XXXX"])).toEqual([3, 3]);
});

test("a layout is given as soon as it is certain", () => {
  const finder = new LayoutFinder();
  const given = (line) => [...finder.take(line)].length;
  expect([SMALL, layoutOf(7), "", "XXX", "X X", "XXX"].map(given)).toEqual([0, 1, 1, 0, 0, 1]);
  expect(["[", '{"layout": "X"},', '{"layout": "X"}', "]"].map(given)).toEqual([0, 1, 1, 0]);
});

test.each([
  [[SMALL, "", SMALL.slice(1)], "3 isn't square: it has 35 characters (the nearest squares are 25"],
  [["XXXX ", "X  X ", "XXX"], "from line 1\nThe rows above end in spaces, which count as floor."],
  [["XXXXX", "X   X", "X  X"], "3 isn't square: it has 4 characters, as row 3 of the 5x5 grid"],
  [rowsOf(layoutOf(16)).with(2, "X".repeat(15)), "3 isn't square: it has 15 characters, as row 3"],
  [rowsOf(layoutOf(16)).with(4, "X".repeat(25)), "5 isn't square: it has 25 characters, as row 5"],
  [[`${SMALL} `], "counting the spaces at its end"],
  [["XXX", "X X"], "1 isn't square: it has 3 characters"],
  [["XXX", "X X", "XXX", "XXX"], "4 isn't square"],
  [rowsOf(layoutOf(16)).slice(0, 15), "1 starts a grid that isn't square: 15 lines of 16"],
  [[...rowsOf(layoutOf(9)), "X       X"], "10 starts a grid that isn't square: 1 line of 9"],
  [["X".repeat(1025 * 1025)], "1 is a map 1,025 wide; the longest side is 1,024"],
  [["X".repeat(1025)], "the longest side is 1,024"],
  [['{"layout": "X"}', '{"layout": "XX"}'], "2 isn't square: its layout has 2 characters"],
  [['{"layout": ""}'], "1 has an empty layout"],
  [['{"layout": 4}'], '1 has no "layout"'],
  [['{"layout": "X",}'], "1 starts an object that isn't valid JSON"],
  [['{"layout": "X', '{"layout": "X"}'], "1 opens JSON that is never closed"],
  [["", "[", '{"layout": "X"}'], "2 opens JSON that is never closed"],
  [["[", '"XXXX"', "]"], "2 should hold JSON objects"],
])("fault %# names its line", (lines, fault) => {
  expect(faultIn(lines)).toContain(fault);
});

test("the longest side is allowed", () => {
  expect(widthsIn(["X".repeat(1024 * 1024), ...times(1024, "X".repeat(1024))])).toEqual([
    1024, 1024,
  ]);
});
