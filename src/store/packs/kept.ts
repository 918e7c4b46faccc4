import { condensed } from "../../world/pack/grammar/condensed.ts";
import { eachOf } from "../../world/pack/grammar/fields.ts";
import { PACK_FILES, type PackText } from "../../world/pack/text.ts";

/** A sound pack as games and recordings keep it: without its comments, and no longer than it was. */
export function asKept({ name, files }: PackText): PackText {
  const shortest = (text: string) => {
    const short = condensed(text);
    return short.length <= text.length ? short : text;
  };
  return { name, files: eachOf(PACK_FILES, (file) => shortest(files[file])) };
}
