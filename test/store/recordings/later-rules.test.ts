/** What becomes of games, recordings and scores when a later release has tuned the rules. */
import { afterEach, expect, test } from "bun:test";
import { MINES } from "../../../src/game/mines/mines.ts";
import { NO_FOOTAGE } from "../../../src/game/recording/tape.ts";
import { textOf, withFrame } from "../../../src/store/recordings/footage.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { advance, finish, player, removeHomes } from "../runs/homes.ts";
import { edit } from "../shelf.ts";
import { restoreRules, TODAY, tuneRules, viewsIn } from "./later-rules.ts";

afterEach(() => {
  restoreRules();
  removeHomes();
});

/** Plays so many commands and puts the game down. Returns what each showed. */
function sit(home, commands) {
  const run = home.open({ seed: "1" });
  const views = Array.from({ length: commands }, () =>
    structuredClone(MINES.viewOf(advance(run, 1).state)),
  );
  while (run.recordFor(1000));
  run.write();
  run.close();
  return views;
}

function editTape(home, change) {
  edit(home.runFile(".json"), ({ tape }) => change(tape));
}

function finished(home) {
  const run = finish(home.open());
  expect(run.notices).toEqual([]);
  return openRecording(home.runs.boards.recordingPath(run));
}

test("a game that spans three sets of rules is recorded from its first move to its last", async () => {
  const home = player();
  const shown = sit(home, 20);
  tuneRules();
  shown.push(...sit(home, 10));
  tuneRules();
  const recording = await finished(home);
  expect(viewsIn(recording)).toEqual(shown);
  expect(verify(recording).verdict).toBe("unverifiable");
});

test("so is one whose commands the later rules can't read", async () => {
  const home = player();
  const shown = sit(home, 20);
  editTape(home, (tape) => tape.commands.fill({ type: "dance" }));
  expect(viewsIn(await finished(home))).toEqual(shown);
});

test("moves that a killed game never filmed are cut over, and the rest is kept", async () => {
  const home = player();
  const before = sit(home, 10);
  const killed = advance(home.open(), 5);
  await killed.writeSlowly();
  killed.close();
  tuneRules();
  const after = sit(home, 10);
  expect(viewsIn(await finished(home))).toEqual([...before, ...after]);
});

test("under the same rules those moves are filmed later, and the recording verifies", async () => {
  const home = player();
  sit(home, 10);
  const killed = advance(home.open(), 5);
  await killed.writeSlowly();
  killed.close();
  sit(home, 10);
  const recording = await finished(home);
  expect([recording.reel.last, verify(recording).verdict]).toEqual([26, "confirmed"]);
});

test("the end of a game plays none of its earlier sittings again", async () => {
  const home = player();
  sit(home, 20);
  const played = [];
  MINES.play = (state, command) => {
    played.push(command.type);
    return TODAY.play(state, command);
  };
  const recording = await finished(home);
  expect(played).toEqual(["giveUp", "giveUp"]);
  expect(verify(recording).verdict).toBe("confirmed");
});

test("damaged footage is worked out afresh", async () => {
  const home = player();
  sit(home, 20);
  editTape(home, ({ footage }) => Object.assign(footage, { loose: footage.loose.slice(9) }));
  expect(verify(await finished(home)).verdict).toBe("confirmed");
});

test("an old score stands, and its recording plays", async () => {
  const home = player();
  const shown = sit(home, 20);
  await finished(home);
  const { entries } = home.board();
  tuneRules();
  expect(home.board()).toMatchObject({ entries, problems: [] });
  const recording = await openRecording(home.runs.boards.recordingOf(entries[0]));
  expect(viewsIn(recording)).toEqual(shown);
});

test("long footage is packed, and reads back as it was", () => {
  const lines = Array.from({ length: 3000 }, (_, n) => `["é${n}","${"step ".repeat(10)}"]`);
  const footage = lines.reduce((shorter, line) => withFrame(shorter, line, 0), NO_FOOTAGE);
  expect(footage.packed).toHaveLength(2);
  expect(textOf(footage).toString()).toBe(`${lines.join("\n")}\n`);
  expect(textOf({ ...footage, packed: footage.packed.toReversed() })).toBeUndefined();
});
