/** The options that say which floor of which mine. */
import type { Size } from "../../core/geometry.ts";
import {
  asksForRandom,
  MINE_SIDES,
  MineError,
  parseMineName,
  parseMinePath,
  parseMineSize,
  sizeText,
  USUAL_MINE_SIZE,
} from "../../world/mine/mine.ts";
import { UsageError } from "../errors.ts";
import type { Option } from "../options.ts";

const USUAL_SIZE = sizeText(USUAL_MINE_SIZE);

/** Undefined if one is to be made up. */
export const MINE_NAME_OPTION: Option<string | undefined> = {
  flags: "--name <name>",
  about: "any text: with the size, it decides every floor (default: random)",
  read: (typed = "random") => (asksForRandom(typed) ? undefined : checked(parseMineName, typed)),
};

export const MINE_SIZE_OPTION: Option<Size> = {
  flags: "--size <size>",
  about: `width and height, each from ${MINE_SIDES.min} to ${MINE_SIDES.max} (default: ${USUAL_SIZE})`,
  read: (typed = USUAL_SIZE) => checked(parseMineSize, typed),
};

export const MINE_PATH_OPTION: Option<string> = {
  flags: "--path <stairs>",
  about: "a 0 or a 1 for each stair taken down, as in 0110 (default: none, the first floor)",
  read: (typed = "") => checked(parseMinePath, typed),
};

function checked<Value>(parse: (typed: string) => Value, typed: string): Value {
  try {
    return parse(typed);
  } catch (error) {
    throw error instanceof MineError ? new UsageError(error.message) : error;
  }
}
