import { expect, test } from "bun:test";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines, EXECUTABLE } from "./harness.ts";

allowForBusyMachines();

// The slowest comes first, so that the rest run beside it.
test.concurrent("memory doesn't grow with the count", async () => {
  const peakFor = async (count) => {
    const call = [EXECUTABLE, "names", "-f", "jsonl", "-n", String(count)];
    const child = Bun.spawn(call, { stdout: "ignore" });
    await child.exited;
    return child.resourceUsage().maxRSS;
  };
  const [few, many] = await Promise.all([200_000, 2_000_000].map(peakFor));
  expect(many / few).toBeLessThan(1.5);
});

test.concurrent.each([
  "orrery names -n 1000000000",
  "orrery names -n 1000000000 --unique",
  "orrery weapons -n 1000000000 --json",
  "orrery armour --seeds 0..18446744073709551615",
  "orrery ship -n 1..4294967296",
  "orrery names -n 1000000000 -f csv -o /dev/stdout",
  "orrery galaxy --seeds 1..1000000000 -f csv",
  "orrery system --seeds 1..1000000000 -f text --ascii",
  "orrery town --seeds 1..1000000000 -f csv --rows towns",
  "orrery dungeon -n 1..4294967296 -f layout",
  "orrery dungeon --from - -f jsonl < <(yes XXXX 2>/dev/null)",
  "orrery town --seed 1312 -f svg",
  "orrery ship --seed 1312 -f tmx",
  "orrery ship -n 1..4294967296 --player -f csv --rows items",
  "orrery system --seeds 1..1000000000 --player -f csv --rows wrecks",
  "orrery names --seeds - < <(yes 2>/dev/null)",
])("`%s | head -1` ends quietly", async (call) => {
  const { lines, err, code } = await shell(`${call} | head -1`);
  expect({ count: lines.length, err, code }).toEqual({ count: 1, err: "", code: 0 });
});

test.concurrent("a batch that prints nothing at all ends when its reader does", async () => {
  const { err, code } = await shell("orrery town --seeds 1..1000000000 --place p99 | true");
  expect({ err, code }).toEqual({ err: "", code: 0 });
});

test.concurrent("a table's heading doesn't wait for its first row", async () => {
  const call = [EXECUTABLE, "ship", "--player", "--seeds", "-", "-f", "csv", "--rows=items"];
  const child = Bun.spawn(call, { stdin: "pipe" });
  child.stdin.write("1\n");
  await child.stdin.flush();
  const { value } = await child.stdout.getReader().read();
  expect(Buffer.from(value).toString()).toStartWith("x,y,name,");
  child.stdin.end();
  expect(await child.exited).toBe(0);
});

test.concurrent("a slow reader loses nothing", async () => {
  const { out } = await shell("orrery names -n 200000 | (sleep 0.5; wc -l)");
  expect(Number(out)).toBe(200_000);
});

test.concurrent("a batch is each seed's own output, as jsonl unless told otherwise", async () => {
  const alone = await Promise.all([4, 5].map((seed) => orrery(`armour -f jsonl --seed ${seed}`)));
  const batch = await orrery("armour --seeds 4..5");
  expect(batch.out).toBe(alone[0].out + alone[1].out);
  const asJson = await orrery("armour --seeds 4..5 --json");
  expect(JSON.parse(asJson.out)).toEqual(batch.lines.map(JSON.parse));
  expect((await orrery("armour --seeds 4..5 -f text")).out).toMatch(/^Seed 4\n.*\nSeed 5\n/s);
});

const SEEDS = "\ufeff1312\r\n\r\n  \r\nCafé Noir\r\n7";

test.concurrent.each([
  ["UTF-8", Buffer.from(SEEDS)],
  ["UTF-16", Buffer.from(SEEDS, "utf16le")],
])("seeds come from %s with a mark, CRLF and blank lines", async (_, input) => {
  const alone = ["1312", "café noir", "7"].map((seed) => orrery(["names", "-n1", "--seed", seed]));
  const expected = (await Promise.all(alone)).map(({ out }) => out).join("");
  expect((await orrery("names -n 1 --seeds - -f text", { input })).out).toBe(expected);
});

test.concurrent("no seeds make an empty list", async () => {
  expect(await orrery("ship --seeds - --json", { input: "\n" })).toMatchObject({
    out: "[]\n",
    code: 0,
  });
});

test.concurrent("a bad seed is named by its line, after whole records for those before it", async () => {
  const { lines, err, code } = await orrery("names -n 1 --seeds -", { input: "1\n\n2\n-3\n4\n" });
  expect(lines.map((line) => JSON.parse(line).seed)).toEqual(["1", "2"]);
  expect(err).toStartWith("orrery: line 4 of stdin: seed -3 is out of range");
  expect(code).toBe(2);
});

test.concurrent("each seed is answered before the next is sent", async () => {
  const child = Bun.spawn([EXECUTABLE, "names", "-n", "1", "--seeds", "-"], { stdin: "pipe" });
  const answers = child.stdout.getReader();
  for (const seed of ["1", "2"]) {
    child.stdin.write(`${seed}\n`);
    await child.stdin.flush();
    expect(JSON.parse(Buffer.from((await answers.read()).value).toString()).seed).toBe(seed);
  }
  child.stdin.end();
  expect(await child.exited).toBe(0);
});

test.concurrent("a folder given as stdin is refused, not read as no seeds", async () => {
  const { out, err, code } = await shell("orrery names --seeds - < .");
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toStartWith("orrery: stdin is a folder;");
});

test("nothing is lost down a non-blocking pipe that fills", async () => {
  // Touching process.stdout makes a pipe non-blocking, for every process that shares it.
  const call = `["${EXECUTABLE}", "names", "--seed", "1", "-n", "200000"]`;
  const parent = `process.stdout.write(""); Bun.spawnSync(${call}, { stdout: "inherit" })`;
  const { stdout } =
    await Bun.$`bash -c ${`"$0" -e "$1" | (sleep 0.5; cat)`} ${process.execPath} ${parent}`.quiet();
  const direct = await Bun.$`${EXECUTABLE} names --seed 1 -n 200000`.text();
  expect(Bun.hash(stdout.toString())).toBe(Bun.hash(direct));
}, 60_000);
