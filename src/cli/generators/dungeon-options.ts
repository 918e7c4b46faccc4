/** The options that say which dungeons to print. */
import { UsageError } from "../errors.ts";
import { type Indices, indicesOption, type Option } from "../options.ts";

const IDS = indicesOption("which dungeon");

/** Undefined when left out, so that giving it beside --from can be refused. */
export const IDS_OPTION: Option<Indices | undefined> = {
  ...IDS,
  read: (typed) => (typed === undefined ? undefined : IDS.read(typed)),
};

export const FROM_OPTION: Option<string | undefined> = {
  flags: "--from <file>",
  about: "instead, read layouts from a file, or - for stdin: bare lines, JSON or a drawn grid",
  read(typed) {
    if (typed === "") throw new UsageError("--from is empty; give a file, or - to read stdin");
    return typed;
  },
};
