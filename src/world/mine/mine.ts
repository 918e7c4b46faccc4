/** What may name a mine, size it and lead to one of its floors; and the one form that each takes. */
import type { Size } from "../../core/geometry.ts";
import { foldCase } from "../../core/seed.ts";
import { printable } from "../../core/text.ts";
import { DEEPEST, type Mine } from "./types.ts";

export const MAX_MINE_NAME = 64;
export const MINE_SIDES = { min: 24, max: 400 };
export const USUAL_MINE_SIZE: Size = { width: 40, height: 40 };
const LONGEST_QUOTE = 20;

/** Words that take no capital inside a name. */
const LITTLE_WORDS = new Set(["of", "the", "and"]);

/** A name, size or path that no mine has. The message names the cause and is fit to show. */
export class MineError extends Error {}

/** Whether what was typed asks for a made-up name. */
export function asksForRandom(typed: string): boolean {
  return folded(typed) === "random";
}

/**
 * The one spelling of a name, whatever its case, the space round it and the encoding of its
 * accents: " MORIA " is "Moria". It is fit to show, and two mines are the same only if these match.
 */
export function parseMineName(typed: string): string {
  const text = folded(typed);
  const { length } = [...text];
  if (length === 0) throw new MineError("the mine's name is empty; give some text, such as Moria");
  if (length > MAX_MINE_NAME) {
    throw new MineError(
      `the mine's name is ${length} characters long; the most is ${MAX_MINE_NAME}`,
    );
  }
  if (printable(text) !== text) {
    throw new MineError("the mine's name holds a control character; give plain text on one line");
  }
  if (asksForRandom(text)) throw new MineError('"random" asks for a name, so no mine has it');
  return text.replace(/\S+/g, (word, at) =>
    at > 0 && LITTLE_WORDS.has(word) ? word : raised(word),
  );
}

/** Reads a width and a height, as in "40x40". */
export function parseMineSize(typed: string): Size {
  const [, width, height] = /^(\d{1,9})\s*[x×]\s*(\d{1,9})$/i.exec(typed.trim()) ?? [];
  if (width === undefined || height === undefined) {
    throw new MineError(`${quoted(typed)} is not a size; give a width and a height, as in 40x40`);
  }
  return checkedSize({ width: Number(width), height: Number(height) });
}

export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** The mine of that name and size, checked, with its name in its one spelling. */
export function mineOf(name: string, size: Size = USUAL_MINE_SIZE): Mine {
  return { name: parseMineName(name), ...checkedSize(size) };
}

/** Reads the stairs taken to a floor. The first floor's path is empty. */
export function parseMinePath(typed: string): string {
  const path = typed.trim();
  if (!/^[01]*$/.test(path)) {
    throw new MineError(
      `${quoted(path)} is not a path; give a 0 or a 1 for each stair taken down, as in 0110`,
    );
  }
  if (path.length >= DEEPEST) {
    throw new MineError(
      `the path takes ${path.length} stairs; a mine is ${DEEPEST} floors deep, so the most is ${DEEPEST - 1}`,
    );
  }
  return path;
}

function checkedSize({ width, height }: Size): Size {
  const { min, max } = MINE_SIDES;
  const fits = (side: number) => Number.isInteger(side) && side >= min && side <= max;
  if (fits(width) && fits(height)) return { width, height };
  throw new MineError(
    `a mine can't be ${sizeText({ width, height })}; each side is a whole number from ${min} to ${max}`,
  );
}

/** Normalising can leave a space at an end, so trimming comes last. */
function folded(typed: string): string {
  return foldCase(typed.normalize("NFKC")).trim();
}

/** With a capital, unless its first letter has none that folds back to it. */
function raised(word: string): string {
  const capital = word.replace(/^./u, (first) => first.toUpperCase());
  return foldCase(capital) === word ? capital : word;
}

/** Cut by characters and not by cells, which a browser can't measure. */
function quoted(typed: string): string {
  const shown = [...printable(typed)];
  return `"${shown.slice(0, LONGEST_QUOTE).join("")}${shown.length > LONGEST_QUOTE ? "…" : ""}"`;
}
