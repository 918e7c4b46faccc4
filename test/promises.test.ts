/**
 * Pins every name that a script, a program or a config.toml can depend on. A line of promises.txt is
 * a subject and its names. Names are added by UPDATE_PROMISES=1, which never takes one away.
 */
import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { surface } from "./surface.ts";

const PROMISES = new URL("promises.txt", import.meta.url);

function readPromises() {
  const lines = readFileSync(PROMISES, "utf8").split("\n").filter(Boolean);
  const entries = lines.map((line) => line.split(/: (.*)/));
  return new Map(entries.map(([subject, names]) => [subject, names.split(" ")]));
}

function addPromises(offered) {
  const all = readPromises();
  for (const [subject, names] of offered) {
    all.set(subject, [...new Set([...(all.get(subject) ?? []), ...names])]);
  }
  const lines = [...all].map(([subject, names]) => `${subject}: ${names.join(" ")}\n`);
  writeFileSync(PROMISES, lines.sort().join(""));
}

/** What is in the first and not in the second. */
function lacking(these, those) {
  return [...these].flatMap(([subject, names]) =>
    names
      .filter((name) => !those.get(subject)?.includes(name))
      .map((name) => `${subject}: ${name}`),
  );
}

const offered = surface();
if (process.env.UPDATE_PROMISES) addPromises(offered);

test("nothing that was promised has gone or been renamed", () => {
  expect(lacking(readPromises(), offered)).toEqual([]);
});

test("nothing is public by accident: promise it with UPDATE_PROMISES=1 scripts/test promises", () => {
  expect(lacking(offered, readPromises())).toEqual([]);
});
