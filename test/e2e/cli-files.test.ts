import { afterEach, beforeEach, expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { pngOf } from "../../src/art/exports/png.ts";
import { OPTIONS, SUBJECTS } from "../art/exports/subjects.ts";
import { orrery, printed, shell } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, EXECUTABLE, makeHome } from "./harness.ts";

allowForBusyMachines();

let cwd = "";
beforeEach(() => {
  cwd = makeHome();
});
afterEach(cleanUp);

const files = () => fs.readdirSync(cwd).sort();
const read = (name) => fs.readFileSync(join(cwd, name), "utf8");

test.each([
  ["names", "a.txt", "text"],
  ["names", "a", "text"],
  ["armour", "a.JSON", "json"],
  ["weapons", "a.csv", "csv"],
  ["galaxy", "a.gv", "dot"],
  ["system", "a.svg", "svg"],
  ["dungeon", "a.tmx", "tmx"],
  ["dungeon", "a.dd2vtt", "uvtt"],
  ["dungeon", "a.layout", "layout"],
])("%s -o %s writes what -f %s prints", async (command, name, format) => {
  const result = await orrery(`${command} --seed 7 -o ${name}`, { cwd });
  expect(result).toMatchObject({ out: "", err: "", code: 0 });
  expect(files()).toEqual([name]);
  expect(read(name)).toBe(await printed(`${command} --seed 7 -f ${format}`));
});

test("a format that is named outranks the extension", async () => {
  await orrery("names --seed 7 --json -o a.svg", { cwd });
  expect(JSON.parse(read("a.svg"))).toHaveLength(20);
});

test("a png is the same through a pipe as in a file, and --cell-size scales it", async () => {
  const endings = ["8 -o a.png", "8 -f png | cat > piped", "16 -o b.png"];
  await Promise.all(
    endings.map((end) => shell(`orrery dungeon --seed 7 --cell-size ${end}`, { cwd })),
  );
  expect((await shell("cmp piped a.png", { cwd })).code).toBe(0);
  const widthOf = (name) => fs.readFileSync(join(cwd, name)).readUInt32BE(16);
  expect(widthOf("b.png")).toBeGreaterThan(widthOf("a.png"));
});

test("the renderer and fonts that the build compresses draw just as the originals do", async () => {
  await orrery("dungeon --seed 7 --cell-size 8 -o a.png", { cwd });
  const options = { ...OPTIONS, caption: "dungeon 1 of seed 7", cellSize: 8 };
  const expected = await pngOf(SUBJECTS.dungeon("7"), options);
  expect(fs.readFileSync(join(cwd, "a.png")).equals(expected)).toBe(true);
});

test("{seed} and {n} give a file for each, as if it had been asked for alone", async () => {
  await orrery("ship --seeds 4..5 -n 2..3 -o {seed}-{n}.json", { cwd });
  expect(files()).toEqual(["4-2.json", "4-3.json", "5-2.json", "5-3.json"]);
  expect(read("5-2.json")).toBe(await printed("ship --seed 5 -n 2 --json"));
});

test("{seed} alone keeps each seed's range together", async () => {
  await orrery("dungeon --seeds 4..5 -n 1..3 -o {seed}.csv", { cwd });
  expect(files()).toEqual(["4.csv", "5.csv"]);
  expect(read("5.csv")).toBe(await printed("dungeon --seed 5 -n 1..3 -f csv"));
});

test("a seed that comes twice makes its file twice, not a file of two", async () => {
  await orrery("dungeon --seeds - -n 1..2 -o {seed}.json", { cwd, input: "4\n4\n" });
  expect(read("4.json")).toBe(await printed("dungeon --seed 4 -n 1..2 --json"));
});

test.each([
  ["names --seeds - -o {seed}.csv", "1\n2\n-3\n", ["1.csv", "2.csv"]],
  ["dungeon --seeds - -o {seed}-{n}.json", "1\n2\n-3\n", ["1-1.json", "2-1.json"]],
  ["dungeon --seeds - -o {seed}.svg", "1\n2\n-3\n", ["1.svg", "2.svg"]],
  ["dungeon --from - -o {n}.json", "XXXX XXXX\nXXXXiXXXX\n{\n", ["1.json", "2.json"]],
])("`%s` keeps every file before a bad line", async (call, input, kept) => {
  const { code } = await orrery(call, { cwd, input });
  expect([code, files()]).toEqual([2, kept]);
});

test("a seed's text is its number in a file's name", async () => {
  await orrery("galaxy --seeds - -o {seed}.dot", { cwd, input: "../up\n" });
  expect(files()).toEqual([expect.stringMatching(/^\d+\.dot$/)]);
});

