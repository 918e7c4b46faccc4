/** The picture of the journal: tabs, a table of entries, and all about the one picked out. */

import { THEME } from "../../../art/theme.ts";
import { inset } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { grouped } from "../../../core/words.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { offerPointer } from "../../pointer.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import type { Search } from "../../widgets/search.ts";
import { shareOf } from "../../widgets/share.ts";
import { theShip } from "../../words/characters.ts";
import { dayName } from "../../words/days.ts";
import type { Detail } from "./detail.ts";
import type { Leaf } from "./leaf.ts";
import { drawTable } from "./table.ts";

const DETAIL_WIDTH = { least: 31, most: 48, share: 0.36 };
const ROOMY_HEIGHT = 32;
const NOTICE_WIDTH = 44;

export interface Spread {
  voyage: Voyage;
  leaves: readonly Leaf[];
  leaf: Leaf;
  detail: Detail;
  search: Search;
  turnTo(leaf: Leaf): void;
  show(): void;
}

export function drawJournal(screen: Surface, spread: Spread): void {
  const { width, height } = screen;
  const { leaf, search } = spread;
  const gap = height < ROOMY_HEIGHT ? 0 : 1;
  const across = (y: number, rows: number) =>
    screen.part(inset({ x: 0, y, width, height: rows }, MARGIN, 0));
  screen.fill(THEME.panel);
  drawTitle(new Column(across(gap, 1)), spread.voyage);
  drawTabs(screen.part({ x: 0, y: 1 + 2 * gap, width, height: 2 }), spread);

  const top = 3 + 2 * gap;

  const split = width - shareOf(width, DETAIL_WIDTH);

  const rows = height - top - gap;
  const list = screen.part({
    x: 1,
    y: top + gap,
    width: split - 1,
    height: rows - Number(search.isOn),
  });
  if (search.isOn)
    drawSearch(screen.part({ x: 0, y: height - 1, width: split, height: 1 }), search);
  if (!leaf.entry) {
    drawNotice(across(top, rows - 1), emptyWords(spread));
    return;
  }
  drawTable(list, leaf, spread.show);
  const side = { x: split, y: top, width: width - split, height: height - top };
  screen.part(side).fill(THEME.space);
  spread.detail.draw(screen.part(inset(side, gap + 1, gap)), leaf);
}

export function emptyWords({ leaf, search }: Spread): string {
  return search.text.trim() === "" ? leaf.page.empty : `Nothing on this page has “${search.text}”.`;
}

function drawTitle(row: Column, { captain, day }: Voyage): void {
  const owner = span(`  ${captain.name}, of ${theShip(captain.ship)}`, THEME.label);
  row.pair([span("CAPTAIN'S LOG", THEME.bright), owner], [span(`  ${dayName(day)}`, THEME.text)]);
}

/** Each page's name and, given room, its count of entries, over a rule that is thick under the open one. */
function drawTabs(area: Surface, { leaves, leaf: open, turnTo }: Spread): void {
  area.write(0, 1, "─".repeat(area.width), THEME.rule);
  const isRoomy = sumOf(leaves, (leaf) => lineWidth(tabLabel(leaf, false, true)) + 1) < area.width;
  let x = 1;
  for (const leaf of leaves) {
    const label = tabLabel(leaf, leaf === open, isRoomy);
    const tab = area.part({ x, y: 0, width: lineWidth(label), height: 2 });
    tab.writeLine(0, 0, label);
    if (leaf === open) tab.write(0, 1, "━".repeat(tab.width), THEME.key);
    offerPointer(tab, { click: () => turnTo(leaf) });
    x += tab.width + Number(isRoomy);
  }
}

function tabLabel({ page, entries }: Leaf, isOpen: boolean, isCounted: boolean): Line {
  const shut = entries.length > 0 ? THEME.text : THEME.label;
  return [
    span(` ${page.name}`, isOpen ? THEME.key : shut),
    span(isCounted ? ` ${grouped(entries.length)} ` : " ", THEME.label),
  ];
}

function drawSearch(row: Surface, search: Search): void {
  row.fill(THEME.sheet);
  search.draw(row.part({ x: MARGIN, y: 0, width: row.width - MARGIN - 1, height: 1 }));
}

function drawNotice(area: Surface, text: string): void {
  const x = Math.floor((area.width - NOTICE_WIDTH) / 2);
  const box = { x, y: Math.floor(area.height / 3), width: NOTICE_WIDTH, height: area.height };
  new Column(area.part(box)).paragraph([span(text, THEME.label)]);
}
