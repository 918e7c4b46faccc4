/** How the package's command finds its Bun. `scripts/check-package` tries real installs. */
import { afterEach, expect, test } from "bun:test";
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { optionalDependencies } from "../../package.json";
import { cleanUp, makeHome } from "../e2e/harness.ts";

afterEach(cleanUp);

const ROOT = join(import.meta.dir, "../..");
const PACKAGE = "node_modules/orrery";
const MAIN = `${PACKAGE}/dist/command/packaged.js`;
const bunFor = (build) => `node_modules/@oven/bun-${build}/bin/bun`;

/** Runs the command by its link. Each of the files is a program that says how it was called. */
function runOn(system, files, ...args) {
  const home = realpathSync(makeHome());
  const write = (name, line) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  };
  for (const file of files) write(file, `printf '%s\\n' ${file} "$@"; exit 7`);
  write("uname", `echo ${system}`);
  write("getconf", "echo glibc 2.36");
  cpSync(join(ROOT, "bin/orrery"), join(home, PACKAGE, "bin/orrery"));
  symlinkSync(`${PACKAGE}/bin/orrery`, join(home, "orrery"));
  const env = { PATH: `${home}:${process.env.PATH}` };
  const { exitCode, stdout, stderr } = Bun.spawnSync(["./orrery", ...args], { cwd: home, env });
  return { home, code: exitCode, lines: `${stdout}`.split("\n").slice(0, -1), err: `${stderr}` };
}

test("the package's Buns are the pinned one", () => {
  const pinned = readFileSync(join(ROOT, ".bun-version"), "utf8").trim();
  expect(new Set(Object.values(optionalDependencies))).toEqual(new Set([pinned]));
});

test.each([
  ["Linux x86_64", "linux-x64"],
  ["Linux aarch64", "linux-aarch64"],
  ["Darwin arm64", "darwin-aarch64"],
  ["Darwin x86_64", "darwin-x64"],
])("on %s it becomes Bun for %s, and passes everything on", (system, build) => {
  const all = Object.keys(optionalDependencies).map((name) => `node_modules/${name}/bin/bun`);
  const { home, code, lines } = runOn(system, [MAIN, ...all], "two words", "");
  expect([code, lines[0]]).toEqual([7, bunFor(build)]);
  expect(lines.slice(-4)).toEqual([join(home, MAIN), home, "two words", ""]);
});

test("its own Bun comes before the project's", () => {
  const own = `${PACKAGE}/${bunFor("linux-x64")}`;
  expect(runOn("Linux x86_64", [MAIN, bunFor("linux-x64"), own]).lines[0]).toBe(own);
});

test.each([
  ["--omit=optional", "Linux x86_64", [MAIN, bunFor("darwin-x64")]],
  ["--ignore-scripts", "Linux x86_64", [bunFor("linux-x64")]],
  ["this is Linux riscv64", "Linux riscv64", [MAIN]],
])("when it can't run, it names the cause: %s", (cause, system, files) => {
  const err = expect.stringContaining(cause);
  expect(runOn(system, files)).toMatchObject({ code: 1, lines: [], err });
});
