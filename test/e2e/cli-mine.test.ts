import { expect, test } from "bun:test";
import Ajv from "ajv";
import { csvParse } from "d3-dsv";
import { mine } from "../../src/index.ts";
import { orrery, printed, shell } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

const CALL = "mine --name moria --size 31x24 --path 0110";
const FLOOR = mine({ name: "Moria", size: "31x24", path: "0110" });

test.concurrent("it prints the library's record, which fits the schema", async () => {
  const validate = new Ajv({ strict: true }).compile(JSON.parse(await printed("schema mine")));
  const record = JSON.parse(await printed(`${CALL} --json`));
  expect(record).toEqual(FLOOR);
  expect(record).toMatchObject({ name: "Moria", path: "0110", depth: 5, edition: 1 });
  const others = [mine({ name: "Moria", player: true }), mine({ name: "a", path: "00000000" })];
  expect(validate([record, ...others])).toBe(true);
  expect(validate({ ...record, path: "2" })).toBe(false);
});

test.concurrent.each(["mine --json", "mine --name RANDOM --json"])(
  "%s makes up a name, which makes the floor again",
  async (call) => {
    const record = JSON.parse(await printed(call));
    expect(mine({ name: record.name })).toEqual(record);
  },
);

test.concurrent("text puts each thing where the record does, two characters to a cell", async () => {
  const { lines, out } = await orrery(`${CALL} --ascii`);
  const at = ({ x, y }) => lines[3 + y].slice(2 * x, 2 * x + 2);
  expect([FLOOR.up, ...FLOOR.down].map(at)).toEqual(["<<", ">>", ">>"]);
  expect(FLOOR.monsters.map(at)).toEqual(FLOOR.monsters.map(({ level }) => `M${level}`));
  expect(out).toContain(`at ${FLOOR.down[1].x},${FLOOR.down[1].y}, down to path 01101`);
  expect(out).not.toMatch(/[^\n -~]/);
});

test.concurrent.each(["text", "jsonl", "svg", "tmx"])("--player keeps secrets in %s", async (f) => {
  const secret = /greater demon|potion/;
  expect(await printed(`${CALL} -f ${f}`)).toMatch(secret);
  const out = await printed(`${CALL} -f ${f} --player`);
  expect(out).toMatch(/Moria/);
  expect(out).not.toMatch(secret);
});

test.concurrent("a tabletop's map has a portal for each door, and a light for each stair", async () => {
  const { portals, lights } = JSON.parse(await printed(`${CALL} -f uvtt --cell-size 8`));
  expect(portals).toHaveLength(FLOOR.map.rows.join("").split("+").length - 1);
  expect(lights).toHaveLength(3);
});

test.concurrent("a name stays text in a table and in markup", async () => {
  const name = '=1+1,"<b>&é';
  const as = (format) => printed(["mine", "--name", name, "--path", "01", "-f", format]);
  const table = await as("csv");
  expect(csvParse(table)[0]).toMatchObject({ mine: `'${name}`, pathText: "path 01" });
  for (const format of ["svg", "tmx"]) expect(await as(format)).toContain("&quot;&lt;b&gt;&amp;é");
});

test.concurrent.each([
  ["Moria", "78 2c 79"],
  ["Mória", "ef bb bf"],
])("a table of %s has a byte-order mark only if it needs one", async (name, bytes) => {
  const { out } = await shell(`orrery mine --name ${name} -o a.csv && od -An -tx1 -N3 a.csv`);
  expect(out.match(/\w+/g).join(" ")).toBe(bytes);
});

test.concurrent.each([
  ["--size 23x40", "from 24 to 400"],
  ["--size 400x400 --cell-size 100 -f png", "100 megapixels"],
  ["--path 012", "a 0 or a 1"],
  ["--name a\x1b[2J", "control character"],
  ["--seed 7", "did you mean --name?"],
  ["--seeds 1..3", "did you mean --name?"],
  ["-o {seed}.svg", "writes one file"],
  ["-f dot", "doesn't apply to mine"],
])("mine %j is refused", async (options, cause) => {
  const { out, err, code } = await orrery(`mine ${options}`);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toContain(cause);
});
