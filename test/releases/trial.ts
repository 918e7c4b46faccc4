/** Tries the archives in dist/. It needs a release, so only scripts/try-release runs it. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "bun:test";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checksums } from "../../scripts/releases/archive.ts";
import { run } from "../../scripts/releases/run.ts";
import { DIGESTS, digestOf, SAMPLES } from "../../scripts/releases/samples.ts";
import { archiveOf, folderOf, targetsNamed } from "../../scripts/releases/targets.ts";
import { cleanUp, Game, makeHome } from "../e2e/harness.ts";
import { UNTOUCHED } from "../e2e/harness-probe.ts";
import { machinesFor } from "./machines.ts";

/** How many milliseconds to wait for a screen, in an emulator on a busy machine. */
const PATIENCE = 180_000;

const CONTENTS = [
  "LICENSE",
  "README.md",
  "THIRD-PARTY-LICENSES.txt",
  "bin/orrery",
  "install",
  "share/bash-completion/completions/orrery",
  "share/fish/vendor_completions.d/orrery.fish",
  "share/icons/hicolor/scalable/apps/orrery.svg",
  "share/man/man1/orrery.1",
  "share/zsh/site-functions/_orrery",
  ...new Bun.Glob("docs/**").scanSync(),
].sort();

if (!existsSync(DIGESTS)) throw new Error("There is no release in dist/: run scripts/release");
const digests = await Bun.file(DIGESTS).json();
const sums = readFileSync("dist/SHA256SUMS", "utf8");

const named = process.env.RELEASE_TARGETS?.split(" ").filter(Boolean) ?? [];
const targets = targetsNamed(named).filter(
  (target) => named.length > 0 || sums.includes(archiveOf(target)),
);

afterEach(cleanUp);

describe.each(targets)("$name", (target) => {
  const archive = join("dist", archiveOf(target));
  let scratch = "";
  const executable = () => join(scratch, folderOf(target), "bin/orrery");

  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), "orrery-release-"));
    run(["tar", "-xzf", archive, "-C", scratch]);
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  test("has the checksum that SHA256SUMS gives", () => {
    expect(sums).toContain(checksums([archive]));
  });

  test("holds what it should, and no more", () => {
    const files = new Bun.Glob("**").scanSync({ cwd: join(scratch, folderOf(target)), dot: true });
    expect([...files].sort()).toEqual(CONTENTS);
  });

  if (target.platform === "darwin" && process.platform === "darwin") {
    test("has a signature that macOS accepts", () => {
      expect(() => run(["codesign", "--verify", "--strict", executable()])).not.toThrow();
    });
  }

  for (const machine of machinesFor(target)) {
    if (machine.needs) cannotRun(target, machine);
    else describe(machine.name, () => tryOn(machine, executable));
  }
});

function cannotRun(target, { name, needs, isExtra }) {
  const notice = `Running ${target.name} ${name} needs ${needs}`;
  if (named.length > 0 && !isExtra) throw new Error(notice);
  console.warn(`${notice}: skipped`);
  test.skip(name, () => {});
}

function tryOn(machine, executable) {
  let launcher = { command: [] };
  beforeAll(() => {
    launcher = machine.launcher(executable());
  });

  test.each(SAMPLES)("prints the same for `%s`", (sample) => {
    expect(digestOf(launcher, sample)).toBe(digests[sample]);
  });

  test.skipIf(machine.isEmulated)("installs itself", () => {
    const env = { ...launcher.env, PATH: process.env.PATH, HOME: makeHome() };
    run([join(executable(), "../../install")], { env });
    const installed = { ...launcher, command: [join(env.HOME, ".local/bin/orrery")] };
    expect(digestOf(installed, SAMPLES[0])).toBe(digests[SAMPLES[0]]);
  });

  test("makes a character, saves, and comes back to them", async () => {
    const options = { ...launcher, home: makeHome(), patience: PATIENCE };
    const first = new Game({ ...options, args: ["--seed", "1312"] });
    await first.waitFor("enter start");
    first.press("enter");
    await first.waitFor("G go to");
    await quit(first);

    const second = new Game(options);
    await second.waitFor("l list");
    second.press("enter");
    await second.waitFor("G go to");
    await quit(second);
  });
}

async function quit(game) {
  game.press("ctrl+c");
  expect(await game.exited()).toBe(0);
  expect(game.emulator.modes).toEqual(UNTOUCHED);
}
