import { THEME } from "../../../art/theme.ts";
import type { Size } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { drawReport, type Row, reportHeight } from "../../widgets/report.ts";
import type { Leaf } from "./leaf.ts";
import type { Entry } from "./page.ts";

const PICTURE_ROWS = { least: 7, most: 14 };

/** All about the entry that is picked out. A picture goes on top, if the words leave room for one. */
export class Detail {
  /** As it was last drawn. */
  private size: Size | undefined;

  draw(panel: Surface, { entry, detailScroll }: Leaf): void {
    if (!entry) return;
    const { width, height } = panel;
    this.size = { width, height };
    const rows = rowsOf(entry);
    const frame = entry.picture && frameOver(rows, panel);
    if (frame) entry.picture?.paint(panel.part({ x: 0, y: 0, ...frame }));
    const y = frame ? frame.height + 1 : 0;
    drawReport(panel.part({ x: 0, y, width, height: height - y }), rows, detailScroll);
  }

  *preparePictures(entries: readonly Entry[]): Iterable<unknown> {
    for (const entry of entries) {
      if (!entry.picture?.prepare || !this.size) continue;
      const frame = frameOver(rowsOf(entry), this.size);
      yield;
      if (frame) yield* entry.picture.prepare(frame);
    }
  }
}

function rowsOf(entry: Entry): Row[] {
  return [{ prose: [span(entry.name.toUpperCase(), THEME.bright)] }, ...entry.detail()];
}

function frameOver(rows: readonly Row[], { width, height }: Size): Size | undefined {
  const spare = Math.min(height - reportHeight(rows, width) - 1, PICTURE_ROWS.most);
  return spare >= PICTURE_ROWS.least ? { width, height: spare } : undefined;
}
