/** Checks the options that say which floor of which mine. */
import {
  MineError,
  parseMinePath,
  parseMineSize,
  sizeText,
  USUAL_MINE_SIZE,
} from "../world/mine/mine.ts";
import { chosenMineName } from "../world/mine/names.ts";
import * as read from "./read.ts";

export const MINE_READERS = {
  name: reader(chosenMineName, "random"),
  size: reader(parseMineSize, sizeText(USUAL_MINE_SIZE)),
  path: reader(parseMinePath, ""),
  player: read.flag,
};

function reader<Value>(parse: (typed: string) => Value, usual: string) {
  return (given: unknown = usual, name: string): Value => {
    try {
      return parse(read.text(given, name));
    } catch (error) {
      throw error instanceof MineError ? new RangeError(error.message) : error;
    }
  };
}
