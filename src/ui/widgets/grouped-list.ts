import { clamp } from "../../core/numbers.ts";
import type { Line } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { Column } from "./column.ts";
import { drawListRow, offerListWheel } from "./list-row.ts";
import { Scroll } from "./scroll.ts";

export interface ListItem {
  group: string;
  label: Line;
  value: Line;
}

/** Rows under headings, with one picked out. */
export class GroupedList {
  picked = 0;
  private readonly scroll = new Scroll();

  /** `choose` is for a click on a row. */
  constructor(private readonly choose: () => void) {}

  move(by: number, count: number): void {
    this.picked = clamp(this.picked + by, 0, Math.max(0, count - 1));
  }

  draw(area: Surface, items: readonly ListItem[], gap: number): void {
    let total = 0;
    const placed = items.map((item, index) => {
      const isFirst = item.group !== "" && item.group !== items[index - 1]?.group;
      if (isFirst) total += index === 0 ? 1 : 1 + gap;
      return { item, isFirst, y: total++ };
    });
    const current = placed[this.picked];
    if (current?.isFirst) this.scroll.reveal(current.y - 1, area.height);
    this.scroll.reveal(current?.y ?? 0, area.height);
    const page = this.scroll.window(area, total);
    const rowAt = (y: number) => page.part({ x: 0, y, width: page.width, height: 1 });
    const pick = (index: number) => {
      this.picked = index;
    };
    offerListWheel(area, this.scroll, { picked: this.picked, count: items.length, pick });
    for (const [index, { item, isFirst, y }] of placed.entries()) {
      if (isFirst) new Column(rowAt(y - 1)).heading(item.group);
      const handling = {
        isPicked: index === this.picked,
        pick: () => pick(index),
        choose: this.choose,
      };
      drawListRow(rowAt(y), item.label, item.value, handling);
    }
  }
}
