import { clamp } from "../../../core/numbers.ts";
import type { Sort } from "../../../game/items/sorting.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { homeOf, type Listed, type Pane, type Target } from "./panes.ts";
import { type Section, sectionsOf } from "./sections.ts";

/** One pane as it is on screen: what it shows, in what order, and which thing is picked out. */
export class List {
  readonly scroll = new Scroll();
  sections: Section[] = [];
  stacks: Listed[] = [];
  position = 0;
  /** How many rows it had when it was last drawn. */
  height = 0;
  /** Whether the mouse picked the thing out, and so the rows must stay still under it. */
  isPointedAt = false;

  constructor(public pane: Pane) {}

  get picked(): Listed | undefined {
    return this.stacks[this.position];
  }

  get target(): Target | undefined {
    const stack = this.picked;
    return stack && { stack, pane: homeOf(stack, this.pane) };
  }

  /**
   * The thing picked out stays so. If it has gone, whatever now has its place is picked out. A list
   * that is at its top and hasn't the focus stays at its top.
   */
  refresh(pane: Pane, sort: Sort, search: string, hasFocus: boolean): void {
    const picked = hasFocus || this.position > 0 ? this.picked : undefined;
    this.pane = pane;
    this.sections = sectionsOf(pane, sort, search);
    this.stacks = this.sections.flatMap((section) => section.stacks);
    const followed = picked ? this.stacks.indexOf(picked) : -1;
    this.goTo(followed >= 0 ? followed : this.position);
  }

  pointAt(position: number): void {
    this.goTo(position);
    this.isPointedAt = true;
  }

  goTo(position: number): void {
    this.isPointedAt = false;
    this.position = clamp(position, 0, Math.max(0, this.stacks.length - 1));
  }

  step(rows: number): void {
    this.goTo(this.position + rows);
  }

  stepHalfPages(count: number): void {
    this.step(count * Math.max(1, Math.floor(this.height / 2)));
  }
}
