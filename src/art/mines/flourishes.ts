/** The pieces that the animations of a mine are put together from. Points are cells. */
import { type Colour, mix } from "../../core/colour.ts";
import { type Point, stepsBetween } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import type { Who } from "../../game/mines/events.ts";
import type { Timed } from "../effects/runner.ts";
import { drifted, fading, RadialPen } from "../effects/shapes.ts";
import { THEME } from "../theme.ts";
import { COMBO_COLOUR, putDemon, putGlyph, tintCell } from "./figures.ts";
import { CELL } from "./survey.ts";

export interface Effect extends Timed {
  /** The demon that it draws, somewhere other than where the view has it. */
  standsInFor?: number;
  /** Where to draw you, on your way to where the view has you. */
  carries?(progress: number): Point;
  /** Drawn under the figures, so that it never hides one. */
  under?(map: Surface, progress: number): void;
  /** Under the figures too, but over the rest. */
  label?(map: Surface, progress: number): void;
  over?(map: Surface, progress: number): void;
}

const TICKS = { flash: 7, number: 22, sparks: 13, ring: 14, streak: 10 };
const SPARK_COUNT = 20;
const EMBER = 0xe04810;
const BLADE = { radius: 1.45, tail: 2.6, fadeTicks: 5, gleam: 0.07 };

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function flash(at: Point, colour: Colour, radius = 2.5): Effect {
  return {
    ticks: TICKS.flash,
    glow: fading(at, colour, radius, 1),
    over: (map, progress) => tintCell(map, at, colour, 0.5 * (1 - progress) ** 1.5),
  };
}

/** A few characters that drift away from a cell: up, or with `way` 1, down. */
export function drift(at: Point, text: string, colour: Colour, way: 1 | -1 = -1): Effect {
  return {
    ticks: TICKS.number,
    label(map, progress) {
      const x = at.x - Math.floor((text.length - 1) / 2) / CELL;
      const y = at.y + way * drifted(progress);
      putGlyph(map, { x, y }, { text, colour }, THEME.space, 0.75);
    },
  };
}

export function sparks(at: Point, colour: Colour, reach = 1.8): Effect {
  return {
    ticks: TICKS.sparks,
    under(map, progress) {
      new RadialPen(map, at, CELL).sparks(
        mix(colour, EMBER, progress),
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
    glow: fading(at, colour, Math.max(from, to) + 1, 1.1),
    under: (map, progress) => new RadialPen(map, at, CELL).ring(colour, from, to, progress),
  };
}

/** A bright line whose tail catches up with its head. */
export function streak(from: Point, to: Point, colour: Colour): Effect {
  const cells = Math.max(1, stepsBetween(from, to));
  const text = from.y === to.y ? "━━" : "┃┃";
  return {
    ticks: TICKS.streak,
    glow: fading(to, colour, 4, 1.2),
    under(map, progress) {
      for (let step = Math.floor(progress * cells); step <= cells; step++) {
        const { x, y } = between(from, to, step / cells);
        const heat = ((step + 1) / (cells + 1)) * (1 - progress / 2);
        const glyph = { text, colour: mix(colour, 0xffffff, heat) };
        putGlyph(map, { x: Math.round(x), y: Math.round(y) }, glyph, colour, 0.55 * heat);
      }
    },
  };
}

/** An edge that goes once round, clockwise from an angle, in so many ticks. */
export function whirl(centre: Point, start: number, turnTicks: number): Effect {
  const ticks = turnTicks + BLADE.fadeTicks;
  const headAt = (progress: number) => (2 * Math.PI * progress * ticks) / turnTicks;
  return {
    ticks,
    glow(progress) {
      const angle = start + Math.min(2 * Math.PI, headAt(progress));
      const at = { x: centre.x + Math.cos(angle), y: centre.y + Math.sin(angle) };
      return { ...at, colour: COMBO_COLOUR, radius: 3, strength: 1 - progress / 2 };
    },
    under(map, progress) {
      const pen = new RadialPen(map, centre, CELL);
      const head = headAt(progress);
      const last = Math.min(2 * Math.PI, head + 0.3);
      for (let turned = Math.max(0, head - BLADE.tail); turned <= last; turned += 0.06) {
        const age = Math.max(0, head - turned) / BLADE.tail;
        const [across, down] = [Math.cos(start + turned), Math.sin(start + turned)];
        const swept = {
          x: Math.round(centre.x + 1.2 * across),
          y: Math.round(centre.y + 1.2 * down),
        };
        tintCell(map, swept, COMBO_COLOUR, BLADE.gleam * (1 - age));
        for (let inward = 0; inward <= 0.7 * (1 - age); inward += 0.2) {
          const colour = mix(0xffffff, COMBO_COLOUR, Math.min(1, 2 * age));
          pen.plot(start + turned, BLADE.radius + 0.3 - inward, colour);
        }
      }
    },
  };
}

export function dash(from: Point, to: Point, ticks: number): Effect {
  return {
    ticks,
    carries(progress) {
      const { x, y } = between(from, to, progress);
      return { x, y: Math.round(y) };
    },
  };
}

/** A demon that the rules have already moved or killed, on its way from where it stood. */
export function slide(demon: Who, to: Point, ticks: number): Effect {
  return {
    ticks,
    standsInFor: demon.id,
    under(map, progress) {
      const { x, y } = between(demon, to, progress);
      putDemon(map, { x, y: Math.round(y) }, demon.level);
    },
  };
}
