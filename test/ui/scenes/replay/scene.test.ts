import { expect, test } from "bun:test";
import { castOf } from "../../../../src/cli/replay/cast.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { VAULT } from "../../../../src/game/vault/vault.ts";
import { readRecording } from "../../../../src/store/recordings/open.ts";
import { recordingOf } from "../../../../src/store/recordings/write.ts";
import { DEFAULT_SETTINGS } from "../../../../src/store/settings/settings.ts";
import { Playback } from "../../../../src/ui/scenes/replay/playback.ts";
import { ReplayScene } from "../../../../src/ui/scenes/replay/scene.ts";
import { showReplay } from "../../../../src/ui/scenes/replay/show.ts";
import { Timeline } from "../../../../src/ui/scenes/replay/timeline.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { tapedGame } from "../../../bots/recorded-rogue.ts";
import { sample } from "../../../store/recordings/samples.ts";

const RECORDING = await readRecording(sample(400));

/** A player whose projector only notes what it is given. */
function watching(settings = {}, recording = RECORDING) {
  const seen = { view: undefined, hasEffects: false };
  const projector = {
    cut: (view) => Object.assign(seen, { view, hasEffects: false }),
    show: (view) => Object.assign(seen, { view, hasEffects: true }),
    settle: () => Object.assign(seen, { hasEffects: false }),
    draw() {},
    narrate: () => ({ status: ["The game."], items: [] }),
    isMoving: () => false,
    tick() {},
  };
  const stage = new Stage({ ...DEFAULT_SETTINGS, ...settings });
  const playback = new Playback(recording, () => projector, stage.settings, 100);
  const scene = new ReplayScene(playback, () => {});
  stage.push(scene);
  const press = (...names) => {
    for (const name of names) stage.press({ name, text: name.length === 1 ? name : "" }, false);
  };
  const tick = (count) => Array.from({ length: count }, () => stage.tick());
  return { stage, scene, playback, seen, press, tick };
}

test("it keeps its pace, changes it, and costs nothing while paused", () => {
  const { stage, playback, press, tick } = watching();
  tick(31);
  expect(playback.index).toBe(10);
  press("up", "up", "up");
  tick(30);
  expect(playback.index).toBeWithin(59, 63);
  press("space");
  expect(stage.isMoving()).toBe(false);
});

test("it steps both ways, stops at the ends, and plays again", () => {
  const { playback, seen, press } = watching();
  press("left", "right", "right", "right", "left");
  expect(playback).toMatchObject({ index: 2, isPlaying: false });
  expect(seen.view).toEqual(RECORDING.frameAt(2).view);
  press("space", "end");
  expect(playback).toMatchObject({ isAtEnd: true, isPlaying: false });
  press("right", "space");
  expect(playback).toMatchObject({ index: 0, isPlaying: true });
});

test("it goes to a typed round, a floor, and a click on the timeline", () => {
  const { stage, scene, seen, press } = watching();
  press("g", "1", "x", "0", "enter");
  expect(seen.view.round).toBe(10);
  expect(scene.narrate().status[0]).toStartWith("Paused at round 10 of ");
  press("]");
  const arrival = seen.view;
  expect(arrival.path).toHaveLength(1);
  press("[");
  expect(seen.view.round).toBe(0);
  const screen = Surface.blank(80, 24);
  stage.draw(screen);
  stage.point({ gesture: "click", x: screen.rows()[22].indexOf("2"), y: 22 });
  expect(seen.view).toEqual(arrival);
});

test.each([false, true])("with reduced motion %p", (reducedMotion) => {
  const { seen, press } = watching({ reducedMotion });
  press("right");
  expect(seen.hasEffects).toBe(!reducedMotion);
});

test("the timeline marks floors, close calls, the place reached and a death", () => {
  const glances = [..."11111222233333333222"].map((depth, round) => ({
    round,
    depth: Number(depth),
    health: round === 2 || round === 14 ? 0.1 : 1,
  }));
  const row = Surface.blank(21, 1);
  new Timeline(glances, "died").draw(row, 7);
  expect(row.rows()).toEqual(["1━╍━━2━●─3────╌──┬──†"]);
});

test("a file that can't be played gets a panel that says why", async () => {
  const { stage } = watching();
  await showReplay(stage, "/no/such.orrec");
  const screen = Surface.blank(80, 24);
  stage.draw(screen);
  expect(screen.rows().join("\n")).toContain("Can't read /no/such.orrec: there is no such file.");
});

test("asking twice before the file has been read opens it once", async () => {
  const stage = new Stage();
  const showings = [];
  const act = () => showings.push(showReplay(stage, "/no/such.orrec"));
  stage.push({ title: "Scores", keys: { watch: { keys: ["w"], help: "" } }, act, draw() {} });
  const key = { type: "key", name: "w", code: "w", text: "w", phase: "press" };
  stage.press(key, false);
  stage.press(key, false);
  await Promise.all(showings);
  expect(stage.scenes.map(({ title }) => title)).toEqual(["Scores", "Recording"]);
});

test("a tick that runs late shows one move, and a cast that does is given up", () => {
  const { playback } = watching();
  playback.speed = 1;
  playback.tick(() => true);
  expect(playback.index).toBe(1);
  expect(() => [...castOf(playback, DEFAULT_SETTINGS, 0)]).toThrow(
    /^can't finish the cast: it takes too long to draw, and had reached move 1 of \d+$/,
  );
});

test("a vault's recording speaks of turns and levels", async () => {
  const { tape, state } = tapedGame("1", { most: 20 });
  const { scene, press } = watching({}, await readRecording(recordingOf(VAULT, tape, state)));
  press("space");
  expect(scene.narrate().status[0]).toStartWith("Paused at turn 0 of");
  expect([scene.keys.round.hint, scene.keys.nextFloor.hint]).toEqual(["turn", "level"]);
  press("end");
  expect(scene.narrate().status[0]).toMatch(/after \d+ turns; deepest level 1,/);
  press("g");
  expect(scene.narrate().items[0]).toStartWith("Go to which turn, from 0 to");
});
