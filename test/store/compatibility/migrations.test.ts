/** The way by which a later release will read today's files, tried with steps that are added here. */
import { afterAll, afterEach, describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "../../../src/store/format.ts";
import {
  migrated,
  RECORDING_FORMAT,
  RUN_FORMAT,
  SAVE_FORMAT,
  SCORE_FORMAT,
} from "../../../src/store/migrations.ts";
import { documentOf } from "../../../src/store/runs/documents.ts";
import { OPENERS } from "../opening.ts";
import { entriesOf, sample } from "../recordings/samples.ts";
import { removeScratch, scratchFolder } from "../shelf.ts";
import { CURRENT_SET, copySet, filesOf } from "./sets.ts";

/** For each format: a step, what to look at once it is taken, and a file as it is then written. */
const CASES = {
  saves: {
    format: SAVE_FORMAT,
    step: (save) => ({ ...save, captain: { ...save.captain, name: "Moved" } }),
    nameIn: ({ held }) => held.captain.name,
    written: ({ held }) => JSON.parse(encode(held, new Date()).toString()),
  },
  runs: {
    format: RUN_FORMAT,
    step: (run) => ({ ...run, state: { ...run.state, name: "Moved" } }),
    nameIn: ({ held }) => held.state.name,
    written: ({ held }) => JSON.parse(documentOf(RUN_FORMAT, held).toString()),
  },
  scores: {
    format: SCORE_FORMAT,
    step: (score) => ({ ...score, name: "Moved" }),
    nameIn: ({ held }) => held.name,
    written: ({ held }) => JSON.parse(documentOf(SCORE_FORMAT, held).toString()),
  },
  recordings: {
    format: RECORDING_FORMAT,
    step: (file) => ({ ...file, lines: file.lines.map((line) => line.replace("Wren", "Moved")) }),
    nameIn: ({ recording }) => recording.frameAt(0).view.name,
    written: () => entriesOf(sample(1))[0],
  },
};

afterAll(removeScratch);

test("a file takes the steps from its own version on, in order", () => {
  const adding = (letter) => (json) => ({ ...json, path: json.path + letter });
  const format = { name: "trail", migrations: [..."abc"].map(adding) };
  const pathFrom = (version) => migrated(format, { version, path: "" })?.path;
  expect([1, 2, 3, 4].map(pathFrom)).toEqual(["abc", "bc", "c", ""]);
  for (const version of [0, 5, 1.5, "1", null]) expect(pathFrom(version)).toBeUndefined();
});

describe.each(Object.keys(CASES))("%s", (kind) => {
  const { format, step, nameIn, written } = CASES[kind];
  const { length } = format.migrations;
  const home = copySet(CURRENT_SET, scratchFolder());
  const path = join(home, filesOf(CURRENT_SET, kind)[0]);
  const bytes = readFileSync(path);

  afterEach(() => {
    format.migrations.length = length;
    expect(readFileSync(path)).toEqual(bytes);
  });

  test("are brought up to date as they are read, and then written in the new version", async () => {
    format.migrations.push(step);
    const opened = await OPENERS[kind](path, home);
    expect([opened.told, nameIn(opened)]).toEqual([[], "Moved"]);
    expect(written(opened)).toMatchObject({ format: format.name, version: length + 2 });
  });

  test("count as damaged if a step fails", async () => {
    format.migrations.push((json) => json.no.such.field);
    expect((await OPENERS[kind](path, home)).told[0]).toContain("damaged");
  });
});
