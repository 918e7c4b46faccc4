/** The pieces that the animations of a wreck or a ruin are put together from. */
import type { CellSet } from "../../core/cell-set.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "../../core/dots.ts";
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import type { Timed } from "../effects/runner.ts";
import { drifted, fading, GOLDEN_ANGLE } from "../effects/shapes.ts";
import { THEME } from "../theme.ts";

export interface Effect extends Timed {
  /** Drawn under the figures, so that it never hides one. */
  under?(map: Surface, progress: number, sight: CellSet): void;
  over?(map: Surface, progress: number, sight: CellSet): void;
}

const TICKS = { tracer: 6, flash: 7, number: 20, sparks: 12, blast: 14 };
const TRACER_LENGTH = 0.55;
const SPARK_COUNT = 14;
const SPARK_REACH_DOTS = 7;
export const BLAST = { core: 0xfff0b0, rim: 0xe04810 };

function dotAt({ x, y }: Point): Point {
  return { x: (x + 0.5) * DOTS_ACROSS, y: (y + 0.5) * DOTS_DOWN };
}

/** Plots a dot, unless it is in a cell that you can't see. */
function plotInSight(dots: Dots, sight: CellSet, { x, y }: Point, colour: Colour): void {
  if (sight.has(Math.floor(x / DOTS_ACROSS), Math.floor(y / DOTS_DOWN))) dots.plot(x, y, colour);
}

export function tracer(from: Point, path: readonly Point[], colour: Colour): Effect {
  const start = dotAt(from);
  const end = dotAt(path.at(-1) ?? from);
  const length = Math.max(1, distanceBetween(start, end));
  return {
    ticks: TICKS.tracer,
    glow: fading(from, colour, 7, 0.9),
    under(map, progress, sight) {
      const dots = new Dots(map);
      const head = Math.min(1, TRACER_LENGTH + progress);
      for (let share = progress; share <= head; share += 1 / length) {
        const dot = { x: lerp(start.x, end.x, share), y: lerp(start.y, end.y, share) };
        plotInSight(dots, sight, dot, mix(colour, 0xffffff, share * 0.7));
      }
    },
  };
}

export function flash({ x, y }: Point, colour: Colour): Effect {
  return {
    ticks: TICKS.flash,
    glow: fading({ x, y }, colour, 4, 1),
    over(map, progress, sight) {
      if (sight.has(x, y)) map.tint(x, y, colour, 0.6 * (1 - progress));
    },
  };
}

/** A figure that rises from a cell. */
export function drift({ x, y }: Point, text: string, colour: Colour): Effect {
  return {
    ticks: TICKS.number,
    under(map, progress) {
      const row = y - drifted(progress);
      for (const [index, glyph] of [...text].entries()) {
        const column = x - 1 + index;
        map.put(column, row, glyph, colour, mix(map.backgroundAt(column, row), THEME.space, 0.7));
      }
    },
  };
}

export function sparks(at: Point, colour: Colour): Effect {
  const centre = dotAt(at);
  return {
    ticks: TICKS.sparks,
    under(map, progress, sight) {
      const dots = new Dots(map);
      for (let spark = 0; spark < SPARK_COUNT; spark++) {
        const angle = spark * GOLDEN_ANGLE + at.x;
        const reach =
          SPARK_REACH_DOTS * Math.sqrt(progress + 0.05) * (0.4 + (0.6 * spark) / SPARK_COUNT);
        const dot = {
          x: centre.x + Math.cos(angle) * reach,
          y: centre.y + Math.sin(angle) * reach,
        };
        plotInSight(dots, sight, dot, mix(colour, BLAST.rim, progress));
      }
    },
  };
}

export function blast(at: Point, cells: readonly Point[]): Effect {
  return {
    ticks: TICKS.blast,
    glow: fading(at, BLAST.rim, 12, 2.5),
    over(map, progress, sight) {
      for (const cell of cells.filter(({ x, y }) => sight.has(x, y))) {
        const colour = mix(
          BLAST.core,
          BLAST.rim,
          Math.min(1, progress + distanceBetween(at, cell) / 3),
        );
        map.tint(cell.x, cell.y, colour, 0.85 * (1 - progress));
      }
    },
  };
}
