/** A file without what the reader passes over. */
import { Recent } from "../../../core/recent.ts";
import { Faults } from "./faults.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** Keeping a pack, naming its version and finding its board each ask for the same four files. */
const lately = new Recent<string>(8);

/** The words of a sound file, line by line, without its comments and spacing. They read the same. */
export function condensed(text: string): string {
  return lately.get(text, () => tokensOf("", text, new Faults()).map(written).join("").trimStart());
}

function written({ text, isQuoted, startsLine }: Token): string {
  const escaped = text.replace(/[()\\"]/g, "\\$&");
  return `${startsLine ? "\n" : " "}${isQuoted ? `"${escaped}"` : escaped}`;
}
