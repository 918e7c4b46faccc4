import { homedir } from "node:os";
import { THEME } from "../../../art/theme.ts";
import { type Span, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { clip, printable } from "../../../core/text.ts";
import type { Preferences } from "../../preferences.ts";
import { Column } from "../../widgets/column.ts";
import type { GroupedList, ListItem } from "../../widgets/grouped-list.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import type { Row } from "./rows.ts";
import { drawSample, SAMPLE_SIZE } from "./sample.ts";

/** The settings and the keys have sheets of one size, so that the one hides the other. */
export const SHEET_SIZE = { width: 84, height: 21 };
const CHOICES_ACROSS = 2;
/** So much of a text leaves room for its label. */
const VALUE_WIDTH = 20;
const GUTTER = 4;
const FOOT_ROWS = 2;

export function drawSettings(
  screen: Surface,
  preferences: Preferences,
  rows: readonly Row[],
  list: GroupedList,
): void {
  const sheet = drawSheet(screen, "Settings", SHEET_SIZE);
  const height = sheet.height - FOOT_ROWS;
  const side = sheet.width - SAMPLE_SIZE.width;
  const picked = rows[list.picked];
  list.draw(sheet.part({ x: 0, y: 0, width: side - GUTTER, height }), rows.map(itemOf), 1);

  const sampleTop = height - SAMPLE_SIZE.height;
  const about = new Column(
    sheet.part({ x: side, y: 0, width: SAMPLE_SIZE.width, height: sampleTop - 2 }),
  );
  if (picked) drawAbout(about, picked);
  new Column(sheet.part({ x: side, y: sampleTop - 1, ...SAMPLE_SIZE })).heading("Sample");
  drawSample(sheet.part({ x: side, y: sampleTop, ...SAMPLE_SIZE }));

  const foot = new Column(sheet.part({ x: 0, y: height, width: sheet.width, height: FOOT_ROWS }));
  if (preferences.failure) foot.paragraph([span(preferences.failure, THEME.warning)]);
  else {
    foot.gap();
    foot.line([span(`Kept in ${shortPath(preferences.path)}`, THEME.label)]);
  }
}

export function shortPath(path: string): string {
  const home = `${homedir()}/`;
  return printable(path.startsWith(home) ? `~/${path.slice(home.length)}` : path);
}

export function overrideNote(override: string): string {
  return `Set for this run by ${override}.`;
}

function itemOf(row: Row): ListItem {
  const colour = row.subject === "problems" ? THEME.warning : THEME.text;
  const note = row.override ? [span("this run: ", THEME.warning)] : [];
  const value = span(`${clip(row.value, VALUE_WIDTH)} `, row.isChanged ? THEME.key : THEME.bright);
  return { group: row.group, label: [span(` ${row.label}`, colour)], value: [...note, value] };
}

function drawAbout(about: Column, { label, help, values, value, override }: Row): void {
  about.heading(label.replace("…", ""));
  about.paragraph(help);
  if (override || values.length > 0) about.gap();
  if (override) about.paragraph([span(overrideNote(override), THEME.warning)]);
  const choices = values.map((each) => choiceSpan(each, each === value));
  for (let at = 0; at < choices.length; at += CHOICES_ACROSS) {
    about.line(choices.slice(at, at + CHOICES_ACROSS));
  }
}

function choiceSpan(choice: string, isChosen: boolean): Span {
  const text = `${isChosen ? "◆" : "◇"} ${choice}`;
  const width = Math.floor(SAMPLE_SIZE.width / CHOICES_ACROSS);
  return span(text.padEnd(width), isChosen ? THEME.key : THEME.label);
}
