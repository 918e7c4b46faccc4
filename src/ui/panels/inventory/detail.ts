/** Everything about the thing picked out, set as a tall column or as a wide strip. */
import { THEME } from "../../../art/theme.ts";
import { type Line, lineWidth, type Span, span, wrapLine } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { equippedAt, type Gear, placeOf } from "../../../game/items/gear.ts";
import { entryOf } from "../../../world/gear/describe.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { itemSpan } from "../../words/items.ts";
import { hanging, nameLines, packed, spaces, spread } from "./lines.ts";
import { counterNotes, kindOf, notesOn } from "./notes.ts";
import type { Listed, Target } from "./panes.ts";
import type { InventoryPlace } from "./place.ts";
import { type ComparedStat, compareStats } from "./stats.ts";

const STRIP_COLUMNS = 3;
const COLUMN_GAP = 3;
/** A mark, with a space each side. */
const MARK_WIDTH = 3;

const MARKS = {
  better: span("▲", THEME.good),
  worse: span("▼", THEME.danger),
  same: span("=", THEME.faint),
  different: span("·", THEME.label),
};

export function tallDetail(target: Target, place: InventoryPlace, width: number): Line[] {
  const { stack } = target;
  const { item } = stack;
  const rival = rivalOf(stack, place.holdings().gear);
  const rule = [span("─".repeat(width), THEME.rule)];
  const notes = allNotes(target, place).flatMap((note) => hanging(note, width));
  return [
    ...nameLines(stack, width, THEME.bright),
    ...wrapLine([quiet(capitalised(kindOf(item)))], width),
    [],
    ...wrapLine([span(entryOf(item).about, THEME.text)], width),
    [],
    ...standing(stack, rival).flatMap((line) => wrapLine(line, width)),
    rule,
    ...table(compareStats(target, rival), width),
    rule,
    ...notes,
  ];
}

export function wideDetail(target: Target, place: InventoryPlace, width: number): Line[] {
  const { stack } = target;
  const { item } = stack;
  const rival = rivalOf(stack, place.holdings().gear);
  const [name = []] = nameLines(stack, Infinity, THEME.bright);
  return [
    ...packed([name, [quiet(kindOf(item))]], width),
    ...grid(compareStats(target, rival), width),
    ...packed([...standing(stack, rival), ...allNotes(target, place)], width),
    ...wrapLine([quiet(entryOf(item).about)], width),
  ];
}

export function allNotes(target: Target, { counter }: InventoryPlace): Line[] {
  return [...(counter ? counterNotes(target, counter) : []), ...notesOn(target.stack.item)];
}

function quiet(text: string): Span {
  return span(text, THEME.label);
}

/** What is ready or worn where this would go. */
export function rivalOf(stack: Listed, gear: Gear): Stack | undefined {
  const place = placeOf(stack.item);
  return place && !stack.isEquipped ? equippedAt(gear, place) : undefined;
}

/** What a weapon or a piece of armour is being measured against. */
function standing({ item, isEquipped }: Listed, rival: Stack | undefined): Line[] {
  if (rival) {
    return [
      [quiet("Against "), itemSpan(rival.item), quiet(":")],
      [MARKS.better, quiet(" better  "), MARKS.worse, quiet(" worse")],
    ];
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
      : [spaces(rivalWidth > 0 ? rivalWidth + MARK_WIDTH : 0)];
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
  // Tables that start at even steps keep still as you move down a list. Long figures close them up.
  const even = sideBySide(tables, Math.floor(width / STRIP_COLUMNS));
  return even.every((row) => lineWidth(row) <= width) ? even : sideBySide(tables, 0);
}

function sideBySide([first = [], ...others]: readonly Line[][], step: number): Line[] {
  return others.reduce((rows, added, index) => {
    const x = Math.max(step * (index + 1), lineWidth(rows[0] ?? []) + COLUMN_GAP);
    return rows.map((row, y) => [...row, spaces(x - lineWidth(row)), ...(added[y] ?? [])]);
  }, first);
}
