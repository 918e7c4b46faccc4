/** What the craft gives off: its plume, its brake jets and its laser. Each is a function of the tick. */
import { type Colour, mix } from "../../core/colour.ts";
import { distanceBetween, type Point, plus } from "../../core/geometry.ts";
import { angleOf, minus, polar, times } from "../../core/vectors.ts";
import { speckle } from "../noise.ts";
import type { Canvas } from "./canvas.ts";
import { NOSE, NOTCH } from "./dart.ts";

interface Jet {
  length: number;
  /** Its width at the far end. */
  spread: number;
  dots: number;
  hot: Colour;
  cool: Colour;
  glow: Colour;
}

const PLUME: Jet = {
  length: 15,
  spread: 5,
  dots: 56,
  hot: 0xfff4b0,
  cool: 0xd84828,
  glow: 0xff7820,
};
const BRAKE: Jet = {
  length: 6,
  spread: 3,
  dots: 12,
  hot: 0xffffff,
  cool: 0x6890c8,
  glow: 0x3060a0,
};
const SPARKS: Jet = { length: 10, spread: 22, dots: 20, hot: 0xfff0b0, cool: 0xe06828, glow: 0 };
const BEAM = { core: 0xc8fff4, glow: 0x10c8b8, spent: 0x287870, flare: 0xffb060 };
const GLOWS_ALONG = [0.1, 0.3, 0.55];

/** `power` is from 0 to 1. */
export function paintPlume(
  canvas: Canvas,
  craft: Point,
  heading: number,
  power: number,
  tick: number,
) {
  const size = 0.35 + 0.65 * power;
  const jet = { ...PLUME, length: PLUME.length * size, dots: PLUME.dots * size };
  paintJet(canvas, jet, plus(craft, polar(heading, NOTCH)), heading + Math.PI, tick);
}

/** They fire along the course, from either side of the craft. */
export function paintBrakeJets(canvas: Canvas, craft: Point, course: number, tick: number): void {
  for (const side of [-1, 1]) {
    const nozzle = plus(craft, polar(course + side * 1.1, 4));
    paintJet(canvas, BRAKE, nozzle, course + side * 0.4, tick + side * 50);
  }
}

/** With `isCutting` it ends in sparks, and otherwise it fades away. */
export function paintBeam(
  canvas: Canvas,
  craft: Point,
  heading: number,
  end: Point,
  isCutting: boolean,
  tick: number,
) {
  const start = plus(craft, polar(heading, NOSE));
  const length = distanceBetween(start, end);
  if (distanceBetween(craft, end) > NOSE) {
    const way = times(minus(end, start), 1 / length);
    const strengthAt = (along: number) => (isCutting ? 1 : 1 - (along / length) ** 2);
    for (let along = 0; along < length; along++) {
      const pulse = 0.15 + 0.05 * Math.sin(along * 0.7 - tick * 1.1);
      canvas.glow(plus(start, times(way, along)), 1.9, BEAM.glow, pulse * strengthAt(along));
    }
    for (let along = 0; along < length; along += 0.5) {
      canvas.dot(plus(start, times(way, along)), mix(BEAM.spent, BEAM.core, strengthAt(along)));
    }
  }
  if (!isCutting) return;
  canvas.glow(end, 3.6 + speckle(tick, 7), BEAM.flare, 0.85);
  paintJet(canvas, SPARKS, end, angleOf(minus(craft, end)), tick);
}

/** Each dot flies from the nozzle to the far end in a few ticks, and then starts again. */
function paintJet(canvas: Canvas, jet: Jet, nozzle: Point, angle: number, tick: number): void {
  const way = polar(angle);
  const at = (along: number, across: number) => ({
    x: nozzle.x + way.x * along - way.y * across,
    y: nozzle.y + way.y * along + way.x * across,
  });
  if (jet.glow !== 0) {
    for (const share of GLOWS_ALONG) {
      const radius = 1.2 + jet.spread * (0.3 + 0.25 * share);
      canvas.glow(at(share * jet.length, 0), radius, jet.glow, 0.95 - 1.1 * share);
    }
  }
  for (let index = 0; index < jet.dots; index++) {
    const progress = speckle(index, 1) + tick * (0.1 + 0.08 * speckle(index, 2));
    const age = progress % 1;
    const sideways = speckle(index, 3 + Math.floor(progress)) - 0.5;
    const dot = at(age ** 1.5 * jet.length, sideways * (1.4 + age * jet.spread * 0.7));
    canvas.dot(dot, mix(jet.hot, jet.cool, Math.min(1, age * 1.25)));
  }
}
