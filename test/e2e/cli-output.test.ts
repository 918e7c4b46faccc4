import { afterAll, describe, expect, test } from "bun:test";
import { version } from "../../package.json";
import { COMMANDS } from "../../src/cli/commands.ts";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, Game } from "./harness.ts";

allowForBusyMachines();
afterAll(cleanUp);

const ESCAPE = "\x1b";
const isRow = (line) => !line.startsWith("  relic: ");
const json = async (args) => JSON.parse((await orrery(args)).out);

describe.each(["names", "weapons", "armour"])("%s", (command) => {
  test.concurrent("gives the same list as text, json and jsonl", async () => {
    const call = `${command} --seed 1312 -n 30`;
    const records = await json(`${call} --json`);
    expect(records).toHaveLength(30);
    expect(records[0]).toMatchObject({ edition: 1, seed: "1312" });
    expect((await orrery(`${call} -f jsonl`)).lines.map(JSON.parse)).toEqual(records);
    const rows = (await orrery(call)).lines.filter(isRow).slice(-30);
    expect(rows.map((row) => row.split("  ")[0])).toEqual(records.map(({ name }) => name));
  });

  test.concurrent("as text, starts any longer list", async () => {
    const short = await orrery(`${command} --seed 9 -n 5`);
    expect((await orrery(`${command} --seed 9 -n 500`)).out).toStartWith(short.out);
  });

  test.concurrent("is an array even of one or of none", async () => {
    expect(await json(`${command} -n 1 --json`)).toHaveLength(1);
    expect(await json(`${command} -n 0 --json`)).toEqual([]);
  });
});

test.concurrent.each(["weapons", "armour"])(
  "the columns of %s line up within 80",
  async (command) => {
    const [heading, ...rows] = (await orrery(`${command} --seed 1 -n 5000`)).lines;
    expect(heading.length).toBeLessThanOrEqual(80);
    const fits = (row) => (isRow(row) ? row.length === heading.length : row.length <= 80);
    expect(rows.filter((row) => !fits(row))).toEqual([]);
  },
);

test.concurrent("each guard stands under its own heading", async () => {
  const call = "armour --seed 1 -n 200";
  const [heading, ...rows] = (await orrery(call)).lines.filter(isRow);
  const start = heading.indexOf("cut blt prc brn shk hym");
  const guardsIn = (row) => row.slice(start).replaceAll("·", "0").trim().split(/ +/, 6).map(Number);
  const inOrder = ({ guards: { cut, blunt, pierce, burn, shock, hymn } }) => [
    cut,
    blunt,
    pierce,
    burn,
    shock,
    hymn,
  ];
  expect(rows.map(guardsIn)).toEqual((await json(`${call} --json`)).map(inOrder));
});

test.concurrent("filters apply, however their words are cased", async () => {
  const call = ["names", "--culture", "High House", "--kind", "STAR", "--json"];
  for (const record of await json(call)) {
    expect(record).toMatchObject({ culture: "high-house", kind: "star" });
  }
  for (const record of await json("armor --kind flak-vest --condition relic --json")) {
    expect(record).toMatchObject({ kind: "flak-vest", condition: "relic" });
  }
});

test.concurrent("one ship is an object, and a range or several seeds make a list", async () => {
  const second = await json("ship --seed 1312 -n 2 --json");
  expect(second).toMatchObject({ n: 2, seed: "1312" });
  expect((await json("ship --seed 1312 -n 1..3 --json"))[1]).toEqual(second);
  expect(await json("ship --seed 1312 -n 2..2 --json")).toEqual([second]);
  expect(await json("ship --seeds 1312..1312 -n 2 --json")).toEqual([second]);
  expect((await json("ship -n 4294967296 --json")).n).toBe(2 ** 32);
});

test.concurrent("a ship's text names it and has every section", async () => {
  const { name, logs } = await json("ship --seed 1312 --json");
  const { out, lines } = await orrery("ship --seed 1312");
  expect(lines[0]).toBe(`${name}  wreck 1 of seed 1312`);
  expect(out).toMatch(/\nLegend\n.*\nMonsters .*\nRooms and loot .*\nLogs\n/s);
  for (const log of logs) expect(out.replace(/\s+/g, " ")).toContain(log);
  expect(lines.filter((line) => line.endsWith(" "))).toEqual([]);
});

