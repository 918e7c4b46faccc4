import { afterEach, beforeEach, expect, jest, mock, test } from "bun:test";
import { SaveError } from "../../src/store/saves.ts";
import { Session } from "../../src/ui/session.ts";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function open() {
  const file = { voyage: {}, write: mock(), writeSlowly: mock(async () => {}), close: mock() };
  const warn = mock();
  return { file, warn, session: new Session(file, warn) };
}

function fullDisk() {
  throw new SaveError("unwritable", "The disk is full.");
}

/** Lets time pass, and the promises that it settles be heard. */
async function pass(milliseconds) {
  jest.advanceTimersByTime(milliseconds);
  for (let turn = 0; turn < 5; turn++) await Promise.resolve();
}

test("steady changes are written twice a second, and leave no timer behind", async () => {
  const { file, session } = open();
  for (let step = 0; step < 40; step++) {
    session.touch();
    await pass(50);
  }
  expect(file.writeSlowly).toHaveBeenCalledTimes(4);
  expect(file.write).not.toHaveBeenCalled();
  expect(jest.getTimerCount()).toBe(0);
});

test("a change of scene is written just after its frame, however many keys follow", async () => {
  const { file, session } = open();
  session.touch();
  session.saveSoon();
  session.touch();
  expect(file.writeSlowly).not.toHaveBeenCalled();
  await pass(50);
  expect(file.writeSlowly).toHaveBeenCalledTimes(1);
  expect(jest.getTimerCount()).toBe(0);
});

test("on a slow disk writes take turns, and the last change is written", async () => {
  const { file, session } = open();
  const disk = Promise.withResolvers();
  file.writeSlowly.mockImplementationOnce(() => disk.promise);
  for (let step = 0; step < 4; step++) {
    session.touch();
    await pass(500);
  }
  expect(file.writeSlowly).toHaveBeenCalledTimes(1);
  disk.resolve();
  await pass(0);
  await pass(500);
  expect(file.writeSlowly).toHaveBeenCalledTimes(2);
});

test("a slow write's failure is told, and its success never hides a later failure", async () => {
  const { file, warn, session } = open();
  file.writeSlowly.mockImplementationOnce(async () => fullDisk());
  session.touch();
  await pass(500);
  expect(warn).toHaveBeenCalledTimes(1);

  session.touch();
  jest.advanceTimersByTime(500);
  file.write.mockImplementation(fullDisk);
  session.save();
  await pass(0);
  expect(session.failure).toBe("The disk is full.");
});

test("a save takes the place of the write that was due", () => {
  const { file, session } = open();
  session.touch();
  expect(file.write).not.toHaveBeenCalled();
  session.save({ isFinal: true });
  expect(file.write.mock.calls).toEqual([[{ isFinal: true }]]);
  expect(jest.getTimerCount()).toBe(0);
});

test("closing drops the write that was due", () => {
  const { file, session } = open();
  session.touch();
  session.close();
  expect(file.close).toHaveBeenCalled();
  expect(jest.getTimerCount()).toBe(0);
});

test("a failure is told once, and again after a minute or a recovery", () => {
  const { file, warn, session } = open();
  file.write.mockImplementation(fullDisk);
  session.save();
  session.save();
  expect(warn).toHaveBeenCalledTimes(1);
  expect(session.failure).toBe("The disk is full.");

  jest.advanceTimersByTime(60_000);
  session.save();
  expect(warn).toHaveBeenCalledTimes(2);

  file.write.mockImplementationOnce(() => {});
  session.save();
  expect(session.failure).toBeUndefined();
  session.save();
  expect(warn).toHaveBeenCalledTimes(3);
});

test("a warning outlasts the keys of someone who is walking, for long enough to be read", () => {
  const { file, warn, session } = open();
  file.write.mockImplementation(fullDisk);
  session.save();
  jest.advanceTimersByTime(4000);
  session.touch();
  expect(warn).toHaveBeenCalledTimes(2);

  jest.advanceTimersByTime(1000);
  session.touch();
  expect(warn).toHaveBeenCalledTimes(2);
});
