import { afterEach, beforeEach, describe, expect, jest, test } from "bun:test";
import { DEFAULT_SETTINGS } from "../../src/store/settings/settings.ts";
import { Loop } from "../../src/ui/loop.ts";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Lets time pass a millisecond at a time, and the loop do what it has put off. */
async function pass(milliseconds = 0) {
  await new Promise(setImmediate);
  for (let count = 0; count < milliseconds; count++) {
    jest.advanceTimersByTime(1);
    await new Promise(setImmediate);
  }
}

async function started({ releases = true } = {}) {
  const display = {
    width: 80,
    height: 24,
    isReady: true,
    frames: 0,
    configure: (choices) => Object.assign(display, { choices }),
    show: () => display.frames++,
    setTyping: (isTyping) => Object.assign(display, { isTyping }),
    listen: (listener) => Object.assign(display, { listener }),
  };
  const stage = {
    settings: DEFAULT_SETTINGS,
    keys: [],
    ticks: 0,
    press: ({ name }, isRepeat) => stage.keys.push(isRepeat ? `(${name})` : name),
    paste: (text) => stage.keys.push(text),
    isTyping: () => stage.typing === true,
    isMoving: () => stage.moving === true,
    tick: () => stage.ticks++,
    draw() {},
  };
  const loop = new Loop(display, {
    quit: () => stage.keys.push("quit"),
    suspend: () => stage.keys.push("suspend"),
  });
  loop.play(stage);
  display.listener.releases(releases);
  await pass();
  display.frames = 0;

  /** Each stroke is a phase and a key: "press up". */
  const send = (...strokes) => {
    for (const [phase, name] of strokes.map((stroke) => stroke.split(" "))) {
      const code = name.replace("shift+", "");
      display.listener.input({ type: "key", name, code, text: "", phase });
    }
  };
  return { display, stage, loop, send };
}

test.each([
  ["is made again when it ends", [], 2],
  ["is forgotten at the next key", ["press x"], 1],
])("a move of the mouse during a trip %s", async (_, strokes, count) => {
  const { display, stage, loop, send } = await started();
  const points = [];
  Object.assign(stage, { hasMouse: true, moving: true, point: (event) => points.push(event) });
  loop.redraw();
  const move = { type: "mouse", gesture: "move", x: 3, y: 4 };
  display.listener.input(move);
  await pass(100);
  send(...strokes);
  stage.tick = () => Object.assign(stage, { moving: false });
  await pass(100);
  expect(points).toEqual(Array(count).fill(move));
});

describe("keys with releases", () => {
  test("commands see presses and repeats; a key is down until its own release", async () => {
    const { stage, loop, send } = await started();
    send("press up", "press left", "repeat left", "release left");
    await pass(2000);
    expect(stage.keys).toEqual(["up", "left", "(left)"]);
    expect([loop.isDown("up"), loop.isDown("left")]).toEqual([true, false]);
    send("repeat shift+up");
    expect(loop.isDown("up")).toBe(true);
    send("release shift+up");
    expect(loop.isDown("up")).toBe(false);
  });

  test("a new scene doesn't get the repeats of a key that is still down", async () => {
    const { stage, loop, send } = await started();
    send("press enter");
    loop.sceneChanged();
    send("repeat enter", "repeat enter");
    expect(loop.isDown("enter")).toBe(false);
    send("release enter", "press enter");
    expect(stage.keys).toEqual(["enter", "enter"]);
  });

  test("losing focus lets go, and the repeat that follows is a fresh press", async () => {
    const { display, stage, loop, send } = await started();
    send("press up");
    loop.sceneChanged();
    send("press left");
    display.listener.input({ type: "focus", focused: false });
    expect(loop.isDown("left")).toBe(false);
    send("repeat up", "repeat up");
    expect(stage.keys).toEqual(["up", "left", "up", "(up)"]);
  });

  test("the keys that open and close a text field don't repeat into what follows", async () => {
    const { display, stage, loop, send } = await started();
    send("press n");
    stage.typing = true;
    await pass();
    send("repeat n");
    await pass();
    expect(display.isTyping).toBe(false);
    send("release n");
    await pass();
    expect(display.isTyping).toBe(true);

    display.listener.releases(false);
    send("press up", "press enter");
    stage.typing = false;
    await pass();
    display.listener.releases(true);
    send("repeat enter", "repeat enter");
    expect(stage.keys).toEqual(["n", "up", "enter"]);
    expect([display.isTyping, loop.isDown("up"), loop.heldKeys()]).toEqual([false, false, true]);
  });
});

test("without releases, repeats are judged by timing and no key is lost or held", async () => {
  const { stage, loop, send } = await started({ releases: false });
  send("press j");
  await pass(40);
  loop.sceneChanged();
  send("press j", "press k");
  await pass(150);
  send("press k");
  expect(stage.keys).toEqual(["j", "(j)", "k", "k"]);
  expect([loop.isDown("k"), loop.heldKeys()]).toEqual([false, false]);
});

describe("time", () => {
  test("a burst of keys draws one frame, and a still screen has no timer", async () => {
    const { display, send } = await started();
    send("press j", "release j", "press k");
    await pass(100);
    expect(display.frames).toBe(1);
    expect(jest.getTimerCount()).toBe(0);
  });

  test("ticks come 30 times a second, only while something moves", async () => {
    const { display, stage, loop } = await started();
    stage.moving = true;
    loop.redraw();
    await pass(3010);
    expect([stage.ticks, display.frames]).toEqual([90, 91]);
    stage.moving = false;
    await pass(100);
    expect([stage.ticks, jest.getTimerCount()]).toEqual([90, 0]);
  });

  test("after a stall, only a few ticks are made up", async () => {
    const { stage, loop } = await started();
    stage.moving = true;
    loop.redraw();
    await pass();
    const clock = jest.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000);
    jest.advanceTimersByTime(34);
    clock.mockRestore();
    expect(stage.ticks).toBe(5);
  });

  test("a slow link loses frames, but no keys or ticks, and gets the last picture", async () => {
    const { display, stage, send } = await started();
    display.isReady = false;
    stage.moving = true;
    send("press j");
    await pass(1010);
    expect([stage.keys, stage.ticks, display.frames]).toEqual([["j"], 30, 0]);
    stage.moving = false;
    await pass(100);
    display.isReady = true;
    display.listener.caughtUp();
    await pass();
    expect(display.frames).toBe(1);
  });
});

test("a small window pauses everything but ctrl+c and ctrl+z", async () => {
  const { display, stage, send } = await started();
  stage.moving = true;
  display.height = 23;
  display.listener.resized();
  send("press j", "press ctrl+z", "press ctrl+c");
  display.listener.input({ type: "paste", text: "pasted" });
  await pass(200);
  expect([stage.keys, stage.ticks, jest.getTimerCount()]).toEqual([["suspend", "quit"], 0, 0]);
});