describe("seeds", () => {
  const seedOf = async (...args) => (await json(["names", "-n", "1", "--json", ...args]))[0].seed;

  test.concurrent("are never rounded", async () => {
    expect(await seedOf("--seed", "18446744073709551615")).toBe("18446744073709551615");
    const top = await orrery("names -n 1 --seeds 18446744073709551614..18446744073709551615");
    expect(top.lines.map((line) => JSON.parse(line).seed.slice(-2))).toEqual(["14", "15"]);
  });

  test.concurrent("may be text, in any case", async () => {
    expect(await seedOf("--seed", " Red Dust ")).toBe(await seedOf("--seed=red dust"));
  });

  test.concurrent("may come before the command", async () => {
    expect(await orrery("--seed 5 names")).toEqual(await orrery("names --seed 5"));
  });

  test.concurrent("are random if left out, and the record's own makes it again", async () => {
    const { out, err } = await orrery("weapons --json");
    const { seed } = JSON.parse(out)[0];
    expect(err).toBe("");
    expect(seed).not.toBe(await seedOf());
    expect((await orrery(`weapons --json --seed ${seed}`)).out).toBe(out);
  });

  test.concurrent("are named on a terminal when they are random", async () => {
    const run = new Game({ args: ["names", "-n", "1"] });
    expect(await run.exited()).toBe(0);
    const [, seed, name] = run.screen.match(/^seed (\d+)\n(.*)/);
    expect((await orrery(`names -n 1 --seed ${seed}`)).lines).toEqual([name]);
  });
});

describe("colour", () => {
  test.concurrent.each([
    ["", {}, false],
    [" --color always", { NO_COLOR: "1" }, true],
    ["", { FORCE_COLOR: "1" }, true],
    ["", { FORCE_COLOR: "0" }, false],
    [" --color never", { FORCE_COLOR: "1" }, false],
    [" --color always --json", {}, false],
  ])("in a pipe with '%s' and %j: %p", async (flags, env, isColoured) => {
    const { out, err } = await orrery(`ship --seed 1${flags}`, { env });
    expect({ isColoured: out.includes(ESCAPE), err }).toEqual({ isColoured, err: "" });
  });

  test.concurrent.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
    [{ TERM: "dumb" }, false],
  ])("on a terminal with %j: %p", async (env, isColoured) => {
    const run = new Game({ args: ["weapons", "--seed", "1"], env });
    await run.exited();
    expect(run.output.includes(ESCAPE)).toBe(isColoured);
    expect(run.screen.trimEnd()).toBe((await orrery("weapons --seed 1")).out.trimEnd());
  });
});

test.concurrent("--version gives the package's", async () => {
  expect(await orrery("--version")).toMatchObject({ out: `orrery ${version}\n`, code: 0 });
});

const SEEDLESS = "mine play scores replay pack doctor schema completions man".split(" ");

test.concurrent.each(COMMANDS)(
  "$name is in the help, and has help of its own",
  async ({ name }) => {
    expect((await orrery("--help")).out).toContain(`\n  ${name}`);
    const help = await orrery(`${name} --help`);
    expect(help).toMatchObject({ code: 0, err: "" });
    expect(help.out).toMatch(new RegExp(`Options:.*Examples:.*orrery ${name} `, "s"));
    expect(help.out.includes("--seeds")).toBe(!SEEDLESS.includes(name));
    expect(await orrery(`help ${name}`)).toEqual(help);
  },
);

/** The examples that use a pack follow on from the one that makes it. */
const groundworkFor = (call) =>
  /(check|--pack) crypt/.test(call) ? "orrery pack new crypt >/dev/null 2>&1;" : "";

const EXAMPLES = COMMANDS.flatMap(({ examples }) => examples);
/** These read a file of the player's, or play, and so can't run to their end here. */
const isUnfinishable = ({ call }) => /^play |\.orrec\b/.test(call);

test.concurrent.each(EXAMPLES.filter(isUnfinishable))(
  "example: $call is understood, and lacks only its file or a terminal",
  async ({ call }) => {
    const file = call.match(/\S+\.(orrec|txt)\b/)?.[0];
    const { err } = await shell(`${groundworkFor(call)} orrery ${call}`);
    expect(err).toContain(file ?? "needs a terminal");
  },
);

/** With no game played, these have only a line on stderr to say so. */
const isOfScores = ({ call }) => /^scores(?!.*--(json|import))/.test(call);

test.concurrent.each(EXAMPLES.filter(isOfScores))("example: $call", async ({ call }) => {
  const { code, err } = await shell(`XDG_DATA_HOME=$PWD orrery ${call}`);
  expect({ code, err }).toEqual({ code: 0, err: expect.stringMatching(/^No game has ended/) });
});

test.concurrent.each([
  ["vault --pack doom", "vault, with the same --pack"],
  ["--name Moria --size 30x30", "mines, with the same --name and --size"],
])("scores %s says how to play on that empty board", async (call, advice) => {
  const { err } = await shell(`XDG_DATA_HOME=$PWD orrery scores ${call}`);
  expect(err).toBe(`No game has ended there yet. Try: orrery play ${advice}\n`);
});

test.concurrent.each(
  EXAMPLES.filter((example) => !isUnfinishable(example) && !isOfScores(example)),
)("example: $call", async ({ call }) => {
  const ownPart = call.split(/ [|>] /)[0];
  const { code, err, lines } = await shell(`${groundworkFor(call)} orrery ${ownPart} && ls`);
  expect({ code, err }).toEqual({ code: 0, err: "" });
  expect(lines.length).toBeGreaterThan(0);
});
