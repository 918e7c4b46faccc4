/** Faults as a compiler shows them: the place, the problem, the line itself and a mark under it. */
import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import { textWidth } from "../../core/text.ts";
import { capitalised, counted, listed } from "../../core/words.ts";
import type { PackFolder } from "../../store/packs/folder.ts";
import { type Fault, faultCount } from "../../world/pack/grammar/faults.ts";
import { eachOf } from "../../world/pack/grammar/fields.ts";
import { withPlainEndings } from "../../world/pack/grammar/tokens.ts";
import { PACK_FILES } from "../../world/pack/text.ts";
import type { Pack } from "../../world/pack/types.ts";

/** How many characters of a long line are shown, on each side of its fault. */
const REACH = 48;
const GUTTER = 5;
const INVISIBLE = /\p{Cf}/gu;
const FIRST_WORD = /^(?:"[^"]*"|[^\s(),]+)/;

export function faultLines(faults: readonly Fault[], { text, paths }: PackFolder): Line[] {
  const lines = eachOf(PACK_FILES, (file) => withPlainEndings(text.files[file]).split("\n"));
  return PACK_FILES.flatMap((file) =>
    faults
      .filter((fault) => fault.file === file)
      .flatMap((fault) => [
        headline(fault, paths[file]),
        ...excerpt(fault, lines[file][fault.line - 1] ?? ""),
        [],
      ]),
  );
}

export function tallyLine(faults: readonly Fault[]): Line {
  const files = [...new Set(faults.map(({ file }) => file))];
  return [span(`${capitalised(faultCount(faults))}, in ${listed(files)}.`, THEME.danger)];
}

export function summaryLine({ title, creatures, items, branches }: Pack): Line {
  const depths = branches.map(({ levels }) => levels ?? Number.POSITIVE_INFINITY);
  const levels = depths.reduce((sum, depth) => sum + depth);
  const counts = [
    counted(creatures.length, "creature"),
    counted(items.length, "item"),
    counted(branches.length, "branch"),
    Number.isFinite(levels) ? counted(levels, "level") : "endless levels",
  ];
  return [span("No faults. ", THEME.good), span(`${title} has ${listed(counts)}.`, THEME.text)];
}

function headline({ line, column, problem, advice }: Fault, path: string): Line {
  return [
    span(`${withStandIns(path)}:${line}:${column}: `, THEME.bright),
    span(problem, THEME.danger),
    ...(advice ? [span(` ${advice}`, THEME.text)] : []),
  ];
}

function excerpt({ line, column }: Fault, source: string): Line[] {
  if (source.trim() === "") return [];
  const { before, after } = around(source, column);
  const word = FIRST_WORD.exec(after)?.[0] ?? "";
  const number = String(line).padStart(GUTTER);
  const mark = " ".repeat(textWidth(before)) + "^".repeat(Math.max(1, textWidth(word)));
  return [
    [span(`${number} | `, THEME.label), span((before + after).trimEnd(), THEME.text)],
    [span(`${" ".repeat(number.length)} | `, THEME.label), span(mark, THEME.danger)],
  ];
}

/** What is on each side of a column, made safe to show. */
function around(source: string, column: number): { before: string; after: string } {
  let index = 0;
  for (let passed = 1; passed < column; passed++) {
    index += (source.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  const start = Math.max(0, index - REACH);
  const shown = (from: number, to: number) =>
    withStandIns(source.slice(from, to).replaceAll("\t", " ")).replace(INVISIBLE, "?");
  return {
    before: (start > 0 ? "..." : "") + shown(start, index),
    after: shown(index, index + REACH) + (index + REACH < source.length ? "..." : ""),
  };
}
