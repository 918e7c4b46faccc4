/** Everything about the thing picked out, set as a tall column or as a wide strip. */
import { THEME } from "../../../art/theme.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { equippedAt, type Gear, placeOf } from "../../../game/items/gear.ts";
import { entryOf } from "../../../world/gear/describe.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { itemSpan } from "../../words/items.ts";
import { joined, nameLines, spaces, spread } from "./lines.ts";
import { kindOf, notesOn } from "./notes.ts";
import type { Listed } from "./panes.ts";
import { type ComparedStat, compareStats } from "./stats.ts";

const STRIP_COLUMNS = 3;
const COLUMN_GAP = { least: 2, most: 6 };

const MARKS = {
  better: span("▲", THEME.good),
  worse: span("▼", THEME.danger),
  same: span("=", THEME.faint),
  different: span("·", THEME.label),
};

export function tallDetail(stack: Listed, gear: Gear, width: number): Line[] {
  const { item } = stack;
  const rival = rivalOf(stack, gear);
  const wrapped = (line: Line) => wrapLine(line, width);
  const kind = wrapped([span(capitalised(kindOf(item)), THEME.label)]);
  const blocks: Line[][] = [
    [...nameLines(stack, width, THEME.bright), ...kind],
    wrapped([span(entryOf(item).about, THEME.text)]),
    [
      ...standing(stack, rival).flatMap(wrapped),
      [span("─".repeat(width), THEME.rule)],
      ...table(compareStats(stack, rival), width),
      [span("─".repeat(width), THEME.rule)],
      ...notesOn(item).flatMap(wrapped),
    ],
  ];
  return blocks.flatMap((block, index) => (index === 0 ? block : [[], ...block]));
}

export function wideDetail(stack: Listed, gear: Gear, width: number): Line[] {
  const { item } = stack;
  const rival = rivalOf(stack, gear);
  const [name = []] = nameLines(stack, Infinity, THEME.bright);
  const about = [span(entryOf(item).about, THEME.label)];
  return [
    ...wrapLine([...name, span(`  ${kindOf(item)}`, THEME.label)], width),
    ...grid(compareStats(stack, rival), width),
    ...wrapLine(joined([...standing(stack, rival), ...notesOn(item)]), width),
    ...wrapLine(about, width),
  ].filter((line) => line.length > 0);
}

/** What is ready or worn where this would go. */
function rivalOf(stack: Listed, gear: Gear): Stack | undefined {
  const place = placeOf(stack.item);
  return place && !stack.isEquipped ? equippedAt(gear, place) : undefined;
}

/** What a weapon or a piece of armour is being measured against. */
function standing({ item, isEquipped }: Listed, rival: Stack | undefined): Line[] {
  const quiet = (text: string) => span(text, THEME.label);
  if (rival) {
    const legend = [MARKS.better, quiet(" better, "), MARKS.worse, quiet(" worse than ")];
    return [[...legend, itemSpan(rival.item), quiet(".")]];
  }
  if (isEquipped) return [[quiet(item.category === "weapon" ? "In your hand." : "You wear it.")]];
  return item.category === "armour" ? [[quiet(`You wear nothing on your ${placeOf(item)}.`)]] : [];
}

/** A row for each stat, as narrow as will hold them all unless `width` is more. */
function table(stats: readonly ComparedStat[], width = 0): Line[] {
  const widest = (text: (stat: ComparedStat) => string) =>
    Math.max(...stats.map((stat) => text(stat).length));
  const rivalWidth = widest((stat) => stat.rival?.figure ?? "");
  const rows = stats.map(({ label, figure, unit = "", colour = THEME.bright, rival }) => {
    const own = [spaces(1), span(figure, colour), span(unit, THEME.label)];
    const theirs = rival
      ? [spaces(1), MARKS[rival.verdict], span(` ${rival.figure.padEnd(rivalWidth)}`, THEME.label)]
      : [];
    return { left: [span(label, THEME.label)], right: [...own, ...theirs] };
  });
  const needed = rows.map(({ left, right }) => lineWidth(left) + lineWidth(right));
  return rows.map(({ left, right }) => spread(left, right, Math.max(width, ...needed)));
}

/** The stats as tables side by side, to be read down and then across. */
function grid(stats: readonly ComparedStat[], width: number): Line[] {
  const height = Math.ceil(stats.length / STRIP_COLUMNS);
  const tables = Array.from({ length: Math.ceil(stats.length / height) }, (_, index) =>
    table(stats.slice(index * height, (index + 1) * height)),
  );
  const spare = width - sumOf(tables, ([row = []]) => lineWidth(row));
  const even = Math.floor(spare / (STRIP_COLUMNS - 1));
  const gap = spaces(Math.max(COLUMN_GAP.least, Math.min(COLUMN_GAP.most, even)));
  return Array.from({ length: height }, (_, y) =>
    tables.flatMap((rows, index) => [...(index === 0 ? [] : [gap]), ...(rows[y] ?? [])]),
  );
}
