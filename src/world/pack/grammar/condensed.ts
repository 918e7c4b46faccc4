/** A file without what the reader passes over. */
import { Faults } from "./faults.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** The words of a sound file, line by line, without its comments and spacing. They read the same. */
export function condensed(text: string): string {
  return tokensOf("", text, new Faults()).map(written).join("").trimStart();
}

function written({ text, isQuoted, startsLine }: Token): string {
  const escaped = text.replace(/[()\\"]/g, "\\$&");
  return `${startsLine ? "\n" : " "}${isQuoted ? `"${escaped}"` : escaped}`;
}
