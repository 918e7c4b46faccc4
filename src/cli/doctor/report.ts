/** The findings as plain text, fit to paste into a bug report. */
import { printable } from "../../core/text.ts";
import type { Finding } from "./finding.ts";

const CHECK_WIDTH = 15;
const STATUS_WIDTH = 9;
const MARGIN = " ".repeat(CHECK_WIDTH + STATUS_WIDTH);
const LINE_WIDTH = 80;
const WORDS_THAT_FIT = new RegExp(`\\S.{0,${LINE_WIDTH - MARGIN.length - 1}}(?= |$)|\\S+`, "g");

export function reportText(heading: string, findings: readonly Finding[]): string {
  return [heading, "", ...findings.flatMap(linesOf), ""].join("\n");
}

function linesOf({ check, status, found, fix }: Finding): string[] {
  const [first = "", ...rest] = [found, ...fix].flatMap(wrapped);
  const label = check.replaceAll("-", " ");
  const opening = label.padEnd(CHECK_WIDTH) + status.padEnd(STATUS_WIDTH) + first;
  return [opening, ...rest.map((line) => MARGIN + line)];
}

/** Paths, and indented lines that are to be copied, are never broken. */
function wrapped(text: string): string[] {
  const safe = printable(text);
  return /^[ /]/.test(safe) ? [safe] : (safe.match(WORDS_THAT_FIT) ?? []);
}
