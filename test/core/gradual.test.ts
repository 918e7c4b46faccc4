import { expect, test } from "bun:test";
import { Gradual } from "../../src/core/gradual.ts";

test("what was begun ahead is finished without doing a step twice", () => {
  const gradual = new Gradual(1);
  const done = [];
  function* count() {
    for (const step of [1, 2, 3]) yield done.push(step);
    return { done };
  }
  const ahead = gradual.prepare("key", count);
  ahead.next();
  expect(done).toEqual([1]);
  const made = gradual.get("key", count);
  expect(ahead.next()).toEqual({ done: true, value: made });
  expect(done).toEqual([1, 2, 3]);
});

test("steps that threw are begun afresh", () => {
  const gradual = new Gradual(1);
  let tries = 0;
  function* flaky() {
    yield;
    if (++tries === 1) throw new Error("once");
    return { tries };
  }
  expect(() => [...gradual.prepare("key", flaky)]).toThrow("once");
  expect(gradual.get("key", flaky)).toEqual({ tries: 2 });
});
