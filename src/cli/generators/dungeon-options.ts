/** The options that say which dungeons to print. */
import { UsageError } from "../errors.ts";
import { indicesOption } from "../number-options.ts";
import { type Option, withoutDefault } from "../options.ts";

/** Undefined when left out, so that giving it beside --from can be refused. */
export const IDS_OPTION = withoutDefault(indicesOption("which dungeon"));

export const FROM_OPTION: Option<string | undefined> = {
  flags: "--from <file>",
  about: "instead, read layouts from a file, or - for stdin: bare lines, JSON or a drawn grid",
  read(typed) {
    if (typed === "") throw new UsageError("--from is empty; give a file, or - to read stdin");
    return typed;
  },
};
