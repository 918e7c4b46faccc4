/** What a place is like: its temperature on a thermometer, its day, gravity, air, sky and people. */

import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, lineText, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import { temperatureOn } from "../../../world/space/temperature.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import { asLine, type Column, type Text } from "../../widgets/column.ts";
import { degrees } from "../../words/degrees.ts";
import { heatColour, thermometer } from "./thermometer.ts";

/** A day longer than this many hours is given in days. */
const LONG_DAY = 72;
const CROWDS = [
  { word: "billion", size: 1e9 },
  { word: "million", size: 1e6 },
];

export function writeSurvey(column: Column, system: StarSystem, place: Place, day: number): void {
  const { dayHours, gravityG, air, sky } = place.survey;
  writeTemperature(column, system, place, day);
  if (dayHours !== null) column.pair("Day", hasFixedSun(place) ? "endless" : dayLength(dayHours));
  if (gravityG !== null) column.pair("Gravity", `${gravityG.toFixed(2)} g`);
  if (air !== null) writeFact(column, "Air", air);
  if (sky !== null) writeFact(column, "Sky", sky);
  if (place.widthAu !== undefined) column.pair("Width", `${place.widthAu.toFixed(2)} AU`);
  writeFact(column, "People", inhabitants(place));
  if (place.city) writeFact(column, "Capital", place.city);
}

export function surveyInWords(system: StarSystem, place: Place, day: number): string {
  const { gravityG, air } = place.survey;
  const today = temperatureOn(system, place, day);
  const facts = [
    today === null ? "" : `${grouped(Math.round(today))} degrees.`,
    gravityG === null ? "" : `Gravity ${gravityG.toFixed(2)} g.`,
    air === null ? "" : `Air: ${air}.`,
    `People: ${lineText(inhabitants(place)).replaceAll("\u00a0", " ")}.`,
  ];
  return facts.filter((fact) => fact !== "").join(" ");
}

/** A label and its value, which runs on to more rows rather than be cut. */
export function writeFact(column: Column, label: string, value: Text): void {
  const line = asLine(value, THEME.bright);
  const room = column.width - label.length - 1;
  const rows = lineWidth(line) <= room ? [line] : wrapLine(line, room);
  for (const [index, row] of rows.entries()) column.pair(index === 0 ? label : "", row);
}

function writeTemperature(column: Column, system: StarSystem, place: Place, day: number): void {
  const today = temperatureOn(system, place, day);
  const { temperatureC, swingC } = place.survey;
  if (today === null || temperatureC === null) return;
  const low = temperatureC - (swingC ?? 0) / 2;
  const high = temperatureC + (swingC ?? 0) / 2;
  const isSteady = degrees(low) === degrees(high);
  column.pair("Today", [span(`${degrees(today)}°C`, heatColour(today))]);
  column.line(thermometer(column.width, { low, high, today }));
  column.pair("Year", isSteady ? "no seasons" : `${degrees(low)} to ${degrees(high)}°C`);
}

/** A moon that keeps one face to its planet still turns to the sun. */
function hasFixedSun({ type, world }: Place): boolean {
  return type === "planet" && world?.isLocked === true;
}

function dayLength(hours: number): string {
  if (hours <= LONG_DAY) return counted(Math.round(hours), "hour");
  return counted(Math.round(hours / 24), "day");
}

function inhabitants({ population, people }: Place): Line {
  if (population === 0 || !people) return [span("none", THEME.label)];
  const { name, colour } = PEOPLES[people];
  return [
    span(`${headcount(population)} `, THEME.bright),
    span(name.replace(" ", "\u00a0"), colour),
  ];
}

function headcount(population: number): string {
  const crowd = CROWDS.find(({ size }) => population >= size);
  if (!crowd) return grouped(population);
  return `${Number((population / crowd.size).toPrecision(2))} ${crowd.word}`;
}
