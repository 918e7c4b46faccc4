/** What tells an edited pack from one that has only been saved again. */
import { condensed } from "../../world/pack/grammar/condensed.ts";
import { PACK_FILES, type PackText } from "../../world/pack/text.ts";
import { digestOf } from "../runs/names.ts";

const DIGITS = 8;
/** A letter by itself is likely to be a glyph, whose case matters. */
const WORDS = /\S{2,}/g;

const known = new WeakMap<PackText, string>();

/**
 * Comments, spacing, line endings and the case of words make no difference to it. It goes by the
 * text, not by what is read from it, so a release that adds a default leaves every board as it was.
 */
export function fingerprintOf(text: PackText): string {
  const wording = (file: string) => condensed(file).replace(WORDS, (word) => word.toLowerCase());
  const fingerprint =
    known.get(text) ??
    digestOf(PACK_FILES.map((name) => wording(text.files[name]))).slice(0, DIGITS);
  known.set(text, fingerprint);
  return fingerprint;
}
