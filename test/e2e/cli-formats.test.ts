import { expect, test } from "bun:test";
import { csvParse, csvParseRows } from "d3-dsv";
import { json, orrery } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

const GENERATORS = [
  "names",
  "weapons",
  "armour",
  "ship",
  "galaxy",
  "system",
  "town",
  "sky",
  "dungeon",
];
const BEYOND_ASCII = /[^\n -~]/g;

const table = async (call, options) => csvParse((await orrery(`${call} -f csv`, options)).out);

test.concurrent.each(GENERATORS)("%s makes an even table in ASCII", async (command) => {
  const { out } = await orrery(`${command} --seeds 1311..1313 -f csv`);
  const [heading, ...rows] = csvParseRows(out);
  expect(new Set(heading).size).toBe(heading.length);
  expect(new Set(rows.map((row) => row.length))).toEqual(new Set([heading.length]));
  expect(out).not.toMatch(/\[object|undefined|null|[^\n -~]/);
});

test.concurrent("nested fields get a column each, even if the first row lacks them", async () => {
  const call = "weapons --seed 1 --condition relic -n 30";
  const [records, rows] = await Promise.all([json(call), table(call)]);
  expect(rows.map((row) => [row.name, row["damage.max"], row["gun.range"], row.affixes])).toEqual(
    records.map(({ name, damage, gun, affixes }) => [
      name,
      String(damage.max),
      String(gun?.range ?? ""),
      affixes.join("; "),
    ]),
  );
});

test.concurrent.each([
  ["ship", "items", ""],
  ["ship", "monsters", " --rows monsters"],
  ["galaxy", "systems", ""],
  ["system", "places", ""],
  ["town", "buildings", ""],
])("the rows of %s can be its %s", async (command, list, option) => {
  const call = `${command} --seed 1312`;
  const [record, rows] = await Promise.all([json(call), table(call + option)]);
  expect(rows.map(({ x, y, seed }) => [Number(x), Number(y), seed])).toEqual(
    record[list].map(({ x, y }) => [x, y, "1312"]),
  );
});

test.concurrent("a row can be a whole ship", async () => {
  expect((await table("ship -n 2..4 --rows ships")).map(({ n }) => n)).toEqual(["2", "3", "4"]);
});

test.concurrent("no rows still make a heading", async () => {
  expect((await orrery("names -n 0 -f csv")).out).toBe("name,culture,kind,edition,seed,seedText\n");
});

test.concurrent("a long seed is whole, and is also in a cell that isn't a number", async () => {
  const seed = "18446744073709551615";
  const [row] = await table(`names --seed ${seed}`);
  expect(row).toMatchObject({ seed, seedText: `seed ${seed}` });
});

test.concurrent("a layout is never a formula, and is otherwise kept as it came", async () => {
  const formulas = ["=1+1", "+1+1", "-1+1", "@A1X", " =A1", "＝1+1"];
  const others = ['X",X', " XX ", "XéXX"];
  const input = [...formulas, ...others].map((layout) => JSON.stringify({ layout })).join("\n");
  const rows = await table("dungeon --from -", { input });
  expect(rows.map(({ layout }) => layout)).toEqual([...formulas.map((f) => `'${f}`), ...others]);
});

test.concurrent.each(GENERATORS.map((name) => (name === "town" ? "town --inside" : name)))(
  "%s --ascii has a stand-in for every sign, and keeps its lines",
  async (command) => {
    const call = `${command} --seeds 1312..1314 -f text`;
    const [plain, ascii] = await Promise.all([orrery(call), orrery(`${call} --ascii`)]);
    expect(ascii.out.match(BEYOND_ASCII)).toBeNull();
    const count = (text, signs) => text.match(signs)?.length ?? 0;
    expect(count(ascii.out, /\?/g)).toBe(count(plain.out, /[?¶]/g));
    expect(Math.abs(ascii.lines.length / plain.lines.length - 1)).toBeLessThan(0.05);
  },
);

test.concurrent("--ascii in colour is the same map", async () => {
  const call = "ship --seed 1312 --ascii";
  const [plain, coloured] = await Promise.all([orrery(call), orrery(`${call} --color always`)]);
  expect(coloured.out).toContain("\x1b[");
  expect(Bun.stripANSI(coloured.out)).toBe(plain.out);
});

test.concurrent("--ascii JSON says the same in escapes", async () => {
  const { out } = await orrery("dungeon --from - -f jsonl --ascii", { input: "XéXX\n" });
  expect([out.match(BEYOND_ASCII), JSON.parse(out).layout]).toEqual([null, "XéXX"]);
});

test.concurrent("--player leaves a ship's map, and nothing that is aboard", async () => {
  const call = "ship --seed 1312";
  expect(await json(`${call} --player`)).toEqual({
    ...(await json(call)),
    monsters: [],
    items: [],
    logs: [],
    danger: null,
  });
  const { out } = await orrery(`${call} --player`);
  expect(out).toContain("Rooms");
  expect(out).not.toMatch(/danger|Monsters|loot|Logs|[%[}*]/);
});

test.concurrent("a ship's table for players is of its rooms", async () => {
  const { out, lines } = await orrery("ship --seed 1312 --player -f csv");
  expect(out).toBe((await orrery("ship --seed 1312 -f csv --rows rooms")).out);
  expect(lines.length).toBeGreaterThan(1);
});

test.concurrent("--player leaves out a system's wrecks", async () => {
  const call = "system --seed 1312";
  expect((await json(call)).wrecks).not.toEqual([]);
  expect((await json(`${call} --player`)).wrecks).toEqual([]);
  expect((await orrery(`${call} --player`)).out).not.toContain("Wrecks");
});

test.concurrent("help lists only the formats and options that apply, though the rest are harmless", async () => {
  const { out } = await orrery("names --help");
  expect(out).toContain("text, json, jsonl or csv");
  expect(out).not.toMatch(/svg|--player|--cell-size|--rows/);
  expect((await orrery("names --player --cell-size 9")).code).toBe(0);
});
