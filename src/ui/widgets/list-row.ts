/** One row of a list, for the eye and for the mouse. */
import { THEME } from "../../art/theme.ts";
import { clamp } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { offerPointer, offerWheel } from "../pointer.ts";
import { Column, type Text } from "./column.ts";
import type { Scroll } from "./scroll.ts";

export interface RowHandling {
  isPicked: boolean;
  pick(): void;
  /** What a click does, once it has picked the row out. */
  choose?: (() => void) | undefined;
}

/** Hovering picks a row out and a click chooses it. Moving within the row changes nothing. */
export function offerRow(row: Surface, { isPicked, pick, choose }: RowHandling): void {
  const click = () => {
    pick();
    choose?.();
  };
  offerPointer(row, isPicked ? { click } : { click, hover: pick });
}

/** Draws a label and its figures, marked if they are picked out, and offers them to the mouse. */
export function drawListRow(row: Surface, label: Line, figures: Text, handling: RowHandling): void {
  if (handling.isPicked) row.fill(THEME.selection);
  new Column(row).pair([span(handling.isPicked ? "▸" : " ", THEME.key), ...label], figures);
  offerRow(row, handling);
}

interface Picking {
  picked: number;
  count: number;
  pick(index: number): void;
}

/** The wheel moves a list and what is picked out in it together, and stops at the ends. */
export function offerListWheel(area: Surface, scroll: Scroll, list: Picking): void {
  offerWheel(area, (by) => {
    scroll.shift(by);
    list.pick(clamp(list.picked + by, 0, Math.max(0, list.count - 1)));
  });
}

/** Keeps what is costly from one stray click: the same row must be clicked again. */
export class SecondClick {
  private row: number | undefined;

  /** Counts a click on a row, and returns whether it is the second. */
  confirms(row: number): boolean {
    const isSecond = this.row === row;
    this.row = isSecond ? undefined : row;
    return isSecond;
  }

  isAwaited(row: number): boolean {
    return this.row === row;
  }

  /** Forgets the first click, unless it was on `row`. */
  forget(row?: number): void {
    if (this.row !== row) this.row = undefined;
  }
}

/** Says what a second click would do, at the right end of a rule. */
export function drawSecondClick(area: Surface, y: number, verb: string): void {
  const text = ` click again to ${verb} `;
  area.write(area.width - text.length - 1, y, text, THEME.key);
}
