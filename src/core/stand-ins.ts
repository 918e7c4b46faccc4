/** Someone else's text made safe to show, where each character has to keep its place. */
import { printable } from "./text.ts";

const CONTROL_PICTURES = 0x2400;
const FIRST_PRINTABLE = 0x20;
/** Whole runs, so that no surrogate pair is parted. */
const BEYOND_PLAIN = /[^ -~]+/g;
const NON_CHARACTER = /\p{Noncharacter_Code_Point}/u;

/** Whether a terminal would obey this code point rather than show it, or XML would refuse it. */
export function needsStandIn(character: string): boolean {
  return printable(character) !== character || NON_CHARACTER.test(character);
}

/** As many code points as before, all fit for one line: an escape becomes ␛. */
export function withStandIns(text: string): string {
  return text.replace(BEYOND_PLAIN, (run) => Array.from(run, shown).join(""));
}

function shown(character: string): string {
  const code = character.charCodeAt(0);
  if (code < FIRST_PRINTABLE) return String.fromCharCode(CONTROL_PICTURES + code);
  return needsStandIn(character) ? "?" : character;
}
