/** Whatever any release wrote opens whole, and plays on. See `sets.ts` before changing a fixture. */
import { afterAll, describe, expect, test } from "bun:test";
import { basename, join } from "node:path";
import { faultIn } from "../../../src/store/format.ts";
import { migrated, RUN_FORMAT, SAVE_FORMAT, SCORE_FORMAT } from "../../../src/store/migrations.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { MINE_KEEPING } from "../../../src/store/runs/mines.ts";
import { Runs } from "../../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { atHome, OPENERS } from "../opening.ts";
import { playOn } from "../playing-on.ts";
import { finish } from "../runs/homes.ts";
import { jsonAt, removeScratch, scratchFolder } from "../shelf.ts";
import { allSets, CURRENT_SET, copySet, environmentOf, FOLDERS, filesOf } from "./sets.ts";

const PRESSES = 4;
const TIMEOUT = 60_000;
const FORMATS = { saves: SAVE_FORMAT, runs: RUN_FORMAT, scores: SCORE_FORMAT };
const NOT_THE_GAME = ["format", "version", "edition", "playedAt", "summary", "bytesAfter"];

afterAll(removeScratch);

/** All that a file says of its game, in today's layout. */
function gameIn(path, format) {
  const fields = Object.entries(migrated(format, jsonAt(path)));
  return Object.fromEntries(fields.filter(([name]) => !NOT_THE_GAME.includes(name)));
}

/** Under later rules an event may be passed over, but never a frame. */
function expectEveryFrame({ recording, verdict }) {
  for (let index = 0; index <= recording.header.commands; index++) recording.frameAt(index);
  // Refuted means that the rules have changed and kept their version.
  const isOfTheseRules = recording.header.rules === recording.recorded.game.rules;
  expect(verdict).toBe(isOfTheseRules ? "confirmed" : "unverifiable");
}

test(
  "today's formats have a set, which is not written over unless that is forced",
  () => {
    expect(allSets()).toContain(CURRENT_SET);
    const { exitCode, stderr } = Bun.spawnSync([
      process.execPath,
      join(import.meta.dir, "write.ts"),
    ]);
    expect([exitCode, stderr.toString()]).toEqual([2, expect.stringContaining("already written")]);
  },
  TIMEOUT,
);

describe.each(allSets())("%s", (set) => {
  const files = Object.keys(FOLDERS).flatMap((kind) =>
    filesOf(set, kind).map((file) => [kind, basename(file), file]),
  );
  const home = copySet(set, scratchFolder());

  test("has every kind of file", () => {
    expect(new Set(files.map(([kind]) => kind))).toEqual(new Set(Object.keys(FOLDERS)));
  });

  test.each(files)(
    "of %s, %s opens whole and plays on",
    async (kind, _, file) => {
      const opened = await OPENERS[kind](join(home, file), home);
      expect(opened.told).toEqual([]);
      if (FORMATS[kind]) expect(opened.held).toMatchObject(gameIn(join(home, file), FORMATS[kind]));
      if (opened.recording) expectEveryFrame(opened);
      await atHome(scratchFolder(), () => playOn(opened.stage(), "1", PRESSES));
      if (kind === "saves") expect(faultIn(opened.held)).toBeUndefined();
    },
    TIMEOUT,
  );

  test(
    "each run is found, and ends on its board with a recording from its start",
    async () => {
      const environment = environmentOf(copySet(set, scratchFolder()));
      const ended = [MINE_KEEPING, VAULT_KEEPING].flatMap((keeping) => {
        const runs = new Runs(keeping, environment);
        return runs.list().games.map(({ slot }) => ({ runs, run: finish(runs.open(slot)) }));
      });
      expect(ended).toHaveLength(filesOf(set, "runs").length);
      for (const { runs, run } of ended) {
        const { entries } = runs.boards.at(run.venue);
        expect([run.notices, entries.length]).toEqual([[], 2]);
        const [recording] = await Promise.all(
          [run, ...entries].map((game) => openRecording(runs.boards.recordingOf(game))),
        );
        expect(recording.roundAt(0)).toBeLessThanOrEqual(1);
      }
    },
    TIMEOUT,
  );
});
