/** The package, really installed. It needs a registry and minutes, so `scripts/check-package` runs it. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "bun:test";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shell } from "../e2e/cli-shell.ts";
import { cleanUp, launch, makeHome } from "../e2e/harness.ts";
import { UNTOUCHED } from "../e2e/harness-probe.ts";
import { raider } from "../store/runs/vaults.ts";
import { GIT_URL, install, pack, run, succeed, WORK } from "./ways.ts";

const TSC = [process.execPath, "--bun", join(import.meta.dir, "../../node_modules/.bin/tsc")];
const LARGEST_TARBALL = 8_000_000;

const tarball = await pack();
afterEach(cleanUp);
afterAll(() => rmSync(WORK, { recursive: true }));

const WAYS = [
  ["npm, the tarball", { tool: "npm", source: tarball }],
  ["npm, the tarball, globally", { tool: "npm", source: tarball, isGlobal: true }],
  ["npm, the tarball, no scripts", { tool: "npm", source: tarball, flags: ["--ignore-scripts"] }],
  ["npm, a git URL", { tool: "npm", source: GIT_URL }],
  [
    "npm, a git URL, globally",
    { tool: "npm", source: GIT_URL, isGlobal: true, flags: ["--install-links"] },
  ],
  ["Bun, the tarball", { tool: "bun", source: tarball }],
  ["Bun, a git URL", { tool: "bun", source: GIT_URL, flags: ["--trust"] }],
  ["Bun, the tarball, globally", { tool: "bun", source: tarball, isGlobal: true }],
];

/** Lines of bash that must print and exit just as they do with the executable. */
const LINES = [
  "orrery --version",
  "orrery -- --help",
  "orrery galaxy --seed 'Zoë 7' --json",
  "orrery names --seed 1 -n 100000000 | head -n 3",
  "orrery dungeon --seed 1 --json | orrery dungeon --from - --json",
  "orrery ship --seed 1312 -o 'a wreck.png' && cksum 'a wreck.png'",
  "orrery pack new mod --from downfall && orrery pack check mod",
  "orrery man; orrery completions zsh",
  "orrery names --culture elves",
  "orrery dungeon --from missing.txt",
];

/** Each way in which a folder can have Bun run its code, or change its settings. */
const MEDDLING = {
  ".env": "ORRERY_COLORS=16\n",
  "bunfig.toml": 'preload = ["./meddle.js"]\n',
  "tsconfig.json": '{ "compilerOptions": { "baseUrl": ".", "paths": { "*": ["./meddle.js"] } } }',
  "meddle.js": "process.exit(99);\n",
};

const CONSUMER = `
  import { galaxy, type GalaxyRecord } from "orrery";
  export const record: GalaxyRecord = galaxy({ seed: 1312 });
  // @ts-expect-error: no such option
  galaxy({ colour: "red" });`;
const PRINTER = `
  import { galaxy } from "orrery";
  console.log(JSON.stringify(galaxy({ seed: 1312 }), null, 2));`;

test("the tarball is small, so it holds no runtime", () => {
  expect(statSync(tarball).size).toBeLessThan(LARGEST_TARBALL);
});

test("the tarball has the licences of what it bundles", async () => {
  const path = "package/dist/command/THIRD-PARTY-LICENSES.txt";
  const text = await succeed(["tar", "-xzOf", tarball, path], { cwd: WORK });
  for (const name of ["terminal-kit", "commander", "resvg", "fira-sans"]) {
    expect(text).toContain(name);
  }
});

describe.each(WAYS)("%s", (_, way) => {
  let copy: Awaited<ReturnType<typeof install>>;
  beforeAll(async () => {
    copy = await install(way);
  });
  const play = (options = {}) =>
    launch({ command: [copy.orrery], env: { PATH: copy.PATH }, ...options });

  test.each(LINES)("%s", async (line) => {
    const { lines, ...expected } = await shell(line);
    const script = `set -o pipefail; orrery() { "$ORRERY" "$@"; }; ${line}`;
    const options = { cwd: makeHome(), PATH: copy.PATH, ORRERY: copy.orrery };
    expect(await run(["bash", "-c", script], options)).toEqual(expected);
  });

  test("the game opens its manual and quits, whatever its folder holds", async () => {
    const home = makeHome();
    for (const [name, text] of Object.entries(MEDDLING)) writeFileSync(join(home, name), text);
    const game = await play({ home });
    expect(game.output).toContain("48;2;");
    game.press("m");
    await game.waitFor("MANUAL");
    game.press("ctrl+c");
    expect(await game.exited()).toBe(0);
    expect(game.emulator.modes).toEqual(UNTOUCHED);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
    ["SIGHUP", 129],
  ])("%s saves a game and exits with %d", async (signal, code) => {
    const game = await play({ args: ["play", "vault"] });
    game.press(".", "esc");
    await game.waitFor("PAUSED");
    game.signal(signal);
    expect(await game.exited()).toBe(code);
    expect(raider(join(game.home, "data")).runs.list().games).toMatchObject([
      { state: { turn: 1 } },
    ]);
  });

  if (way.isGlobal) return;

  test("the library runs, and is typed", async () => {
    const { folder: cwd, PATH } = copy;
    writeFileSync(join(cwd, "print.mjs"), PRINTER);
    const printed = await succeed([way.tool === "npm" ? "node" : "bun", "print.mjs"], {
      cwd,
      PATH,
    });
    expect(printed).toBe((await shell("orrery galaxy --seed 1312 --json")).out);
    writeFileSync(join(cwd, "typed.mts"), CONSUMER);
    await succeed([...TSC, "--strict", "--noEmit", "--module", "nodenext", "typed.mts"], { cwd });
  });
});

test.each([
  ["--omit=optional", tarball],
  ["--ignore-scripts", GIT_URL],
])("after npm install %s, the command says what to do", async (flag, source) => {
  const { folder: cwd, PATH, orrery } = await install({ tool: "npm", source, flags: [flag] });
  const err = expect.stringContaining(`without ${flag}`);
  expect(await run([orrery], { cwd, PATH })).toEqual({ code: 1, out: "", err });
});

test("a global install from git that npm would leave dangling is refused", async () => {
  const attempt = install({ tool: "npm", source: GIT_URL, isGlobal: true });
  await expect(attempt).rejects.toThrow("add --install-links");
});
