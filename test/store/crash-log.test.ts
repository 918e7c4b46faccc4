import { afterEach, expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { logCrash } from "../../src/store/crash-log.ts";
import { filesIn, removeScratch, scratchFolder } from "./shelf.ts";

afterEach(removeScratch);

test("reports are appended, dated and printable, with their stacks and causes", () => {
  const path = join(scratchFolder(), "orrery/errors.log");
  expect(logCrash(new Error("hull \x1b[2Jbreach", { cause: new Error("rust") }), path)).toBe(path);
  logCrash("a thrown string", path);
  const log = readFileSync(path, "utf8");
  expect(log).toMatch(/^\d{4}-.*Z Orrery \d+\.\d+\.\d+ on /);
  expect(log).toMatch(/hull \[2Jbreach.*crash-log\.test\.ts.*rust.*a thrown string/s);
  expect(log).not.toContain("\x1b");
});

test("the log stays bounded, and keeps the latest", () => {
  const folder = scratchFolder();
  for (let crash = 0; crash < 60; crash++) {
    logCrash(new Error(`crash ${crash} ${"x".repeat(100_000)}`), join(folder, "errors.log"));
  }
  const files = filesIn(folder);
  expect(Object.keys(files)).toEqual(["errors.log", "errors.log.old"]);
  for (const text of Object.values(files)) expect(text.length).toBeLessThanOrEqual(256 * 1024);
  expect(files["errors.log"]).toContain("crash 59");
});

test("a log that can't be written gives no path, and no second crash", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "file"), "");
  Bun.spawnSync(["mkfifo", join(folder, "pipe")]);
  expect(logCrash(new Error("x"), join(folder, "file/errors.log"))).toBeUndefined();
  expect(logCrash(new Error("x"), join(folder, "pipe"))).toBeUndefined();
});
