import { afterEach, beforeEach, expect, jest, spyOn, test } from "bun:test";
import { SpareTime } from "../../src/ui/spare-time.ts";
import { Stage } from "../../src/ui/stage.ts";

const PLAIN = { title: "Plain", keys: {}, act() {}, draw() {} };

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function withSlices(count: number, millisecondsEach = 5) {
  const done = [];
  spyOn(performance, "now").mockImplementation(() => done.length * millisecondsEach);
  const stage = new Stage();
  const scene = {
    ...PLAIN,
    workTopic: "one",
    *workAhead() {
      for (let slice = 0; slice < count; slice++) yield done.push(slice);
    },
  };
  stage.push(scene);
  return { stage, scene, done, spareTime: new SpareTime() };
}

test("work ahead is done once, and then there is no timer", () => {
  const { stage, done, spareTime } = withSlices(3);
  spareTime.offer(stage);
  jest.advanceTimersByTime(100);
  spareTime.offer(stage);
  expect(done).toEqual([0, 1, 2]);
  expect(jest.getTimerCount()).toBe(0);
});

test("short slices are done several at a time, for two milliseconds", () => {
  const { stage, done, spareTime } = withSlices(10, 0.5);
  spareTime.offer(stage);
  jest.advanceTimersToNextTimer();
  expect(done).toEqual([0, 1, 2, 3]);
});

test("it begins afresh when the scene's topic changes", () => {
  const { stage, scene, done, spareTime } = withSlices(2);
  for (const topic of ["one", "one", "two"]) {
    scene.workTopic = topic;
    spareTime.offer(stage);
    jest.advanceTimersByTime(100);
  }
  expect(done).toEqual([0, 1, 0, 1]);
});

test("it gives way after any long slice, waits under another scene, and carries on where it was", () => {
  const { stage, done, spareTime } = withSlices(3);
  spareTime.offer(stage);
  jest.advanceTimersToNextTimer();
  stage.push(PLAIN);
  spareTime.offer(stage);
  jest.advanceTimersByTime(100);
  expect(done).toEqual([0]);

  stage.pop();
  spareTime.offer(stage);
  jest.advanceTimersByTime(100);
  expect(done).toEqual([0, 1, 2]);
});
