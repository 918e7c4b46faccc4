import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines } from "./harness.ts";

allowForBusyMachines();

test.concurrent.each([
  ["nmes -n 5", '"nmes"; did you mean names?'],
  ["help shpi", "did you mean ship?"],
  ["zzzzzz", '"zzzzzz"\nChoose from names, weapons'],
  ["--sed 5", "did you mean --seed?"],
  ["--seeds 1..3", 'unknown option "--seeds"'],
  ["--seed -1", "seed -1 is out of range"],
  ["names --cultur=cant", '"--cultur"; did you mean --culture?'],
  ["names --colour never", "did you mean --color?"],
  [
    "names --culture qari",
    '"qari"; did you mean qaari?\nChoose from qaari, cant, high-house or drift.',
  ],
  ["names --culture constructor", 'unknown culture "constructor"'],
  ["names --kind ships", "did you mean ship?"],
  ["weapons --kind axe", "did you mean boarding-axe?"],
  ["weapons --kind pistl", "-pistol?"],
  ["--json names", "the command comes before its options: orrery names [options]"],
  ["-n 3 armor", "orrery armor [options]"],
  ["armour --condition relik", "did you mean relic?"],
  ["ship -f yaml", '"yaml"\nChoose from text, json, jsonl, csv, svg, png, tmx or uvtt.'],
  ["names -f svg", "svg doesn't apply to names\nChoose from text, json, jsonl or csv."],
  ["ship -f dot", "dot doesn't apply to ship"],
  ["galaxy -o map.tmx", "Choose from text, json, jsonl, csv, svg, png or dot."],
  ["ship -o map.pgn", '".pgn"'],
  ["ship -o map.JPG", "did you mean .png?"],
  ["ship -f jpeg", "did you mean png?"],
  ["names -o names.xlsx", "did you mean .csv?"],
  ["ship -o map.uvt", "did you mean .uvtt?"],
  ["ship --output=", "-o needs a file's name"],
  ["ship -n 1..2 -f svg", "needs a file for each\nPut {n} in the name: -o 'ship-{n}.svg'"],
  ["ship -n 1..2 --seeds 1..2 -o {seed}.tmx", "Put {seed} and {n} in the name"],
  ["galaxy --seeds 1..2 -f dot", "-o 'galaxy-{seed}.dot'"],
  ["ship --seeds 1..2 -o {n}.json", "put {seed} in the name too"],
  ["ship -o {seed}{n}.json", "give {seed}-{n}"],
  ["names -o {n}.txt", "names has no index for {n}"],
  ["dungeon --from - -o {seed}.svg", "has no {seed}"],
  ["dungeon --from - --seed 1", "give --from or --seed, not both"],
  ["ship -o {sed}.txt", "did you mean {seed}?"],
  ["ship --seeds - -o a.svg", "nothing to draw"],
  ["dungeon --from - -f svg", "nothing to draw"],
  ["ship --cell-size 0", "from 1 to 1,024"],
  ["ship --cell-size 1.5", '"1.5"'],
  ["town --seed 1312 -f png --cell-size 1000", "100 megapixels\nGive a smaller --cell-size."],
  ["town --seed 1312 -f uvtt --cell-size 1000", "100 megapixels"],
  ["ship --rows rooms", "--rows is for csv"],
  ["ship -f csv --rows lanes", "items, monsters, rooms or ships"],
  ["ship --color sometimes", "auto, always or never"],
  ["names 5", '"5"; did you forget -n?'],
  ["ship fast", '"fast"; see orrery ship --help'],
  ["names -n", "needs a value"],
  ["names --seed --json", "needs a value, but --json came next"],
  ["names --json=yes", "--json takes no value"],
  ["names --json -f text", "not both"],
  ["names --seed 1 --seeds 1..2", "not both"],
  ["names -n 1000000001", '"1000000001"; the count is a whole number from 0 to 1,000,000,000'],
  ["names -n -1", '"-1"'],
  ["names -n 2.5", '"2.5"'],
  ["names -n 0x10", '"0x10"'],
  ["weapons -n 1..5", '"1..5"'],
  ["ship -n 0", "from 1 to 4,294,967,296"],
  ["ship -n 4294967297", '"4294967297"'],
  ["ship -n 1..4294967297", '"1..4294967297"'],
  ["ship -n 5..2", "did you mean 2..5?"],
  ["names --seed 18446744073709551616", "from 0 to 18446744073709551615"],
  ["names --seed=", "the seed is empty"],
  ["names --seeds 1..18446744073709551616", "out of range"],
  ["names --seeds 9..1", "did you mean 1..9?"],
  ["names --seeds 7", "use --seed"],
])("`orrery %s` is a wrong call", async (args, message) => {
  const { out, err, code } = await orrery(args);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toMatch(/^orrery: .+\n(.+\n)?$/);
  expect(err).toContain(message);
});

test.concurrent("seed text may be 1,024 characters and no more", async () => {
  expect((await orrery(["names", "--seed", "é".repeat(1024)])).code).toBe(0);
  const refused = await orrery(["names", "--seed", "é".repeat(1025)]);
  expect(refused).toMatchObject({ code: 2, err: expect.stringContaining("1025 characters") });
});

const UNRULY = `\x1b[2J\x07\u202e\r\nsecond\nthird${"x".repeat(5000)}`;

test.concurrent.each([
  ["a command", [UNRULY]],
  ["an option", ["names", `--x${UNRULY}`]],
  ["a choice", ["names", "--kind", UNRULY]],
  ["a count", ["names", "-n", UNRULY]],
  ["a range", ["names", "--seeds", UNRULY]],
  ["a stray word", ["names", UNRULY]],
])("%s is repeated back short and printable", async (_, args) => {
  const { err, code } = await orrery(args);
  expect(code).toBe(2);
  expect(err).toMatch(/^(?:[ -~…]{1,160}\n){1,2}$/);
});

test.concurrent("--unique stops with an error when a kind runs out, having repeated nothing", async () => {
  const { lines, err, code } = await orrery(
    "names --unique --culture drift --kind star -n 1000000",
  );
  expect(code).toBe(1);
  expect(err).toContain(`Drift star names after ${lines.length.toLocaleString("en")};`);
  expect(new Set(lines).size).toBe(lines.length);
});

test.skipIf(!existsSync("/dev/full"))("a full disk is a failure, named in one line", async () => {
  const { err, code } = await shell("orrery names > /dev/full");
  expect(code).toBe(1);
  expect(err).toBe("orrery: can't write the output: the disk is full\n");
});
