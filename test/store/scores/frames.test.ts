import { afterEach, expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { linkedFrame } from "../../../src/game/delves/state.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { MINE_KEEPING } from "../../../src/store/runs/mines.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { Boards } from "../../../src/store/scores/boards.ts";
import { fileFrame } from "../../../src/store/scores/frames.ts";
import { driveDown, landAt } from "../../game/delves/frames.ts";

const folder = mkdtempSync(join(tmpdir(), "orrery-frames-"));
afterEach(() => rmSync(folder, { recursive: true, force: true }));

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

test("a board that can't be written is told of", () => {
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(folder, "");
  const frame = finished(landAt("vault").voyage, "vault");
  expect(fileFrame(frame, "score", { XDG_DATA_HOME: folder })[0]).toContain("not on its board");
});
