/** The scripts, in a project whose Bun only says that it was run, and whose game only echoes. */
import { afterEach, expect, test } from "bun:test";
import { cpSync, mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cleanUp, makeHome } from "./e2e/harness.ts";

afterEach(cleanUp);

const LIBRARY_SOURCES = ["index.ts", "library", "records", "world", "content", "core"];

const FILES = {
  ".bun-version": "1.0.0\n",
  ".cache/bun-1.0.0/bun": '#!/bin/sh\necho "bun $1"\n',
  "package.json": "",
  "bun.lock": "",
  "node_modules/.installed.lock": "",
  "src/main.ts": "",
  ...Object.fromEntries(LIBRARY_SOURCES.map((name) => [`src/${name}`, ""])),
  "dist/index.js": "",
  "dist/orrery": '#!/bin/sh\necho "$PWD: $*"\n',
};

function builtProject() {
  const home = makeHome();
  const root = join(home, "my games");
  cpSync(join(import.meta.dir, "../scripts"), join(root, "scripts"), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  const run = (line) => {
    const { stdout, stderr } = Bun.spawnSync(["bash", "-c", line], { cwd: home });
    return { out: stdout.toString(), err: stderr.toString() };
  };
  return { home, root, run };
}

test.each([
  '"my games/scripts/play" names',
  'CDPATH="$PWD" "my games/scripts/play" names',
  "./link names",
])("`%s` runs in the caller's folder, and builds nothing", (line) => {
  const { home, root, run } = builtProject();
  symlinkSync(join(root, "scripts/play"), join(home, "link"));
  expect(run(line)).toEqual({ out: `${run("pwd").out.trim()}: names\n`, err: "" });
});

test("a changed source file causes a build, which keeps out of the pipe", () => {
  const { root, run } = builtProject();
  const later = new Date(Date.now() + 10_000);
  utimesSync(join(root, "src/main.ts"), later, later);
  const { out, err } = run('"my games/scripts/play" names');
  expect(err).toContain("bun scripts/lib/compile.ts");
  expect(out).toMatch(/^.*: names\n$/);
});

test.each([
  ["src/main.ts", false],
  ["src/world", true],
])("after a change to %s, whether the library is built again is %p", (path, isRebuilt) => {
  const { root, run } = builtProject();
  const later = new Date(Date.now() + 10_000);
  utimesSync(join(root, path), later, later);
  expect(run('"my games/scripts/build"').err.includes("lib/library.ts")).toBe(isRebuilt);
});
