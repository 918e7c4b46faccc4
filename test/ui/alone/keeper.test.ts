import { afterEach, beforeEach, expect, jest, test } from "bun:test";
import { Keeper } from "../../../src/ui/alone/keeper.ts";
import { Sitting } from "../../../src/ui/alone/sitting.ts";
import { Stage } from "../../../src/ui/stage.ts";

const REPEAT_PACE = 30;

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test("the recording keeps up with a key that is held down", () => {
  let unrecorded = 0;
  const run = {
    notices: [],
    isOver: false,
    play: () => [unrecorded++],
    recordFor: () => unrecorded > 0 && --unrecorded > 0,
    writeSlowly: async () => {},
  };
  const keeper = new Keeper(new Sitting(new Stage(), { redraw() {} }), run);
  for (let key = 0; key < 100; key++) {
    keeper.play({ type: "wait" });
    expect(unrecorded).toBeLessThanOrEqual(5);
    jest.advanceTimersByTime(REPEAT_PACE);
  }
  jest.advanceTimersByTime(1000);
  expect(unrecorded).toBe(0);
});

test("a new game is written soon after it opens, without a key and without waiting for the disk", () => {
  const run = { notices: [], isUnplayed: true, writeSlowly: jest.fn(async () => {}) };
  new Keeper(new Sitting(new Stage(), { redraw() {} }), run);
  expect(run.writeSlowly).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1000);
  expect(run.writeSlowly).toHaveBeenCalledTimes(1);
  expect(jest.getTimerCount()).toBe(0);
});
