/** The whole game along one line: its floors, how the hero's health went, and its ending. */
import { THEME } from "../../../art/theme.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Result } from "../../../game/turns/turn-game.ts";
import type { Glance } from "../../../store/recordings/games.ts";

/** What one cell of the line stands for. */
interface Stretch {
  /** The frame that a click goes to: the arrival on a floor if there is one, or else its first. */
  index: number;
  /** The deepest floor arrived on. */
  arrival: number | undefined;
  /** At its lowest. */
  health: number;
}

const ENDING_MARKS: Readonly<Record<Result["ending"], { glyph: string; colour: Colour }>> = {
  won: { glyph: "★", colour: THEME.money },
  died: { glyph: "†", colour: THEME.danger },
  gaveUp: { glyph: "x", colour: THEME.label },
};

/** Below this share of health, the line is broken as well as red. */
const CLOSE_CALL = 0.25;
const UNPLAYED_FADE = 0.6;

export class Timeline {
  /** The frames in which the floor is another than before. */
  readonly arrivals: number[];
  private stretches: Stretch[] = [];

  constructor(
    private readonly glances: readonly Glance[],
    private readonly ending: Result["ending"],
  ) {
    this.arrivals = [...glances.keys()].filter((index) => this.isArrival(index));
  }

  /** The first frame of a round, or the last frame of all. */
  indexOfRound(round: number): number {
    const index = this.glances.findIndex((glance) => glance.round >= round);
    return index < 0 ? this.glances.length - 1 : index;
  }

  /** The frame under a column of the line as it was last drawn. */
  indexAt(x: number): number {
    return this.stretches[x]?.index ?? this.glances.length - 1;
  }

  /** The last column is the ending's. */
  draw(row: Surface, index: number): void {
    const width = row.width - 1;
    if (this.stretches.length !== width) this.stretches = this.divided(width);
    const isAtEnd = index === this.glances.length - 1;
    const head = isAtEnd ? width : Math.floor((index * width) / this.glances.length);
    for (const [x, { health }] of this.stretches.entries()) {
      const colour = colourOf(health);
      const [played, unplayed] = health < CLOSE_CALL ? ["╍", "╌"] : ["━", "─"];
      if (x <= head) row.put(x, 0, played, colour);
      else row.put(x, 0, unplayed, mix(colour, THEME.panel, UNPLAYED_FADE));
    }
    this.drawFloors(row.part({ x: 0, y: 0, width, height: 1 }), head);
    const { glyph, colour } = ENDING_MARKS[this.ending];
    row.put(width, 0, glyph, colour);
    if (!isAtEnd) row.put(head, 0, "●", THEME.key);
  }

  /** Each new depth has its number, unless that would run into the one before and read "23". */
  private drawFloors(row: Surface, head: number): void {
    let free = 0;
    let deepest = -1;
    for (const [x, { arrival }] of this.stretches.entries()) {
      if (arrival === undefined || x < free - 1) continue;
      if (arrival <= deepest || x < free) row.put(x, 0, "┬", x <= head ? THEME.label : THEME.faint);
      else {
        free = row.write(x, 0, String(arrival), x <= head ? THEME.bright : THEME.label) + 1;
        deepest = arrival;
      }
    }
  }

  private divided(width: number): Stretch[] {
    const count = this.glances.length;
    return Array.from({ length: width }, (_, x) => {
      const [first, end] = [Math.ceil((x * count) / width), Math.ceil(((x + 1) * count) / width)];
      // In a game of fewer moves than columns, some columns only carry on the one before.
      const index = first < end ? first : first - 1;
      const health = this.glances[index]?.health ?? 1;
      const stretch: Stretch = { index, arrival: undefined, health };
      for (const [after, glance] of this.glances.slice(first, end).entries()) {
        stretch.health = Math.min(stretch.health, glance.health);
        if (this.isArrival(first + after) && glance.depth > (stretch.arrival ?? -1)) {
          stretch.index = first + after;
          stretch.arrival = glance.depth;
        }
      }
      return stretch;
    });
  }

  private isArrival(index: number): boolean {
    return this.glances[index]?.depth !== this.glances[index - 1]?.depth;
  }
}

function colourOf(health: number): Colour {
  const hurt = clamp((1 - health) / (1 - CLOSE_CALL), 0, 1);
  return hurt < 0.5
    ? mix(THEME.good, THEME.warning, 2 * hurt)
    : mix(THEME.warning, THEME.danger, 2 * hurt - 1);
}
