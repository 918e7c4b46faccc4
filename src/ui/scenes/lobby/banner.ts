import { paintSection } from "../../../art/lobby/section.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Pixels } from "../../../core/pixels.ts";
import type { Surface } from "../../../core/surface.ts";
import { mapsLeftOn } from "../../../store/runs/mines.ts";
import type { KnownMine } from "./listing.ts";

const ROWS = { least: 5, most: 21 };

/** The paths of the floors that you or your ancestors have seen. */
export function floorsSeen({ board, game }: KnownMine): string[] {
  return Object.keys(game ? { ...game.state.maps, ...game.state.visits } : mapsLeftOn(board));
}

/** A mine's picture, across the head of a screen. */
export class Banner {
  private painted: { subject: string; pixels: Pixels } | undefined;

  /** `wordsRows` are left beneath it, before it takes more than its least. */
  constructor(private readonly wordsRows: number) {}

  /** Returns what is left of the screen. */
  draw(screen: Surface, mine: KnownMine | undefined): Surface {
    const { width } = screen;
    const height = clamp(screen.height - this.wordsRows, ROWS.least, ROWS.most);
    const [name, seen] = mine ? [mine.board.venue.name, floorsSeen(mine)] : ["", []];
    const subject = JSON.stringify([width, height, name, seen]);
    if (this.painted?.subject !== subject) {
      this.painted = { subject, pixels: paintSection({ width, height }, name, seen) };
    }
    this.painted.pixels.drawOn(screen, 0, 0);
    return screen.part({ x: 0, y: height + 1, width, height: screen.height - height - 1 });
  }
}
