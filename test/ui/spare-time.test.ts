import { afterEach, beforeEach, expect, jest, test } from "bun:test";
import { SpareTime } from "../../src/ui/spare-time.ts";
import { Stage } from "../../src/ui/stage.ts";

const PLAIN = { title: "Plain", keys: {}, act() {}, draw() {} };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function withSlices(count: number) {
  const done = [];
  const stage = new Stage();
  stage.push({
    ...PLAIN,
    *workAhead() {
      for (let slice = 0; slice < count; slice++) yield done.push(slice);
    },
  });
  return { stage, done, spareTime: new SpareTime() };
}

test("work ahead is done once, and then there is no timer", () => {
  const { stage, done, spareTime } = withSlices(3);
  spareTime.offer(stage);
  jest.advanceTimersByTime(100);
  spareTime.offer(stage);
  expect(done).toEqual([0, 1, 2]);
  expect(jest.getTimerCount()).toBe(0);
});

test("it gives way after any slice, waits under another scene, and carries on where it was", () => {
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
