import { paintSignFigure } from "../../../art/almanac/figure.ts";
import { THEME } from "../../../art/theme.ts";
import { drawHomeland, prepareHomeland } from "../../../art/title/homeland.ts";
import { ALL_PEOPLES, PEOPLES, type People } from "../../../content/peoples.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { type Line, lineText, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import { drawStepArrow } from "../../widgets/buttons.ts";
import { centredPart, writeCentred } from "../../widgets/centre.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { birthLine } from "../../words/birth.ts";
import { NAME_IS_FULL } from "../../words/names.ts";
import { type Form, LINES, type LineName } from "./form.ts";

const FORM_WIDTH = 58;
const FIELD_COLUMN = 14;
const PROSE_WIDTH = 86;
/** From this many rows, the lines have gaps between them. */
const ROOMY_HEIGHT = 32;
const TALLEST_PICTURE = 36;
/** The birth sign stands beside the lines, if there is room. */
const FIGURE = { width: 18, margin: 5 };

const NOTES: Readonly<Record<LineName, string>> = {
  name: "Type a name of your own, or step through your people's.",
  people: "Where you are from decides the names on offer.",
  ship: "Type a name for your ship. You can rename it later.",
  universe: "Any number or phrase. Type a friend's to share their galaxy.",
};

/** `height` is that of the picture, and `rows` that of the page under it. */
function layoutOf(screen: Size) {
  const gap = screen.height >= ROOMY_HEIGHT ? 1 : 0;
  const formTop = 3 + 2 * gap;
  const birthTop = formTop + LINES.length * (1 + gap) + 1 - gap;
  const noteTop = birthTop + 2;
  const rows = noteTop + 2 + gap;
  const height = Math.min(TALLEST_PICTURE, screen.height - rows);
  return { gap, formTop, birthTop, noteTop, rows, height };
}

/** Work ahead: the form may open on any people. */
export function* prepareForm(screen: Size): Steps {
  const picture = { width: screen.width, height: layoutOf(screen).height };
  for (const people of ALL_PEOPLES) yield* prepareHomeland(picture, people);
}

export function drawForm(screen: Surface, form: Form): void {
  const { gap, formTop, birthTop, noteTop, rows, height } = layoutOf(screen);
  screen.fill(THEME.panel);
  drawHomeland(screen.part({ x: 0, y: 0, width: screen.width, height }), form.people);
  screen.write(MARGIN - 1, gap, " NEW CHARACTER ", THEME.bright);

  const y = height + Math.floor((screen.height - height - rows) / 2);
  const page = screen.part({ x: 0, y, width: screen.width, height: rows });
  drawPeoples(page, gap, form);
  writeProse(page, 1 + 2 * gap, [span(PEOPLES[form.people].about, THEME.text)]);
  for (const [index, line] of LINES.entries()) {
    drawLine(centredPart(page, formTop + index * (1 + gap), FORM_WIDTH, 1), form, line);
  }
  writeProse(page, noteTop, [span(noteOn(form), form.problem ? THEME.warning : THEME.label)]);
  const birth = form.birth();
  if (!birth) return;
  writeProse(page, birthTop, birthLine(birth));
  const x = Math.floor((page.width + FORM_WIDTH) / 2) + FIGURE.margin;
  if (x + FIGURE.width >= page.width) return;
  const box = { x, y: formTop, width: FIGURE.width, height: birthTop - formTop - 1 };
  paintSignFigure(page.part(box), birth.sky, birth.sign);
}

export function narrateForm(form: Form): Narration {
  const { name, about } = PEOPLES[form.people];
  const birth = form.birth();
  return {
    status: [`${name}: ${about}`, noteOn(form), ...(birth ? [lineText(birthLine(birth))] : [])],
    items: LINES.map((line) => `${capitalised(line)}: ${form.field(line).text}`),
    focus: LINES.indexOf(form.line),
  };
}

function noteOn(form: Form): string {
  const isNameFull = form.line !== "universe" && form.field().isFull();
  return form.problem ?? (isNameFull ? NAME_IS_FULL : NOTES[form.line]);
}

function drawPeoples(page: Surface, y: number, form: Form): void {
  const tabOf = (people: People) => {
    const { name, colour } = PEOPLES[people];
    if (people === form.people) return span(` ◆ ${name.toUpperCase()} ◆ `, colour);
    return span(`   ${name}   `, THEME.faint);
  };
  let x = Math.floor((page.width - lineWidth(ALL_PEOPLES.map(tabOf))) / 2);
  for (const people of ALL_PEOPLES) {
    const end = page.writeLine(x, y, [tabOf(people)]);
    const tab = page.part({ x, y, width: end - x, height: 1 });
    offerPointer(tab, { click: () => form.pickPeople(people) });
    x = end;
  }
}

function writeProse(page: Surface, y: number, text: Line): void {
  const lines = wrapLine(text, Math.min(PROSE_WIDTH, page.width - 2));
  for (const [index, line] of lines.entries()) writeCentred(page, y + index, line);
}

/** It takes a click to go to a line: a nudge of the mouse must not send typing elsewhere. */
function drawLine(row: Surface, form: Form, line: LineName): void {
  const hasFocus = line === form.line;
  offerPointer(row, { click: () => form.goTo(line) });
  if (hasFocus) {
    row.fill(THEME.selection);
    const step = (by: number) => form.step(by);
    drawStepArrow(row, FIELD_COLUMN - 2, -1, step);
    drawStepArrow(row, row.width - 2, 1, step);
  }
  row.write(2, 0, capitalised(line), hasFocus ? THEME.bright : THEME.label);
  const width = row.width - FIELD_COLUMN - 3;
  form.field(line).draw(row.part({ x: FIELD_COLUMN, y: 0, width, height: 1 }), hasFocus);
}