test("one layout needs no {n}, and two do", async () => {
  const draw = (input) => orrery("dungeon --from - -o a.svg", { cwd, input });
  expect((await draw("XXXX  XXX\nXXXXiXXXX\n")).err).toContain("-o 'dungeon-{n}.svg'");
  expect(files()).toEqual([]);
  expect((await draw("XXXX XXXX\n")).code).toBe(0);
  expect(files()).toEqual(["a.svg"]);
});

test("a failure partway leaves the old file, and nothing else", async () => {
  fs.writeFileSync(join(cwd, "a.jsonl"), "old");
  const { code } = await orrery("names --seeds - -o a.jsonl", { cwd, input: "1\n2\n-3\n" });
  expect([code, files(), read("a.jsonl")]).toEqual([2, ["a.jsonl"], "old"]);
});

test("a file that the disk won't take leaves nothing", async () => {
  const line = "trap '' XFSZ; ulimit -f 8; orrery names -n 100000 -o a.txt";
  const { err, code } = await shell(line, { cwd });
  expect(err).toBe("orrery: can't write a.txt: it is over the limit on file size\n");
  expect([code, files()]).toEqual([1, []]);
});

const HANG_UP = process.platform === "linux" ? ["SIGHUP"] : [];

test.each(["SIGINT", "SIGTERM", ...HANG_UP])("%s leaves nothing", async (signal) => {
  const child = Bun.spawn([EXECUTABLE, "names", "-n", "1000000000", "-o", "a.txt"], { cwd });
  while (files().length === 0 && child.exitCode === null) await Bun.sleep(5);
  child.kill(signal);
  await child.exited;
  expect([child.signalCode, files()]).toEqual([signal, []]);
});

test.each([
  "names -n 0 --seeds 1..1000000000000 -o a.txt",
  "town --place nowhere --seeds 1..1000000000000 -o a.txt",
  "names -n 1 --seeds 1..1000000000000 -o {seed}.txt",
])("an interrupt stops `%s`", async (call) => {
  const child = Bun.spawn([EXECUTABLE, ...call.split(" ")], { cwd });
  while (files().length === 0 && child.exitCode === null) await Bun.sleep(5);
  await Bun.sleep(50);
  child.kill("SIGINT");
  await child.exited;
  expect(child.signalCode).toBe("SIGINT");
  expect(files().filter((name) => !/^\d+\.txt$/.test(name))).toEqual([]);
});

test("under nohup, a hang-up doesn't stop it", async () => {
  const call = ["nohup", EXECUTABLE, "names", "--seeds", "-", "-o", "a.txt"];
  const child = Bun.spawn(call, { cwd, stdin: "pipe", stderr: "ignore" });
  while (files().length === 0 && child.exitCode === null) await Bun.sleep(5);
  child.kill("SIGHUP");
  await Bun.sleep(50);
  child.stdin.end();
  expect([await child.exited, files()]).toEqual([0, ["a.txt"]]);
});

test.each([
  ["maps/a.txt", "can't write maps/a.txt: there is no folder maps"],
  [".", "can't write .: it is a folder; name a file in it"],
  ["maps/", "can't write maps/: it names a folder, not a file"],
  ...(fs.existsSync("/dev/full") ? [["/dev/full", "can't write /dev/full: the disk is full"]] : []),
])("-o %s fails clearly", async (path, message) => {
  const { err, code } = await orrery(["names", "-o", path], { cwd });
  expect([err, code, files()]).toEqual([`orrery: ${message}\n`, 1, []]);
});

test("a link is written through, and a file keeps its permissions", async () => {
  fs.writeFileSync(join(cwd, "real"), "old", { mode: 0o600 });
  fs.symlinkSync("real", join(cwd, "link"));
  await orrery("names --seed 7 -o link", { cwd });
  expect(read("real")).toBe(await printed("names --seed 7"));
  expect(fs.statSync(join(cwd, "real")).mode & 0o777).toBe(0o600);
});

test.each([
  "echo first > a; orrery names --seed 7 -o /dev/stdout >> a; tail -n +2 a; grep -q first a",
  "orrery names --seed 7 -o -",
  "mkfifo a; orrery names --seed 7 -o a & cat a; test -p a",
  "orrery names --seed 7 -o >(cat)",
])("`%s` streams", async (line) => {
  const expected = { out: await printed("names --seed 7"), err: "", code: 0 };
  expect(await shell(line, { cwd })).toMatchObject(expected);
});

test("a FIFO's reader may leave early", async () => {
  const line = "mkfifo a; head -1 a & orrery names -n 1000000000 -o a";
  expect(await shell(line, { cwd })).toMatchObject({ err: "", code: 0 });
});

test("a file is coloured only by --color always", async () => {
  await orrery("ship -o a.txt", { cwd, env: { FORCE_COLOR: "1" } });
  await orrery("ship -o b.txt --color always", { cwd });
  expect(["a.txt", "b.txt"].map((name) => read(name).includes("\x1b"))).toEqual([false, true]);
});
