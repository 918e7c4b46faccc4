import { expect, test } from "bun:test";
import { RADIANS_PER_DEGREE } from "../../../../src/core/maths.ts";
import { sumOf } from "../../../../src/core/numbers.ts";
import { HANDS_OFF } from "../../../../src/game/flight/controls.ts";
import { TURN_RATE } from "../../../../src/game/flight/motion.ts";
import { HeldHelm, ThrottleHelm } from "../../../../src/ui/scenes/flight/helm.ts";

const degrees = ({ turn }) => (turn * TURN_RATE) / RADIANS_PER_DEGREE;
const read = (helm, ticks) => Array.from({ length: ticks }, () => helm.read());

test("held keys work together, and stop on release", () => {
  const down = new Set(["up", "left", "space"]);
  const helm = new HeldHelm((key) => down.has(key));
  expect(read(helm, 8).at(-1)).toEqual({ thrust: 1, turn: -1, isBraking: false, isFiring: true });
  down.clear();
  expect(helm.read()).toEqual(HANDS_OFF);
  expect(helm.isBusy()).toBe(false);
});

test("a tap shorter than a tick counts once, and turns about a degree", () => {
  const helm = new HeldHelm(() => false);
  helm.press("right", false);
  expect(helm.isBusy()).toBe(true);
  expect(sumOf(read(helm, 5), degrees)).toBeWithin(0.5, 2);
});

test("without releases, each press turns 12°, and is still turning when repeats would begin", () => {
  const helm = new ThrottleHelm();
  helm.press("right", false);
  const turns = read(helm, 30).map(degrees);
  expect(sumOf(turns, (turn) => turn)).toBeCloseTo(12);
  expect(turns[11]).toBeGreaterThan(0);
  expect(helm.isBusy()).toBe(false);

  for (let press = 0; press < 3; press++) helm.press("left", false);
  expect(sumOf(read(helm, 30), degrees)).toBeCloseTo(-36);
});

test("without releases, a turn ends soon after its repeats, however fast they came", () => {
  const helm = new ThrottleHelm();
  for (let tick = 0; tick < 30; tick++) {
    for (let repeat = 0; repeat < 3; repeat++) helm.press("right", true);
    helm.read();
  }
  expect(sumOf(read(helm, 30), degrees)).toBeLessThan(5);
});

test("the throttle steps within its limits, and brakes when it is shut", () => {
  const helm = new ThrottleHelm();
  for (let press = 0; press < 9; press++) helm.press("faster", false);
  expect(helm.read()).toMatchObject({ thrust: 1, isBraking: false });
  helm.press("slower", false);
  expect(helm.throttle).toBe(3);
  helm.press("stop", false);
  helm.press("slower", false);
  expect(helm.read()).toMatchObject({ thrust: 0, isBraking: true });
});

test("without releases, the laser stays on while you steer, and holding its key leaves it on", () => {
  const helm = new ThrottleHelm();
  helm.press("laser", false);
  helm.press("left", false);
  expect(read(helm, 60).at(-1).isFiring).toBe(true);
  helm.press("laser", false);
  expect(helm.read().isFiring).toBe(false);
  for (let repeat = 0; repeat < 4; repeat++) helm.press("laser", true);
  expect(helm.read().isFiring).toBe(true);
});

test("a throttle taken over at speed starts at the nearest step", () => {
  const steps = [0, 3, 9, 30, 44].map((speed) => new ThrottleHelm(speed).throttle);
  expect(steps).toEqual([0, 0, 1, 3, 4]);
});
