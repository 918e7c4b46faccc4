import { afterEach, describe, expect, test } from "bun:test";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { archive, checksums } from "../../scripts/releases/archive.ts";
import { layOut } from "../../scripts/releases/contents.ts";
import { run } from "../../scripts/releases/run.ts";
import { SAMPLES } from "../../scripts/releases/samples.ts";
import { checkSizes } from "../../scripts/releases/sizes.ts";
import { TARGETS, targetsNamed } from "../../scripts/releases/targets.ts";
import { SCHEMAS } from "../../src/records/schemas.ts";
import { cleanUp } from "../e2e/harness.ts";
import { folderWith } from "./folders.ts";

afterEach(cleanUp);

describe("an archive", () => {
  const DATE = new Date("2020-02-02");

  function packed(files, modes) {
    const root = folderWith(files);
    for (const [path, mode] of Object.entries(modes)) chmodSync(join(root, path), mode);
    return archive(join(root, "top"), DATE);
  }

  test("doesn't depend on where, in what order or under what umask its files were made", () => {
    const first = packed({ "top/b/c": "c", "top/a": "a" }, { "top/a": 0o600, "top/b": 0o700 });
    expect(first).toEqual(packed({ "top/a": "a", "top/b/c": "c" }, { "top/a": 0o666 }));
  });

  test("unpacks into one folder, with programs that anyone may run", () => {
    const files = { "top/bin/game": "#!/bin/sh\n", "top/notes": "hello", beside: "" };
    const cwd = folderWith({ "a.tar.gz": packed(files, { "top/bin/game": 0o700 }) });
    expect(`${run(["tar", "-tzf", "a.tar.gz"], { cwd })}`).toBe(
      "top/\ntop/bin/\ntop/bin/game\ntop/notes\n",
    );
    run(["tar", "-xpzf", "a.tar.gz"], { cwd });
    const [game, notes] = ["top/bin/game", "top/notes"].map((path) => statSync(join(cwd, path)));
    expect([game.mode & 0o777, notes.mode & 0o777, notes.mtime]).toEqual([0o755, 0o644, DATE]);
  });
});

test("every link and picture in an archive's README leads to a file in the archive", () => {
  const folder = folderWith({});
  layOut(folder, { executable: "/bin/echo", inputs: [], native: "/bin/echo" });
  const links = readFileSync(join(folder, "README.md"), "utf8").match(/(?<=\]\()(?!https:)[^#)]+/g);
  expect(links).toContain("docs/installing.md");
  expect(links.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
});

test("checksums are as sha256sum writes them", () => {
  expect(checksums([join(folderWith({ a: "abc" }), "a")])).toBe(
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a\n",
  );
});

test("an executable may be 1.2 times an empty trimmed one, and not a byte more", () => {
  const check = (orrery) => () => checkSizes("linux-x64", { orrery, trimmed: 50e6, bare: 40e6 });
  expect(check(60e6)).not.toThrow();
  expect(check(60e6 + 1)).toThrow("linux-x64 is over its limit of 1.2 times: 60.0 MB");
});

test("targets are chosen by name, and a wrong name gets the list", () => {
  expect(targetsNamed([])).toEqual(TARGETS);
  expect(targetsNamed(["linux-x64", "linux-x64"])).toMatchObject([{ name: "linux-x64" }]);
  expect(() => targetsNamed(["linux-x64", "linux"])).toThrow(/^"linux" isn't.*darwin-arm64/);
});

test("every generator is among the samples that machines must agree on", () => {
  const sampled = new Set(SAMPLES.map((sample) => sample.split(" ")[0]));
  expect(sampled).toEqual(new Set(Object.keys(SCHEMAS)));
});

test("the workflow tries every target, and the package, before it publishes", () => {
  const path = join(import.meta.dir, "../../.github/workflows/release.yml");
  const { jobs } = Bun.YAML.parse(readFileSync(path, "utf8"));
  const tried = jobs.try.strategy.matrix.include.map(({ target }) => target);
  expect(tried).toEqual(TARGETS.map(({ name }) => name));
  expect(jobs.package.steps).toContainEqual({ run: "scripts/check-package" });
  expect(jobs.publish.needs).toEqual(["test", "package", "try"]);
});
