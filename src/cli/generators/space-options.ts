/** The options that pick out a wreck or a place. */
import { indicesOption } from "../number-options.ts";
import { type Option, withoutDefault } from "../options.ts";

export const PLACE_OPTION: Option<string | undefined> = {
  flags: "--place <id>",
  about: "the city at a place that `orrery system` lists (default: the capital)",
  read: (typed) => typed,
};

export const WRECK_OPTION: Option<string | undefined> = {
  flags: "--wreck <id>",
  about: "instead, a wreck by the id that `orrery system` lists",
  read: (typed) => typed,
};

/** Undefined when left out, so that giving it beside --wreck can be refused. */
export const TIP_OFFS_OPTION = withoutDefault(
  indicesOption("which of the wrecks that tip-offs lead to"),
);
