/** The almanac's side panel: its filters, the list, and all about the chosen event. */

import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { clipLine, type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Prospect } from "../../../game/sky/forecast.ts";
import { firstKey } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import { Column } from "../../widgets/column.ts";
import { offerListWheel } from "../../widgets/list-row.ts";
import { SCROLL_BAR_WIDTH } from "../../widgets/scroll.ts";
import { dayName, dayNumber } from "../../words/days.ts";
import { ALMANAC_KEYS } from "./keys.ts";
import { SIEVES } from "./listing.ts";
import type { Spread } from "./spread.ts";
import { bringsOf, factsOn, loreOn, MARKS, REACHES, titleWithin } from "./words.ts";

const ROOMY = { top: 1, gap: 1, rowsEach: 2, detail: 17 };
const CRAMPED = { top: 0, gap: 0, rowsEach: 1, detail: 12 };
const REACH_WIDTH = 9;

export function drawEvents(side: Surface, spread: Spread, isRoomy: boolean): void {
  const { top, gap, rowsEach, detail } = isRoomy ? ROOMY : CRAMPED;
  const band = (y: number, height: number) => side.part({ x: 0, y, width: side.width, height });
  const listTop = top + 2 + gap;
  const listRows = Math.floor((side.height - listTop - 1 - detail) / rowsEach) * rowsEach;
  const rule = listTop + listRows;
  drawHead(band(top, 1), spread);
  drawFilters(band(top + 1, 1), spread);
  drawList(band(listTop, listRows), spread, rowsEach);
  new Column(band(rule, 1)).bar(0, THEME.rule);
  drawDetail(band(rule + 1, side.height - rule - 1), spread, gap);
}

function drawHead(row: Surface, { voyage, listing, shelf }: Spread): void {
  const name = span(listing.system.name.toUpperCase(), THEME.bright);
  const which = shelf.count > 1 ? ` ${shelf.index + 1} of ${shelf.count}` : " almanac";
  const today = span(`today: ${dayName(voyage.day).toLowerCase()}`, THEME.label);
  new Column(row).pair([name, span(which, THEME.label)], [today]);
  offerPointer(row, { action: "nextSystem" });
}

function drawFilters(row: Surface, { listing }: Spread): void {
  let x = 0;
  for (const sieve of SIEVES) {
    const key = span(firstKey(ALMANAC_KEYS[sieve]), THEME.key);
    const chip = clipLine([key, span(` ${listing.filterName(sieve)}`, THEME.text)], row.width - x);
    row.writeLine(x, 0, chip);
    offerPointer(row.part({ x, y: 0, width: lineWidth(chip), height: 1 }), { action: sieve });
    x += lineWidth(chip) + 2;
  }
}

function drawList(area: Surface, spread: Spread, rowsEach: number): void {
  const { listing, listScroll, pick } = spread;
  const { prospects, picked } = listing;
  if (prospects.length === 0) area.write(1, 0, "Nothing like that is coming.", THEME.label);
  listScroll.reveal((picked + 1) * rowsEach - 1, area.height);
  listScroll.reveal(picked * rowsEach, area.height);
  const page = listScroll.window(area, prospects.length * rowsEach);
  for (const [index, prospect] of prospects.entries()) {
    if (!listScroll.shows(index * rowsEach)) continue;
    const row = page.part({ x: 0, y: index * rowsEach, width: page.width, height: rowsEach });
    drawEvent(row, spread, prospect);
    // It takes a click: a mouse on its way elsewhere must not set the orrery spinning.
    offerPointer(row, { click: () => pick(index) });
  }
  offerListWheel(area, listScroll, { picked, count: prospects.length, pick });
}

function drawEvent(row: Surface, { listing }: Spread, prospect: Prospect): void {
  const { event, vantage, heeders, reach } = prospect;
  const isPicked = prospect === listing.chosen;
  const isMissed = reach === "tooLate" || reach === "past";
  const dayWidth = dayNumber(listing.all.at(-1)?.event.day ?? 0).length;
  const usual = isMissed ? THEME.label : THEME.text;
  const marks = bringsOf(prospect).map((brought) => MARKS[brought]);
  if (isPicked) row.fill(THEME.selection);
  const column = new Column(row);
  const when = `${isPicked ? "▸" : " "}${dayNumber(event.day).padStart(dayWidth)} `;
  const room = row.width - when.length - (marks.length > 0 ? marks.length + 1 : 0);
  const title = span(titleWithin(listing.system, event, room), isPicked ? THEME.bright : usual);
  column.pair([span(when, isPicked ? THEME.key : THEME.label), title], marks);
  if (column.rowsLeft === 0) return;
  const folk = heeders.map((people) =>
    span(PEOPLES[people].name.charAt(0), PEOPLES[people].colour),
  );
  const where = span(`${" ".repeat(when.length)}from ${vantage.name}`, THEME.label);
  const { text, colour } = REACHES[reach];
  column.pair([where], [...folk, span(text.padStart(REACH_WIDTH), colour)]);
}

function drawDetail(area: Surface, { voyage, listing, detailScroll }: Spread, gap: number): void {
  const { system, chosen, voice } = listing;
  const space: Line[] = gap > 0 ? [[]] : [];
  const wrapped = (text: Line) => wrapLine(text, area.width - SCROLL_BAR_WIDTH);
  const lines = chosen
    ? [
        ...factsOn(voyage, system, chosen).flatMap(wrapped),
        ...loreOn(system, chosen, voice).flatMap((text, at) => [
          ...(at < 2 ? space : []),
          ...wrapped(text),
        ]),
      ]
    : [];
  const page = detailScroll.window(area, lines.length);
  for (const [y, line] of lines.entries()) page.writeLine(0, y, line);
}
