import { dungeonFrom } from "../world/dungeon/layout.ts";
import { LineFault } from "../world/dungeon/reading/found.ts";
import { LayoutFinder } from "../world/dungeon/reading/layouts.ts";
import type { Dungeon } from "../world/dungeon/types.ts";

const BYTE_ORDER_MARK = /^\ufeff/;
const LINE_BREAK = /\r\n|\n|\r/;

/** Every dungeon whose layout is in some text. A bad line is a RangeError. */
export function dungeonsIn(text: string): Dungeon[] {
  const lines = text.replace(BYTE_ORDER_MARK, "").split(LINE_BREAK);
  if (lines.at(-1) === "") lines.pop();
  const finder = new LayoutFinder();
  try {
    const found = [...lines.flatMap((line) => [...finder.take(line)]), ...finder.end()];
    return found.map(({ layout, width }) => dungeonFrom(layout, width));
  } catch (error) {
    if (!(error instanceof LineFault)) throw error;
    throw new RangeError(`line ${error.line} ${error.message}`);
  }
}
