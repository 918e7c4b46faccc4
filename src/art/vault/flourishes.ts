/** The pieces that a vault's animations are put together from. */
import { type Colour, mix } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Look } from "../../world/pack/types.ts";
import type { Timed } from "../effects/runner.ts";
import { drifted, fading, RadialPen } from "../effects/shapes.ts";
import { putFigure } from "./figures.ts";

export interface Effect extends Timed {
  /** Drawn under things and creatures, so that it never hides one. */
  under?(map: Surface, progress: number): void;
  over?(map: Surface, progress: number): void;
}

const TICKS = { flash: 8, number: 20, sparks: 12, ring: 14, glint: 14, mostFlight: 10 };
const SPARK_COUNT = 14;
const BOLT_TAIL = 7;
const STROKES = ["\\|/", "-*-", "/|\\"];

export function flash(at: Point, colour: Colour, radius = 4): Effect {
  return {
    ticks: TICKS.flash,
    glow: fading(at, colour, radius, 3),
    over: (map, progress) => map.tint(at.x, at.y, colour, 0.6 * (1 - progress) ** 1.5),
  };
}

/** A few characters that drift away from a cell: up, or with `way` 1, down. */
export function drift(at: Point, text: string, colour: Colour, way: 1 | -1 = -1): Effect {
  return {
    ticks: TICKS.number,
    under(map, progress) {
      const y = at.y + way * drifted(progress);
      const left = at.x - Math.floor(text.length / 2);
      for (const [index, glyph] of [...text].entries())
        putFigure(map, { x: left + index, y }, { glyph, colour }, 0.75);
    },
  };
}

export function sparks(at: Point, colour: Colour, reach = 3): Effect {
  return {
    ticks: TICKS.sparks,
    under(map, progress) {
      new RadialPen(map, at, 1).sparks(
        mix(0xffffff, colour, progress),
        SPARK_COUNT,
        reach,
        progress,
      );
    },
  };
}

/** A circle that goes from one radius to another, lighting the ground. */
export function ring(at: Point, colour: Colour, from: number, to: number): Effect {
  return {
    ticks: TICKS.ring,
    glow: fading(at, colour, Math.max(from, to) + 2, 2.5),
    under: (map, progress) => new RadialPen(map, at, 1).ring(colour, from, to, progress),
  };
}

export function glint(at: Point, colour: Colour): Effect {
  const shine = (progress: number) => Math.sin(Math.PI * progress) ** 2;
  return {
    ticks: TICKS.glint,
    glow: (progress) => ({ x: at.x, y: at.y, colour, radius: 4, strength: 3 * shine(progress) }),
    over: (map, progress) => map.tint(at.x, at.y, 0xfff8d0, 0.45 * shine(progress)),
  };
}

export function flight(path: readonly Point[], look: Look): Effect {
  const cellAt = (progress: number) => path[Math.floor(progress * path.length)];
  return {
    ticks: Math.min(TICKS.mostFlight, path.length + 1),
    over(map, progress) {
      const cell = cellAt(progress);
      if (cell) putFigure(map, cell, look);
    },
  };
}

/** A white-hot head with a tail of its own colour, a cell to a tick. */
export function bolt(path: readonly Point[], colour: Colour): Effect {
  const ticks = path.length + BOLT_TAIL;
  return {
    ticks,
    glow(progress) {
      const head = path[Math.min(path.length - 1, Math.floor(progress * ticks))] ?? { x: 0, y: 0 };
      return { x: head.x, y: head.y, colour, radius: 9, strength: 6 * (1 - progress ** 2) };
    },
    under(map, progress) {
      for (const [index, cell] of path.entries()) {
        const age = (progress * ticks - index) / BOLT_TAIL;
        if (age < 0 || age >= 1) continue;
        const ground = mix(colour, map.backgroundAt(cell.x, cell.y), 0.25 + 0.75 * age);
        const stroke = strokeBetween(cell, path[index - 1] ?? path[1] ?? cell);
        map.put(cell.x, cell.y, stroke, mix(0xffffff, colour, age), ground);
      }
    },
  };
}

function strokeBetween(from: Point, to: Point): string {
  return STROKES[Math.sign(to.y - from.y) + 1]?.[Math.sign(to.x - from.x) + 1] ?? "*";
}

/** A creature that the rules have already killed, until the blow is seen to land. */
export function lingering(creature: Point & Look, ticks: number): Effect {
  return { ticks, over: (map) => putFigure(map, creature, creature) };
}
