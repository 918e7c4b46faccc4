/** Someone else's tiles, made safe to show. */
import { printable } from "../../core/text.ts";

const CONTROL_PICTURES = 0x2400;
const FIRST_PRINTABLE = 0x20;

/** The tile, or one that stands for it if a terminal would obey it: an escape becomes ␛. */
export function shownTile(tile: string): string {
  const code = tile.codePointAt(0) ?? 0;
  if (code < FIRST_PRINTABLE) return String.fromCodePoint(CONTROL_PICTURES + code);
  return printable(tile) === tile ? tile : "?";
}

/** A layout with as many tiles as before, all fit for one line of a terminal. */
export function shownLayout(layout: string): string {
  return layout.replace(/[^ -~]/gu, shownTile);
}
