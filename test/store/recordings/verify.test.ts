import { expect, test } from "bun:test";
import * as v from "valibot";
import { MINES } from "../../../src/game/mines/mines.ts";
import { readRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { recordingOf } from "../../../src/store/recordings/write.ts";
import { beginRun, MINE_TAPE, playRun, recordAndVerify } from "../../bots/recorded-miner.ts";
import { edited, finish, SETUP, sample } from "./samples.ts";

const BYTES = sample(60);
const verdictOn = async (edit) => verify(await readRecording(edited(BYTES, edit)));

test.each([1, 5])(
  "the bot's game %i verifies, with saves and resumes",
  async (seed) => {
    const { resumes, commands, bytes } = await recordAndVerify(seed);
    expect(resumes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(2000 + 20 * commands);
  },
  30_000,
);

test("every frame is what was shown at the time, in whatever order they are asked for", async () => {
  const shown = [];
  const watched = {
    ...MINES,
    play(state, command) {
      const events = MINES.play(state, command);
      shown.push({ view: MINES.viewOf(state), events });
      return events;
    },
  };
  const recording = await readRecording(
    finish(playRun(beginRun(SETUP), { game: watched, most: 99 })),
  );
  expect(shown).toHaveLength(99);
  for (let turn = 0; turn < shown.length; turn++) {
    const index = (turn * 37) % shown.length;
    expect(recording.frameAt(index + 1)).toEqual(shown[index]);
  }
});

test("a raised score is refuted, with the true one", async () => {
  const { result } = verify(await readRecording(BYTES));
  const { verdict, reason } = await verdictOn(([header]) => {
    header.result.score = 9000;
  });
  expect(verdict).toBe("refuted");
  expect(reason).toBe(`it gives the score as 9,000, but the commands give ${result.score}`);
});

test("an edited view, event or command is refuted in the round where it first differs", async () => {
  const round = (await readRecording(BYTES)).roundAt(1);
  const edits = [
    (entry) => Object.assign(entry[1].view, { kills: 7 }),
    (entry) => Object.assign(entry[1], { events: [[{ type: "noExit" }]] }),
    (entry) => entry.splice(0, 1, { type: "wait" }),
  ];
  for (const edit of edits) {
    const outcome = await verdictOn((entries) => {
      entries.splice(3);
      entries[0].commands = 1;
      edit(entries[2]);
    });
    expect(outcome).toMatchObject({ verdict: "refuted", round });
    expect(outcome.reason).toContain("first differs");
  }
});

test("one that stops early, runs on, or has another's dice is refuted", async () => {
  const short = await verdictOn((entries) => entries.pop() && entries[0].commands--);
  expect(short.reason).toContain("before the game is over");
  const long = await verdictOn(
    (entries) => entries.push([{ type: "wait" }, {}]) && entries[0].commands++,
  );
  expect(long.reason).toContain("past the end");
  const other = await verdictOn(([{ setup }]) => Object.assign(setup, { seed: "2" }));
  expect(other.verdict).toBe("refuted");
});

test("under other rules it plays, strange commands and events and all, but can't be verified", async () => {
  const recording = await readRecording(
    edited(BYTES, ([header, first, step]) => {
      Object.assign(header, { rules: MINES.rules + 1, setup: "of another shape" });
      step[0] = { type: "dance" };
      first.events = [{ type: "danced" }];
      step[1].events.length = 0;
    }),
  );
  expect(recording.frameAt(0).events).toEqual([]);
  expect(recording.frameAt(61).view.ending).toEqual({ type: "gaveUp" });
  expect(verify(recording)).toMatchObject({ verdict: "unverifiable" });
});

test("when the rules change in a game with no footage, it plays from there and says that it can't be verified", async () => {
  const run = playRun(beginRun(SETUP), { most: 30 });
  const { round } = run.state;
  run.tape.rules = MINES.rules + 1;
  const recording = await readRecording(finish(playRun(run, { most: 20 })));
  expect(recording.header).toMatchObject({ isWhole: false, commands: 21 });
  expect(recording.frameAt(21).view).toEqual(MINES.viewOf(run.state));
  expect([recording.roundAt(0), verify(recording).verdict]).toEqual([round, "unverifiable"]);
});

test("a game whose save was edited is recorded only as it ended", async () => {
  const run = playRun(beginRun(SETUP), { most: 30 });
  run.state.hero.potions += 9;
  const recording = await readRecording(finish(run));
  expect(recording.frameAt(0).view).toEqual(MINES.viewOf(run.state));
  expect(verify(recording).verdict).toBe("unverifiable");
});

test("a tape that can't be read costs the start of the recording, and not the game", async () => {
  const run = playRun(beginRun(SETUP), { most: 30 });
  run.tape = v.parse(MINE_TAPE, { ...run.tape, played: "zz " });
  const { header } = await readRecording(finish(playRun(run, { most: 5 })));
  expect(header).toMatchObject({ isWhole: false, commands: 6 });
});

test("an unfinished game has no recording, and verifying gives up in time", async () => {
  const { tape, state } = beginRun(SETUP);
  expect(() => recordingOf(MINES, tape, state)).toThrow("isn't over");
  expect(verify(await readRecording(BYTES), -1).reason).toContain("takes too long");
});
