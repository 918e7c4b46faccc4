/** The band across the top at a counter: whose it is, and what you have to spend. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { fullBill } from "../../../game/trade/armourer/mending.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { sumSpan } from "../../words/money.ts";
import type { Counter } from "./place.ts";

/** The words go on the middle row. A band of three rows is edged with half-blocks. */
export function drawCounter(band: Surface, { name, patron, terms }: Counter): void {
  const y = Math.floor(band.height / 2);
  band.write(0, y - 1, "▄".repeat(band.width), THEME.sheet);
  band.write(0, y + 1, "▀".repeat(band.width), THEME.sheet);
  band.part({ x: 0, y, width: band.width, height: 1 }).fill(THEME.sheet);
  const mending = fullBill(patron, terms).credits;
  const sums = [
    ...(mending > 0 ? sum("To mend", mending) : []),
    ...(patron.debt > 0 ? sum("Debt", patron.debt) : []),
    ...sum("You have", patron.credits),
  ];
  const row = band.part({ x: MARGIN, y, width: band.width - 2 * MARGIN, height: 1 });
  new Column(row).pair([span(name, THEME.bright)], sums);
}

function sum(label: string, credits: number): Line {
  return [span(`   ${label} `, THEME.label), sumSpan(credits)];
}
