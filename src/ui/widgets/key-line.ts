import { THEME } from "../../art/theme.ts";
import type { Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, lineWidth, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { namesOf } from "../../core/tables.ts";
import { ARROW_KEYS, type Binding, firstKey } from "../keys.ts";
import type { Scene } from "../scene.ts";
import { hintLine, MARGIN } from "./chrome.ts";

interface Spacing {
  gap: number;
  margin: number;
  /** Whether a hint goes without saying, and so is shown as its key alone. */
  isBare(binding: Binding): boolean;
}

interface Placed {
  x: number;
  line: Line;
  binding: Binding;
}

const ALL_ARROWS = "←↑↓→";
/** What the arrows are said to do together where one of them turns: that can't be guessed. */
const FLY = "fly";

const isArrows = (binding: Binding) => /^[←↑↓→ ]+$/.test(firstKey(binding));
const isEscape = ({ keys }: Binding) => keys[0] === "esc";

const WORDED: readonly Spacing[] = [
  { gap: 3, margin: MARGIN, isBare: () => false },
  { gap: 2, margin: MARGIN, isBare: () => false },
  { gap: 2, margin: 1, isBare: () => false },
];

/** From the roomiest to the tightest. Only spare hints are left out until the last won't fit. */
const SPACINGS: readonly Spacing[] = [...WORDED, { gap: 2, margin: 1, isBare: isEscape }];

/** The line of keys that work here, with `help` at its right end. Each hint is a button too. */
export class KeyLine {
  private row: Surface | undefined;
  private hints: Placed[] = [];
  private pointer: Point | undefined;

  constructor(private readonly help: Binding) {}

  draw(row: Surface, scene: Scene): void {
    const help = scene.field?.()?.hasTyping() ? { ...this.help, shown: "f1" } : this.help;
    this.row = row;
    this.hints = arrange(offeredBy(scene), help, row.width);
    // Where every key is caught, the one for help is too.
    if (scene.catchKey) this.hints.pop();
    row.fill(THEME.keyLine);
    const lit = this.hintAt(this.pointer);
    if (lit) {
      const box = { x: lit.x - 1, y: 0, width: lineWidth(lit.line) + 2, height: 1 };
      row.part(box).fill(THEME.selection);
    }
    for (const { x, line } of this.hints) row.writeLine(x, 0, line);
  }

  /** Follows the pointer. Returns whether it has come to a hint, or left one. */
  pointAt(cell: Point): boolean {
    const before = this.hintAt(this.pointer);
    this.pointer = cell;
    return this.hintAt(cell) !== before;
  }

  /** The key that a click on a cell of the screen presses. Each arrow of "←↑↓→" is its own. */
  keyAt(cell: Point): string | undefined {
    const hint = this.hintAt(cell);
    if (!hint) return undefined;
    const { shown = "", keys } = hint.binding;
    return ARROW_KEYS[shown[cell.x - hint.x] ?? ""] ?? keys[0];
  }

  private hintAt(cell: Point | undefined): Placed | undefined {
    const at = cell && this.row?.locate(cell);
    return at && this.hints.find(({ x, line }) => at.x >= x && at.x < x + lineWidth(line));
  }
}

function offeredBy(scene: Scene): Binding[] {
  const { keys } = scene;
  return namesOf(keys).flatMap((action) => {
    const binding = keys[action];
    return binding?.hint && (scene.offers?.(action) ?? true) ? [binding] : [];
  });
}

function arrange(bindings: readonly Binding[], help: Binding, width: number): Placed[] {
  const spare = bindings.findLast(({ isSpare }) => isSpare);
  const spacings = spare ? WORDED : SPACINGS;
  const spacing = spacings.find((each) => widthOf([...bindings, help], each) <= width);
  if (spacing) return place(bindings, help, width, spacing);
  if (spare) return arrange(bindings.toSpliced(bindings.indexOf(spare), 1), help, width);
  return bindings.length > 0 ? arrange(fewer(bindings), help, width) : [];
}

/**
 * What can be guessed goes first: shift with an arrow, then the arrows' own hints, which become one
 * before they go. After that it is the last but one: a table lists its way out last, and that stays.
 */
function fewer(bindings: readonly Binding[]): Binding[] {
  const shifted = bindings.findIndex(({ shown }) => shown === "shift");
  if (shifted >= 0) return bindings.toSpliced(shifted, 1);
  const arrows = bindings.filter(isArrows);
  const [first, second] = arrows;
  if (!first || first.hint === FLY) return bindings.toSpliced(-2, 1);
  const others = bindings.filter((binding) => !isArrows(binding));
  const hint = arrows.some((binding) => binding.hint === "turn") ? FLY : "move";
  const all = { ...first, shown: ALL_ARROWS, hint };
  return second ? others.toSpliced(bindings.indexOf(first), 0, all) : others;
}

function lineOf(binding: Binding, { isBare }: Spacing): Line {
  return isBare(binding) ? [span(firstKey(binding), THEME.key)] : hintLine(binding);
}

function widthOf(bindings: readonly Binding[], spacing: Spacing): number {
  const { gap, margin } = spacing;
  return 2 * margin - gap + sumOf(bindings, (each) => lineWidth(lineOf(each, spacing)) + gap);
}

function place(bindings: readonly Binding[], help: Binding, width: number, spacing: Spacing) {
  const placed: Placed[] = [];
  let x = spacing.margin;
  for (const binding of bindings) {
    const line = lineOf(binding, spacing);
    placed.push({ x, line, binding });
    x += lineWidth(line) + spacing.gap;
  }
  const line = hintLine(help);
  return [...placed, { x: width - spacing.margin - lineWidth(line), line, binding: help }];
}
