/** Brief animations of what has just happened. The rules have already moved on; nothing waits. */
import { DAMAGE } from "../../content/damage.ts";
import type { CellSet } from "../../core/cell-set.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "../../core/dots.ts";
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import type { CrawlEvent } from "../../game/crawl/events.ts";
import type { Glow } from "../light.ts";
import { THEME } from "../theme.ts";

/** Each function is given how far through its life the effect is, from 0 to 1. */
interface Effect {
  ticks: number;
  glow?(progress: number): Glow;
  /** Drawn under the figures, so that it never hides one. */
  under?(map: Surface, progress: number, sight: CellSet): void;
  over?(map: Surface, progress: number, sight: CellSet): void;
}

const TICKS = { tracer: 6, flash: 7, number: 20, sparks: 12, blast: 14 };
const TRACER_LENGTH = 0.55;
const SPARK_COUNT = 14;
const SPARK_REACH_DOTS = 7;
const BLAST = { core: 0xfff0b0, rim: 0xe04810 };

export class Effects {
  private running: { effect: Effect; age: number }[] = [];

  get isRunning(): boolean {
    return this.running.length > 0;
  }

  /** Starts the effects of one command's events. `player` is where you ended up. */
  show(events: readonly CrawlEvent[], player: Point): void {
    const effects = [
      ...events.flatMap((event) => effectsOf(event, player)),
      ...totals(events, player),
    ];
    this.running.push(...effects.map((effect) => ({ effect, age: 0 })));
  }

  clear(): void {
    this.running = [];
  }

  tick(): void {
    for (const run of this.running) run.age++;
    this.running = this.running.filter(({ effect, age }) => age < effect.ticks);
  }

  glows(): Glow[] {
    return this.running.flatMap(({ effect, age }) => effect.glow?.(age / effect.ticks) ?? []);
  }

  paint(layer: "under" | "over", map: Surface, sight: CellSet): void {
    for (const { effect, age } of this.running) effect[layer]?.(map, age / effect.ticks, sight);
  }
}

function effectsOf(event: CrawlEvent, player: Point): Effect[] {
  switch (event.type) {
    case "shot":
      return event.paths.map((path) => tracer(event.from, path, DAMAGE[event.damageType].colour));
    case "hit":
      return event.wound.dealt > 0
        ? [flash(event.monster, DAMAGE[event.wound.damageType].colour)]
        : [];
    case "hurt":
      return [flash(player, THEME.danger)];
    case "patched":
      return [
        flash(player, THEME.good),
        ...(event.healed > 0 ? [number(player, `+${event.healed}`, THEME.good)] : []),
      ];
    case "exploded":
      return [blast(event.at, event.cells), sparks(event.at, BLAST.core)];
    case "did":
      return event.deed === "dies" ? [sparks(event.monster, THEME.key)] : [];
    default:
      return [];
  }
}

/** One rising number for each cell that was hurt, however many blows it took. */
function totals(events: readonly CrawlEvent[], player: Point): Effect[] {
  const wounds: { at: Point; dealt: number }[] = [];
  const add = (at: Point, dealt: number) => {
    const same = wounds.find((wound) => distanceBetween(wound.at, at) === 0);
    if (same) same.dealt += dealt;
    else wounds.push({ at, dealt });
  };
  for (const event of events) {
    if (event.type === "hurt") add(player, event.dealt);
    if (event.type === "hit" && event.monster.isSeen) add(event.monster, event.wound.dealt);
  }
  return wounds.map(({ at, dealt }) =>
    number(at, dealt > 0 ? `-${dealt}` : " 0", at === player ? THEME.danger : THEME.bright),
  );
}

function dotAt({ x, y }: Point): Point {
  return { x: (x + 0.5) * DOTS_ACROSS, y: (y + 0.5) * DOTS_DOWN };
}

/** Plots a dot, unless it is in a cell that you can't see. */
function plotInSight(dots: Dots, sight: CellSet, { x, y }: Point, colour: Colour): void {
  if (sight.has(Math.floor(x / DOTS_ACROSS), Math.floor(y / DOTS_DOWN))) dots.plot(x, y, colour);
}

function tracer(from: Point, path: readonly Point[], colour: Colour): Effect {
  const start = dotAt(from);
  const end = dotAt(path.at(-1) ?? from);
  const length = Math.max(1, distanceBetween(start, end));
  return {
    ticks: TICKS.tracer,
    glow: (progress) => ({ ...from, colour, radius: 7, strength: 0.9 * (1 - progress) }),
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

function flash({ x, y }: Point, colour: Colour): Effect {
  return {
    ticks: TICKS.flash,
    glow: (progress) => ({ x, y, colour, radius: 4, strength: 1 - progress }),
    over(map, progress, sight) {
      if (sight.has(x, y)) map.tint(x, y, colour, 0.6 * (1 - progress));
    },
  };
}

function number({ x, y }: Point, text: string, colour: Colour): Effect {
  return {
    ticks: TICKS.number,
    under(map, progress) {
      const row = y - (progress < 0.5 ? 1 : 2);
      for (const [index, glyph] of [...text].entries()) {
        const column = x - 1 + index;
        map.put(column, row, glyph, colour, mix(map.backgroundAt(column, row), THEME.space, 0.7));
      }
    },
  };
}

function sparks(at: Point, colour: Colour): Effect {
  const centre = dotAt(at);
  return {
    ticks: TICKS.sparks,
    under(map, progress, sight) {
      const dots = new Dots(map);
      for (let spark = 0; spark < SPARK_COUNT; spark++) {
        // The golden angle scatters them evenly without dice.
        const angle = spark * 2.39996 + at.x;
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

function blast(at: Point, cells: readonly Point[]): Effect {
  return {
    ticks: TICKS.blast,
    glow: (progress) => ({ ...at, colour: BLAST.rim, radius: 12, strength: 2.5 * (1 - progress) }),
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
