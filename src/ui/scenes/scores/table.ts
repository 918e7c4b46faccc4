/** A board in columns. */
import { THEME } from "../../../art/theme.ts";
import type { Colour } from "../../../core/colour.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type Line, span } from "../../../core/spans.ts";
import { clip, textWidth } from "../../../core/text.ts";
import { capitalised, grouped, plural } from "../../../core/words.ts";
import type { Scoring } from "../../../store/runs/keeping.ts";
import type { Entry } from "../../../store/scores/entry.ts";
import { dayOf, fateOf, originOf } from "../../../store/scores/words.ts";

interface Field {
  heading: string;
  isFigure?: boolean;
  text(entry: Entry, index: number): string;
  colour(entry: Entry): Colour;
}

const GUTTER = 2;
/** The most of the width that names may take. */
const NAME_SHARE = 0.25;

const faint = () => THEME.label;
const plain = () => THEME.text;

/** The headings, then a line for each entry. Columns that don't fit are left off the right. */
export function boardLines(entries: readonly Entry[], scoring: Scoring, width: number): Line[] {
  const nameWidth = Math.floor(width * NAME_SHARE);
  const all = fieldsFor(scoring, nameWidth).map((field) => {
    const texts = [field.heading, ...entries.map(field.text)];
    const widest = texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
    return { ...field, texts, widest };
  });
  const reach = (index: number) => sumOf(all.slice(0, index + 1), ({ widest }) => widest + GUTTER);
  const shown = all.filter((_, index) => reach(index) - GUTTER <= width);
  return [undefined, ...entries].map((entry, row) =>
    shown.map(({ texts, widest, isFigure, colour }, column) => {
      const text = texts[row] ?? "";
      const slack = " ".repeat(widest - textWidth(text));
      const last = column === shown.length - 1;
      const cell = isFigure ? slack + text : text + (last ? "" : slack);
      return span(last ? cell : cell + " ".repeat(GUTTER), entry ? colour(entry) : THEME.label);
    }),
  );
}

function isUnrehearsed({ attempt, occasion }: Entry): boolean {
  return attempt === 1 && occasion?.type !== "seeded";
}

function fieldsFor(scoring: Scoring, nameWidth: number): Field[] {
  const figure = (heading: string, of: (entry: Entry) => number): Field => ({
    heading,
    isFigure: true,
    text: (entry) => grouped(of(entry)),
    colour: plain,
  });
  return [
    { heading: "#", isFigure: true, text: (_, index) => String(index + 1), colour: faint },
    { heading: "Hero", text: ({ name }) => clip(name, nameWidth), colour: () => THEME.bright },
    {
      heading: "Score",
      isFigure: true,
      text: ({ result, unit }) => scoring.scoreText(result, unit),
      colour: ({ result }) => (result.ending === "won" ? THEME.good : THEME.money),
    },
    figure(capitalised(plural(scoring.turn)), ({ result }) => result.turns),
    {
      heading: capitalised(scoring.origin),
      text: (entry) => originOf(entry) + (entry.isImported ? ", imported" : ""),
      colour: (entry) => (isUnrehearsed(entry) ? THEME.bright : THEME.label),
    },
    figure(capitalised(scoring.depth), ({ result }) => result.depth),
    figure("Level", ({ result }) => result.level),
    { heading: "Fate", text: ({ result }) => fateOf(result), colour: plain },
    { heading: "Date", text: dayOf, colour: faint },
  ];
}
