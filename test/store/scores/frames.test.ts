import { afterEach, expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drive, stateOf } from "../../../src/game/delves/frame.ts";
import { linkedFrame } from "../../../src/game/delves/state.ts";
import { MINES } from "../../../src/game/mines/mines.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { Recorder } from "../../../src/store/recordings/recorder.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { MINE_KEEPING } from "../../../src/store/runs/mines.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { Boards } from "../../../src/store/scores/boards.ts";
import { fileFrame } from "../../../src/store/scores/frames.ts";
import { Miner } from "../../bots/miner.ts";
import { driveDown, landAt } from "../../game/delves/frames.ts";
import { restoreRules, tuneRules, viewsIn } from "../recordings/later-rules.ts";

const folder = mkdtempSync(join(tmpdir(), "orrery-frames-"));
afterEach(() => {
  restoreRules();
  rmSync(folder, { recursive: true, force: true });
});

function finished(voyage, game) {
  playVoyage(voyage, { type: "hireFrame" });
  if (game === "mines") driveDown(voyage, 2);
  playVoyage(voyage, { type: "dropLink" });
  playVoyage(voyage, { type: "giveUpFrame" });
  const frame = linkedFrame(voyage.delves);
  playVoyage(voyage, { type: "dropLink" });
  return frame;
}

test.each([
  ["mines", MINE_KEEPING],
  ["vault", VAULT_KEEPING],
])("each frame in %s leaves one line, and a recording that verifies", async (game, keeping) => {
  const environment = { XDG_DATA_HOME: folder };
  const { voyage } = landAt(game);
  voyage.credits = 500;
  for (const frame of [finished(voyage, game), finished(voyage, game)]) {
    for (const step of ["score", "score", "record", "record"])
      expect(fileFrame(frame, step, environment)).toEqual([]);
  }
  const boards = new Boards(keeping, environment);
  const entries = boards.all().flatMap((board) => board.entries);
  expect(entries.map(({ name }) => name).sort()).toEqual(["Tester Mk 1", "Tester Mk 2"]);
  for (const entry of entries) {
    const outcome = verify(await openRecording(boards.recordingOf(entry)));
    expect(outcome).toMatchObject({ verdict: "confirmed", result: entry.result });
  }
});

/** Plays as the link does, then saves and loads. Adds what each command showed to `views`. */
function sit(voyage, commands, views) {
  const frame = linkedFrame(voyage.delves);
  const recorder = new Recorder(MINES, frame.tape, stateOf(frame));
  const miner = new Miner();
  for (let count = 0, events = []; count < commands; count++) {
    events = drive(frame, miner.next(MINES.viewOf(stateOf(frame)), events));
    recorder.workFor(Number.POSITIVE_INFINITY);
    views.push(structuredClone(MINES.viewOf(stateOf(frame))));
  }
  return decode(encode(voyage, new Date(0))).voyage;
}

test("a frame that spans three sets of rules is recorded from its first move to its last", async () => {
  const environment = { XDG_DATA_HOME: folder };
  const views = [];
  let { voyage } = landAt("mines");
  playVoyage(voyage, { type: "hireFrame" });
  voyage = sit(voyage, 20, views);
  tuneRules();
  voyage = sit(voyage, 10, views);
  playVoyage(voyage, { type: "dropLink" });
  tuneRules();
  playVoyage(voyage, { type: "giveUpFrame" });
  for (const step of ["score", "record"])
    expect(fileFrame(linkedFrame(voyage.delves), step, environment)).toEqual([]);

  const boards = new Boards(MINE_KEEPING, environment);
  const recording = await openRecording(boards.recordingOf(boards.all()[0].entries[0]));
  expect(viewsIn(recording)).toEqual(views);
  expect(verify(recording).verdict).toBe("unverifiable");
});

test("a board that can't be written is told of", () => {
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(folder, "");
  const frame = finished(landAt("vault").voyage, "vault");
  expect(fileFrame(frame, "score", { XDG_DATA_HOME: folder })[0]).toContain("not on its board");
});
