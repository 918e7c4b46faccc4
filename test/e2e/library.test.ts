/** The built library, as someone who has installed the package meets it. */
import { afterEach, expect, test } from "bun:test";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { files } from "../../package.json";
import * as exported from "../../src/index.ts";
import { orrery } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

const { readLayouts, mine, ...library } = exported;
const ROOT = join(import.meta.dir, "../..");
const TSC = [process.execPath, "--bun", join(ROOT, "node_modules/.bin/tsc")];

allowForBusyMachines();
afterEach(cleanUp);

/** A project with these files, and with nothing installed but the library that the package publishes. */
function consumer(sources) {
  const home = makeHome();
  for (const file of ["package.json", ...files.filter((path) => path.includes("index"))]) {
    cpSync(join(ROOT, file), join(home, "node_modules/orrery", file));
  }
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(home, name), text);
  return home;
}

async function outputOf(command, cwd) {
  const child = Bun.spawn(command, { cwd, stderr: "pipe" });
  const [out, err] = await Promise.all([child.stdout.text(), child.stderr.text()]);
  expect({ code: await child.exited, err, out }).toMatchObject({ code: 0, err: "" });
  return out;
}

test.each([
  ...Object.keys(library).map((name) => [name, {}]),
  ["names", { count: 50, culture: "drift", kind: "star", unique: true }],
  ["names", { count: 0 }],
  ["weapons", { count: 3, kind: "needler", condition: "relic" }],
  ["armour", { count: 3, kind: "mag-boots", condition: "fine" }],
  ["ship", { n: 2 ** 32 }],
  ["ship", { wreck: "W1-4a" }],
  ["ship", { player: true }],
  ["ship", { wreck: "w1-4a", player: true }],
  ["system", { player: true }],
  ["dungeon", { n: 3, player: true }],
  ["galaxy", { seed: " Straße " }],
  ["system", { n: 7, day: 365.25 }],
  ["system", { day: 1e6 }],
  ["town", { place: "p4a", day: 90, inside: true }],
  ["sky", { n: 7, day: 365.25, days: 30 }],
  ["dungeon", { seed: 2n ** 64n - 1n, n: 9 }],
])("%s gives the command line's JSON (%#)", async (name, given) => {
  const options = { seed: 1312, ...given };
  const flags = Object.entries(options).flatMap(([key, value]) => {
    const flag = key === "n" ? "-n" : `--${key}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  const { out } = await orrery([name, ...flags, "--json"]);
  expect(`${JSON.stringify(library[name](options), null, 2)}\n`).toBe(out);
});

test.each([false, true])("readLayouts gives what --from does (player: %p)", async (player) => {
  const records = [1, 2, 3].map((n) => library.dungeon({ seed: 7, n }));
  const grid = ["XXXXX", "Xi DX", "X é X", "X   X", "XXXXX"];
  const lines = [records[0].layout, "", ...grid, ...records.map((each) => JSON.stringify(each))];
  const input = `\ufeff${lines.join("\r\n")}\r\n`;
  const { out } = await orrery(`dungeon --from - --json${player ? " --player" : ""}`, { input });
  expect(readLayouts(input, { player })).toEqual(JSON.parse(out));
  expect(JSON.parse(out)).toHaveLength(5);
});

const MANY_SEEDS = `
  import { createHash } from "node:crypto";
  import * as orrery from "orrery";
  for (let n = 1; n <= 40; n++) {
    const seed = n % 2 ? n : "Ünïverse " + n;
    const day = n * 24_999.37;
    const town = { day, inside: n % 4 === 0 };
    const options = { system: { n, day }, sky: { n, day, days: 30 }, ship: { n }, dungeon: { n }, town };
    for (const name of ${JSON.stringify(Object.keys(library))}) {
      const json = JSON.stringify(orrery[name]({ seed, ...options[name] }));
      console.log(name, seed, createHash("sha256").update(json).digest("hex"));
    }
    const floor = orrery.mine({ name: "Ünder " + n, size: 23 + n + "x40", path: n.toString(2) });
    console.log("mine", createHash("sha256").update(JSON.stringify(floor)).digest("hex"));
  }`;

testWith("node")("Node and Bun give the same bytes, for every generator", async () => {
  const home = consumer({ "main.mjs": MANY_SEEDS });
  const [inNode, inBun] = await Promise.all(
    ["node", process.execPath].map((runtime) => outputOf([runtime, "main.mjs"], home)),
  );
  expect(inNode.trimEnd().split("\n")).toHaveLength(40 * (Object.keys(library).length + 1));
  expect(inNode).toBe(inBun);
});

test("a browser's bundle runs with only the language and three web globals", async () => {
  const home = consumer({ "page.js": 'import * as all from "orrery"; globalThis.orrery = all;' });
  const flags = ["--target=browser", "--format=iife", "--minify"];
  const bundle = await outputOf([process.execPath, "build", "page.js", ...flags], home);
  const page = { TextEncoder, TextDecoder, crypto };
  runInNewContext(bundle, page, { contextCodeGeneration: { strings: false } });
  for (const [name, generator] of Object.entries(library)) {
    const json = runInNewContext(`JSON.stringify(orrery.${name}({ seed: "a page" }))`, page);
    expect(json).toBe(JSON.stringify(generator({ seed: "a page" })));
  }
  const floor = runInNewContext('JSON.stringify(orrery.mine({ name: "a page" }))', page);
  expect(floor).toBe(JSON.stringify(mine({ name: "a page" })));
  expect(runInNewContext("orrery.names().length", page)).toBe(20);
  expect(bundle).not.toMatch(/\bBun\.|terminal-kit|node:/);
});

const EXAMPLE = /```js\n(.*?)```.*?```text\n(.*?)```/s;
const [, example, printed] = EXAMPLE.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"));

test("the manual's example prints what the manual says", async () => {
  const home = consumer({ "main.mjs": example });
  expect(await outputOf([process.execPath, "main.mjs"], home)).toBe(printed);
});

const TYPED = `
  import { names, ship, town, type ShipRecord, type TownOptions } from "orrery";
  // @ts-expect-error: the parts of records aren't exported
  import type { TileMap } from "orrery";
  const wreck: ShipRecord = ship({ seed: 1n, n: 2 });
  const options: TownOptions = { seed: "text", inside: true, place: undefined };
  export const walkable: boolean | undefined = town(options).map.legend["."]?.walkable;
  export const [item] = wreck.items;
  wreck.items.length = 0;
  export const danger: null = ship({ player: true }).danger;
  // @ts-expect-error: no such people
  names({ culture: "elves" });
  // @ts-expect-error: no such field
  wreck.captain;
  // @ts-expect-error: it is there only with inside
  town().interiors.length;`;

test.each(["nodenext", "preserve"])("a strict %s project type-checks", async (module) => {
  const compilerOptions = {
    module,
    target: "es2022",
    types: [],
    strict: true,
    exactOptionalPropertyTypes: true,
    declaration: true,
  };
  const tsconfig = JSON.stringify({ compilerOptions });
  const home = consumer({ "main.mts": TYPED, "example.mts": example, "tsconfig.json": tsconfig });
  expect(await outputOf(TSC, home)).toBe("");
});

test("the declarations are of the source's exports, and describe their fields", () => {
  const declared = readFileSync(join(ROOT, "dist/index.d.ts"), "utf8");
  const named = (text, pattern) => [...new Set(text.match(pattern))].sort();
  const records = readFileSync(join(ROOT, "src/library/records.ts"), "utf8");
  expect(named(declared, /(?<=^export declare function )\w+/gm)).toEqual(
    Object.keys(exported).sort(),
  );
  expect(named(declared, /(?<=^export type )\w+/gm)).toEqual(named(records, /\w+Record/g));
  expect(declared).toContain("/** Where you board. */\n  airlock: Cell;");
});
