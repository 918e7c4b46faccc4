/** The options that pick out a day or a wreck. */
import { grouped } from "../../core/words.ts";
import { quoted, UsageError } from "../errors.ts";
import { type Indices, indicesOption, type Option } from "../options.ts";

export const MAX_DAY = 1_000_000;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

export const DAY_OPTION: Option<number> = {
  flags: "--day <day>",
  about: "the day, from 0; fractions are allowed (default: 0)",
  read(typed = "0") {
    if (DECIMAL.test(typed.trim()) && Number(typed) <= MAX_DAY) return Number(typed);
    const allowed = `a number from 0 to ${grouped(MAX_DAY)}, such as 30 or 12.5`;
    throw new UsageError(`--day can't be ${quoted(typed)}; give ${allowed}`);
  },
};

export const WRECK_OPTION: Option<string | undefined> = {
  flags: "--wreck <id>",
  about: "instead, a wreck by the id that `orrery system` lists",
  read: (typed) => typed,
};

const TIP_OFFS = indicesOption("which of the wrecks that tip-offs lead to");

/** Undefined when left out, so that giving it beside --wreck can be refused. */
export const TIP_OFFS_OPTION: Option<Indices | undefined> = {
  ...TIP_OFFS,
  read: (typed) => (typed === undefined ? undefined : TIP_OFFS.read(typed)),
};
