/** The picture of the almanac: the orrery over a tape of days, and the events beside them. */

import { paintAstrolabe } from "../../../art/almanac/astrolabe.ts";
import { THEME } from "../../../art/theme.ts";
import { inset } from "../../../core/geometry.ts";
import { lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { offerPointer } from "../../pointer.ts";
import { shareOf } from "../../widgets/share.ts";
import { peopleSpan } from "../../words/contracts/names.ts";
import { dayName } from "../../words/days.ts";
import { drawEvents } from "./events-view.ts";
import type { Spread } from "./spread.ts";
import { drawTape, TAPE_ROWS } from "./tape.ts";
import { fromToday } from "./words.ts";

const SIDE_WIDTH = { least: 37, most: 62, share: 0.38 };
const ROOMY_HEIGHT = 32;

export function drawAlmanac(screen: Surface, spread: Spread): void {
  const { width, height } = screen;
  const isRoomy = height >= ROOMY_HEIGHT;

  const left = width - shareOf(width, SIDE_WIDTH);
  screen.fill(THEME.panel);
  drawSky(screen.part({ x: 0, y: 0, width: left, height: height - TAPE_ROWS }), spread, isRoomy);
  drawTape(screen.part({ x: 0, y: height - TAPE_ROWS, width: left, height: TAPE_ROWS }), spread);
  const side = inset({ x: left, y: 0, width: width - left, height }, 1, 0);
  drawEvents(screen.part(side), spread, isRoomy);
}

function drawSky(view: Surface, spread: Spread, isRoomy: boolean): void {
  const { voyage, listing, clock } = spread;
  const { system, chosen } = listing;
  const { whereabouts } = voyage;
  const here = whereabouts.system === system.n ? whereabouts.place : undefined;

  const captions = [
    { y: 0, line: [span(dayName(clock.shown).toUpperCase(), THEME.bright)] },
    { y: 1, line: [span(fromToday(clock.shown, voyage.day), THEME.label)] },
    { y: view.height - 1, line: [peopleSpan(system.people), span(" signs", THEME.label)] },
  ].slice(0, isRoomy ? undefined : 1);
  const reserved = captions.map(({ y, line }) => ({
    x: 0,
    y,
    width: lineWidth(line) + 2,
    height: 1,
  }));
  paintAstrolabe(view, { system, day: clock.shown, event: chosen?.event, here }, reserved);
  for (const { y, line } of captions) view.writeLine(1, y, line);
  offerPointer(view, { wheel: (by) => clock.step(by) });
}
